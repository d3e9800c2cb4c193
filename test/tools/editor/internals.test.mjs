import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'src/tools/editor';

/** Each match in the companion's sources, outside the one file that may know the Editor's internals. */
const find = (pattern) =>
  readdirSync(FOLDER, { recursive: true })
    .filter((file) => file.endsWith('.ts') && file !== 'calls.ts')
    .flatMap((file) =>
      [...readFileSync(`${FOLDER}/${file}`, 'utf8').matchAll(pattern)].map((it) => ({ file, text: it[0] })),
    );

test("styles name only Fathom's and PCUI's classes", () => {
  const styles = find(/STYLE = `[^`]*`/g);
  expect(styles.length).toBeGreaterThan(0);
  expect(styles.flatMap(({ text }) => text.match(/\.(?!fathom-|pcui-)[a-z][\w-]*/g) ?? [])).toEqual([]);
});

test('no member is reached by a string, which would get round `private`', () => {
  expect(find(/(\w|\)|\?\.)\['\w+'\]|Reflect\.get\([^,]+, '\w+'\)/g)).toEqual([]);
});
