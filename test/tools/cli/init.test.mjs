import { execSync } from 'node:child_process';
import path from 'node:path';
import { expectFailure, fathom, makeFolder, readFolder } from './support.mjs';

const INSTALLED = {
  'node_modules/playcanvas/package.json': '{}',
  'node_modules/playcanvas-fathom/package.json': '{}',
};

test('it writes a page, a script and the level, and says how to play', async () => {
  const cwd = makeFolder(INSTALLED);
  const { status, stdout } = await fathom(['init', '--template', 'walker'], { cwd });
  const files = readFolder(path.join(cwd, 'game'));
  expect([status, Object.keys(files).sort()]).toEqual([0, ['index.html', 'level.json', 'main.js']]);
  expect(files['level.json']).toContain('fathomWalkerController');
  expect(files['index.html']).toContain('Space jumps');
  expect(stdout).toMatch(/Play it: +npx .*vite.* game\n/);
});

test.each(["Bob's $HOME & co", './--open'])(
  'the folder %s stays one plain word in the command',
  async (name) => {
    const { stdout } = await fathom(['init', name, '--json'], { cwd: makeFolder(INSTALLED) });
    const word = JSON.parse(stdout).start.replace(/^.*?vite@\d+ /, '');
    expect(execSync(`printf '%s|' ${word}`).toString()).toBe(`${name}|`);
  },
);

test.each([
  ['a file that is there', { ...INSTALLED, 'game/main.js': 'mine' }, [], 2, /already has main.js/],
  [
    'a project with no engine',
    { 'node_modules/playcanvas-fathom/package.json': '{}' },
    [],
    2,
    /not find playcanvas\./,
  ],
  ['a folder that is a file', { ...INSTALLED, game: 'mine' }, [], 5, /could not be written/],
  ['an unknown template', INSTALLED, ['--template', 'moon'], 2, /reef, walker/],
])('it refuses %s, and changes nothing', async (_, files, options, exit, message) => {
  const cwd = makeFolder(files);
  expectFailure(await fathom(['init', ...options], { cwd }), exit, message);
  expect(readFolder(cwd)).toEqual(files);
});
