import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const COMMAND = path.resolve('dist/cli/fathom.mjs');
export const { version: VERSION } = JSON.parse(readFileSync('package.json', 'utf8'));
/** No run may fall back on the real service, so one that names no server gets a closed port on loopback. */
const NOWHERE = 'https://127.0.0.1:1';

/** Under Jest, the arrays from `structuredClone` fail the engine's `instanceof`. */
export const copyOf = (value) => JSON.parse(JSON.stringify(value ?? null));

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A temporary folder holding `files`, with a space and an accent in its name. */
export function makeFolder(files = {}, prefix = 'fathom é-') {
  const folder = mkdtempSync(path.join(tmpdir(), prefix));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Every file below a folder, by name. */
export function readFolder(folder, encoding = 'utf8') {
  const names = readdirSync(folder, { recursive: true }).filter((it) =>
    statSync(path.join(folder, it)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(folder, name), encoding)]),
  );
}

export function run(program, args, options) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const result = { stdout: '', stderr: '' };
  for (const stream in result)
    child[stream].setEncoding('utf8').on('data', (text) => (result[stream] += text));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ ...result, status }));
  });
}

/** Runs the built command with a home of its own, and none of this machine's settings. */
export function fathom(args, { env, home = makeFolder(), cwd = makeFolder(), command = COMMAND } = {}) {
  const { PATH, SystemRoot } = process.env;
  const base = { PATH, SystemRoot, HOME: home, USERPROFILE: home, PLAYCANVAS_BASE_URL: NOWHERE };
  return run(process.execPath, [command, ...args], { cwd, env: { ...base, ...env } });
}

/** A failure is one line on stderr that gives the cause and then the fix. */
export function expectFailure({ status, stderr }, exit, pattern) {
  expect(stderr).toMatch(/^fathom: [^\n]+\. [A-Z][^\n]+\.\n$/);
  expect(stderr).toMatch(pattern);
  expect(status).toBe(exit);
}
