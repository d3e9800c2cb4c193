import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';

// Each case is linted as if it were the text of a file that exists, so that the types are there.
const SIMULATION = 'src/fish/species.ts';
const RUNTIME = 'src/fish/school-runtime.ts';
const withEntity = (code) =>
  `import type { Entity } from 'playcanvas'; export const use = (it: Entity) => { ${code} };`;
const [DIRECTION, PRIVATE] = ['fathom/import-direction', 'fathom/engine-privates'];

const CASES = [
  ['another feature', RUNTIME, "import '../water/attributes.ts';", DIRECTION],
  [
    'a type from above',
    'src/core/lease.ts',
    "export type { Hit } from '../collision/queries.ts';",
    DIRECTION,
  ],
  ['a late import of the overlay', RUNTIME, "void import('../debug/roster.ts');", DIRECTION],
  ['the tools in a script', 'scripts/fish-school.ts', "import '../src/tools/cli/json.ts';", DIRECTION],
  ['a lower layer', RUNTIME, "import '../collision/queries.ts';", null],
  ['Math.random', RUNTIME, 'export const roll = Math.random();', 'no-restricted-properties'],
  ['an entity in a simulation', SIMULATION, withEntity('return it;'), 'no-restricted-imports'],
  ['maths in a simulation', SIMULATION, "export { Vec3 } from 'playcanvas';", null],
  ['the DOM in a simulation', SIMULATION, 'export const { title } = document;', 'no-restricted-globals'],
  ['the DOM in a marked folder', 'src/fish/gpu/figure.ts', 'export const { title } = document;', null],
  ['a documented member', RUNTIME, withEntity('return it.getPosition();'), null],
  ['a private field', RUNTIME, withEntity("return it['_app'];"), PRIVATE],
  ['one behind a cast', RUNTIME, withEntity('return (it as unknown as { _app: 1 })._app;'), PRIVATE],
  ['one set by a literal', RUNTIME, withEntity('Object.assign(it, { _enabled: true });'), PRIVATE],
  ['an undocumented member', RUNTIME, withEntity('const { guid } = it; return guid;'), PRIVATE],
  [
    'an undocumented class',
    RUNTIME,
    "import { AnimSnapshot as A } from 'playcanvas'; export default A;",
    PRIVATE,
  ],
  ['a patched method', RUNTIME, withEntity('it.destroy = () => {};'), PRIVATE],
  ['the one folder that may', 'src/core/engine-internals/ui.ts', withEntity("return it['_app'];"), null],
];

const LINT = `
  import { ESLint } from 'eslint';
  const [eslint, found] = [new ESLint(), []];
  for (const [, filePath, text] of JSON.parse(process.argv[1]))
    found.push((await eslint.lintText(text, { filePath }))[0].messages.map((it) => it.ruleId ?? it.message));
  console.log(JSON.stringify(found));`;

test('each rule of the architecture fires, and only where it should', () => {
  // With CI set, typescript-eslint would read each file from the disk.
  const env = { ...process.env, TSESTREE_SINGLE_RUN: 'false' };
  const args = ['--input-type=module', '-e', LINT, JSON.stringify(CASES)];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout).map((rules, index) => [CASES[index][0], ...rules])).toEqual(
    CASES.map(([name, , , rule]) => (rule ? [name, rule] : [name])),
  );
});

test('a circle is refused, even if only a type closes it', () => {
  const folder = 'test-output/circle';
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/a.ts`, "import { b } from './b.ts'; export class A { b = b; }");
  writeFileSync(`${folder}/b.ts`, "import type { A } from './a.ts'; export const b: A[] = [];");
  const { status, stdout } = spawnSync(`npx --no depcruise ${folder}`, { shell: true, encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, expect.stringContaining('no-circle')]);
});
