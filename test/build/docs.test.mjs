import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const run = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });
const tables = (...args) => run('tools/attribute-tables.mjs', ...args);

test("every script has a page, with today's attributes in it", () => {
  expect(tables('--check')).toMatchObject({ stderr: '', status: 0 });
});

test('tables are written in place, and a missing, unmarked or stale page is named', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'fathom-'));
  const page = (name) => path.join(folder, `${name}.md`);
  try {
    for (const file of readdirSync('scripts').filter((it) => it.endsWith('.ts'))) {
      const text = 'Before.\n\n<!-- attributes -->\nOld.\n<!-- /attributes -->\n\nAfter.\n';
      writeFileSync(page(path.basename(file, '.ts')), text);
    }
    expect(tables('--pages', folder)).toMatchObject({ stderr: '', status: 0 });
    expect(run('node_modules/prettier/bin/prettier.cjs', '--check', folder).status).toBe(0);
    const written = readFileSync(page('diver-controller'), 'utf8');
    expect(written).toMatch(/^Before\.\n.*\| `radius` +\| `[\d.]+` +\| Metres.*\nAfter\.\n$/s);
    expect(written).toMatch(/\| `controls\.swim` +\| `KeyW/);
    expect(written).toMatch(/\| `move\(offset\)` +\| Moves it at once.*\n\nFires .*`breach`/s);
    expect(written).toMatch(/\| `velocity` +\| Metres a second.* Read only\./);
    expect(written).not.toMatch(/scriptedInput|`swap\(/);

    const stale = written.replace('`radius`', '`girth` ');
    writeFileSync(page('diver-controller'), stale);
    writeFileSync(page('fish-school'), 'No markers.\n');
    rmSync(page('orbit-camera'));
    const { status, stderr } = tables('--check', '--pages', folder);
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining('diver-controller.md is stale'),
      expect.stringContaining('fish-school.md has no place'),
      expect.stringContaining('orbit-camera.md is missing'),
    ]);
    expect(readFileSync(page('diver-controller'), 'utf8')).toBe(stale);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test.each(readdirSync('scripts').filter((it) => it.endsWith('.ts')))(
  'the page of %s has each event that its comment names, and a meaning for each member',
  (file) => {
    const page = readFileSync(`docs/scripts/${file.replace('.ts', '.md')}`, 'utf8');
    const [, fired = ''] = /\bFires\b(.*?)\*\//s.exec(readFileSync(`scripts/${file}`, 'utf8')) ?? [];
    const [, events = ''] = page.split('## Events');
    expect((fired.match(/`\w+`/g) ?? []).filter((name) => !events.includes(name))).toEqual([]);
    expect(page.match(/^\| `[^|]*\| *(Read only\.)? *\|$/gm)).toBeNull();
  },
);
