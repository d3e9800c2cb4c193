import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { PAGES, samplesIn } from './pages.mjs';

/** Inside the checkout, TypeScript finds the built package by its own name. */
const FOLDER = '.cache/samples';
const SAMPLES = Object.entries(PAGES).flatMap(([page, text]) =>
  samplesIn(text).map((it) => ({ page, ...it })),
);
const inLanguage = (name) => SAMPLES.filter(({ language }) => language === name);

const WRONG = {
  'a member that does not exist': 'rig.rotateBy(1, 2);',
  'an argument of the wrong type': "diver.setInput({ swim: 'fast' });",
  'a misspelt attribute': `import { OrbitCamera } from 'playcanvas-fathom';
    camera.script.create(OrbitCamera, { properties: { framing: { sholder: 1 } } });`,
  'a member of a script reached by name': 'camera.script.fathomOrbitCamera.play2();',
  'an export that does not exist': "import { OrbitCam } from 'playcanvas-fathom';",
  'a class that is not imported': 'new Vec3();',
};

/** Compiles all the samples as one program. Returns each error, with the page and line of its sample. */
function compile(samples) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  samples.forEach(({ code }, index) => {
    writeFileSync(`${FOLDER}/${index}.mjs`, code.replaceAll('.create(', '.createChecked('));
  });
  const compilerOptions = { checkJs: true, noEmit: true, skipLibCheck: true, types: [] };
  Object.assign(compilerOptions, { target: 'es2022', module: 'nodenext' });
  const include = ['*.mjs', '../../test/docs/given.d.ts'];
  writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify({ compilerOptions, include }));
  const tsc = ['node_modules/typescript/bin/tsc', '-p', FOLDER];
  const { stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  const place = (_, index, line) => `${samples[index].page}:${samples[index].line + Number(line)}`;
  return (stdout + stderr)
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .map((line) => line.replace(/^.*?(\d+)\.mjs\((\d+),\d+\)/, place));
}

describe('JavaScript', () => {
  let errors;
  beforeAll(() => {
    const planted = Object.entries(WRONG).map(([name, code]) => ({
      page: `Planted: ${name}`,
      code,
      line: 0,
    }));
    errors = compile([...inLanguage('js'), ...planted]);
  });

  test("every sample compiles against the package's types and the engine's", () => {
    expect(inLanguage('js').length).toBeGreaterThan(20);
    // A name that a sample takes for granted belongs in given.d.ts.
    expect(errors.filter((it) => !it.startsWith('Planted'))).toEqual([]);
  });

  test.each(Object.keys(WRONG))('%s would be found', (name) => {
    expect(errors.filter((it) => it.startsWith(`Planted: ${name}:`))).toHaveLength(1);
  });
});

test('JSON samples parse, and no sample escapes by naming another language', () => {
  for (const { code } of inLanguage('json')) JSON.parse(code);
  // TypeScript is only ever quoted from the sources, which are compiled.
  const sources = ['src/camera/follow/cliff.ts', 'src/camera/behaviours.ts'].map((it) =>
    readFileSync(it, 'utf8'),
  );
  expect(inLanguage('ts').filter(({ code }) => !sources.some((it) => it.includes(code)))).toEqual([]);
  // JSX and HTML are passages from the examples, which are played.
  const squeeze = (text) => text.replace(/\s+/g, ' ').trim();
  const examples = ['react/main.jsx', 'web-components/index.html'].map((it) =>
    squeeze(readFileSync(`examples/${it}`, 'utf8')),
  );
  const passages = [...inLanguage('jsx'), ...inLanguage('html')].flatMap(({ code }) => code.split('\n\n'));
  expect(passages.filter((passage) => !examples.some((it) => it.includes(squeeze(passage))))).toEqual([]);
  const known = ['js', 'ts', 'jsx', 'html', 'json', 'sh', 'text', 'mermaid'];
  expect(SAMPLES.filter(({ language }) => !known.includes(language))).toEqual([]);
});

test('every npm script, subcommand and option that the manual names exists', () => {
  const text = Object.values(PAGES).join('\n');
  const found = (pattern, within = text) => [...within.matchAll(pattern)].map((it) => it[1]);
  const { scripts } = JSON.parse(readFileSync('package.json'));
  expect(found(/npm run ([\w:]+)/g).filter((it) => !(it in scripts))).toEqual([]);
  const words = found(/npx fathom ([^`#>\n]+)/g).flatMap((it) => found(/(^\w+|--[\w-]+)/g, it));
  const command = readFileSync('src/tools/cli/fathom.ts', 'utf8');
  expect(words).toContain('--dry-run');
  expect(words.filter((it) => it !== '--help' && !new RegExp(`\\('${it}[' ]`).test(command))).toEqual([]);
});
