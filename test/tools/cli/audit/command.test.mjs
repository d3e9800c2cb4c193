// The built command, on levels of a few metres.
import { readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { Scene } from '../../audit/levels.mjs';
import { expectFailure, fathom, makeFolder } from '../support.mjs';
import { buildOf, fileAsset, Model, renderAsset } from './builds.mjs';

/** Keeps the bot from running off the edge, and lets the camera through. */
function fence(scene, half, y) {
  const tags = ['fathom-camera-ignore'];
  for (const side of [-half, half]) {
    scene.box('Fence', [side, y, 0], [0.2, 2, half], { tags });
    scene.box('Fence', [0, y, side], [half, 2, 0.2], { tags });
  }
  return scene;
}

/** A closed room that is too small for the camera. */
function closet(x) {
  const scene = new Scene();
  const parent = scene.add('Cave\n\x1b[2J', { position: [x, 0, 0] });
  for (const side of [-1, 1]) {
    scene.box('Slab', [0, 1 + 1.5 * side, 0], [2, 0.5, 3], { parent });
    scene.box('Wall', [1.2 * side, 1, 0], [0.5, 1, 3], { parent });
    scene.box('Wall', [0, 1, 2.5 * side], [2, 1, 0.5], { parent });
  }
  return scene.player([x, 0, 0]);
}

test('a zip with a Draco floor and no Fathom in it is played from --start, and none of its code is run', async () => {
  const model = new Model();
  model.add([model.box(3, 0.5, 3)]);
  const scene = fence(new Scene(), 3, -3);
  const floor = { collision: { type: 'mesh', renderAsset: 2 }, rigidbody: {}, scripts: { trap: {} } };
  scene.add('Floor', { position: [0, -5.5, 0], ...floor });
  const assets = {
    1: fileAsset('container', 'a.glb'),
    2: renderAsset(1, 0),
    3: fileAsset('script', 'trap.mjs'),
  };
  const files = buildOf({ Menu: new Scene(), Yard: scene }, assets, {
    'a.glb': await model.glb('KHR_draco_mesh_compression'),
    'trap.mjs': 'process.exit(9)',
  });
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, new Uint8Array(Buffer.from(it))])),
  );
  const cwd = makeFolder({ 'game.zip': zip });
  const args = ['audit', 'game.zip', '--scene', 'Yard', '--json'];

  const { stdout, ...rest } = await fathom([...args, '--start', '-1,-5,-1.5', '--start=1,-5,1'], { cwd });
  expect(rest).toEqual({ status: 0, stderr: '' });
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ ok: true, level: 'Yard', findings: [], madeUp: ['character', 'camera'] });
  expect(result.start.map((it) => Math.round(it * 2) / 2)).toEqual([-1, -5, -1.5]);
  expect(result.played).toBeGreaterThan(5);

  const refused = await fathom([...args, '--start', '50,0,0'], { cwd });
  expectFailure(refused, 2, /has no floor under it/);
  expect(JSON.parse(refused.stdout).error.fix).toMatch(/--start/);
}, 120_000);

test('findings come worst first with their fixes, and with a baseline only new ones count', async () => {
  const cwd = makeFolder(buildOf({ Level: closet(0) }));
  const first = await fathom(['audit', '.', '--json', '--out', 'new/audit.html'], { cwd });
  expect(first).toMatchObject({ status: 1, stderr: '' });
  const { findings, ...rest } = JSON.parse(first.stdout);
  expect(Object.keys(rest)).toEqual(['ok', 'level', 'seed', 'start', 'madeUp', 'played', 'suffered']);
  const keys = ['entities', 'fix', 'kind', 'known', 'message', 'position', 'radius', 'severity'];
  expect(Object.keys(findings[0]).sort()).toEqual(keys);
  expect(findings.map((it) => it.severity)).toEqual(findings.map((it) => it.severity).sort((a, b) => b - a));
  expect(findings[0].fix.after).toBeLessThan(findings[0].fix.before);
  expect(readFileSync(`${cwd}/new/audit.html`, 'utf8').slice(0, 15)).toBe('<!doctype html>');

  writeFileSync(`${cwd}/known.json`, first.stdout);
  const moved = await fathom(
    ['audit', makeFolder(buildOf({ Level: closet(0.3) })), '--baseline', 'known.json'],
    { cwd },
  );
  expect(moved.stdout).toMatch(/No new findings in "Level".*\nKnown from the baseline: [1-9]/);
  expect(moved.status).toBe(0);

  writeFileSync(
    `${cwd}/known.json`,
    JSON.stringify({ findings: [{ ...findings[0], position: [0, 40, 0] }] }),
  );
  const { stdout, status } = await fathom(['audit', '.', '--baseline', 'known.json'], { cwd });
  expect(stdout).toMatch(/^Auditing "Level" with seed 1[^]*\nPlaying 100%\n[^]*\n1\. \w+ at /);
  expect(stdout).toMatch(
    /Fix: [^]* for [\d.]+ s before, and [\d.]+ s after[^]*new finding[^]*Gone since then: 1/,
  );
  expect(stdout).toContain('Cave [2J');
  expect(status).toBe(1);
}, 180_000);

test.each([
  [['--start', '1,2'], 2, /Give three numbers/],
  [['--start', '1,,3'], 2, /Give three numbers/],
  [['--seed', '1.5'], 2, /Give a whole number/],
  [['--out', '.'], 2, /is a folder/],
  [['--out', 'config.json/audit.html'], 5, /cannot be written/],
  [['--baseline', 'none.json'], 2, /none.json does not exist/],
  [['--baseline', 'other.json'], 2, /is of the scene "Other", not "Level"/],
])('%j is refused before any play', async (args, exit, cause) => {
  const cwd = makeFolder(
    buildOf({ Level: closet(0) }, {}, { 'other.json': '{"level":"Other","findings":[]}' }),
  );
  const result = await fathom(['audit', '.', ...args], { cwd });
  expectFailure(result, exit, cause);
  expect(result.stdout).toBe('');
});
