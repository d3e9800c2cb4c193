// Runs each JavaScript sample that no other test follows, in a game that has what the sample takes for granted.
import { readFileSync } from 'node:fs';
import * as playcanvas from 'playcanvas';
import * as fathom from 'playcanvas-fathom';
import { encodeVoxels } from '../scans/voxels.mjs';
import { loadGlb } from '../support/assets.mjs';
import { createGame } from '../support/game.mjs';
import { PAGES, samplesIn } from './pages.mjs';

const { Vec2, Vec3 } = playcanvas;
/** recipes.test.mjs plays these. */
const FOLLOWED = ['docs/recipes.md', 'docs/getting-started.md'];
const SAMPLES = Object.entries(PAGES)
  .filter(([page]) => !FOLLOWED.includes(page))
  .flatMap(([page, text]) => samplesIn(text).map((it) => ({ page, ...it })))
  .filter(({ language }) => language === 'js');
const AsyncFunction = (async () => {}).constructor;

/** Each is made when a sample first names it. */
function givensOf(game) {
  const { app } = game;
  const box = () => ({ collision: { halfExtents: new Vec3(4, 4, 4) } });
  const attach = (Script, options, properties) =>
    game.attach(game.add(Script.name, options), Script, properties);
  const plain = ['buoy', 'marker', 'reef', 'sea'].map((name) => [name, () => game.add(name)]);
  const makers = {
    ...Object.fromEntries(plain),
    app: () => app,
    bridge: () => game.box('Bridge', [9, 0, 0], [1, 1, 1]),
    cave: () => game.add('Cave', box()),
    entity: () => game.add('Entity', { script: {} }),
    player: () => game.add('Player', { tags: ['player'] }),
    camera: () => game.add('Camera', { position: [0, 2, 5], camera: {} }),
    rig: () => game.attach(given.camera, fathom.OrbitCamera, { target: given.player }),
    diver: () => attach(fathom.DiverController, { position: [5, 3, 0] }),
    walker: () => attach(fathom.WalkerController, {}, { motion: { worldAxes: true } }),
    school: () => attach(fathom.FishSchool, box(), { count: 50 }),
    shot: () => given.rig && attach(fathom.CameraShot, { position: [3, 3, 3] }),
    target: () => given.rig && attach(fathom.LockOnTarget, { position: [0, 1, -6] }),
    zone: () => given.rig && attach(fathom.ZoomZone, box()),
    gate: () => ({ open: () => {} }),
    point: () => new Vec3(),
    step: () => new Vec3(),
    stick: () => new Vec2(0, 1),
    ...Object.fromEntries(['dt', 'speed', 'yawDegrees', 'pitchDegrees'].map((it) => [it, () => 0.1])),
    glbAsset: () => loadGlb(app, readFileSync('dist/character/explorer.glb')),
    graphJson: () => JSON.parse(readFileSync('dist/character/explorer-graph.json')),
    console: () => ({ log: () => {} }),
  };
  const made = {};
  const given = new Proxy(makers, { get: (_, name) => (made[name] ??= makers[name]()) });
  return given;
}

/** Answers for the files that a sample downloads. */
function serveFiles({ loader }) {
  const { json, bin } = encodeVoxels([0, 0, 0], [4, 2, 4], 0.5, (x, y) => y < 1);
  for (const [type, contents] of Object.entries({ json, binary: bin }))
    loader.getHandler(type).load = (url, done) => done(null, contents);
}

function importFrom(name) {
  const modules = { playcanvas, 'playcanvas-fathom': fathom };
  return modules[name] ?? JSON.parse(readFileSync(name.replace('playcanvas-fathom/', '')));
}

/** A warning or an error fails a test by itself. */
async function run(code) {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [50, 0.5, 50]);
  serveFiles(game.app);
  const given = givensOf(game);
  const body = code.replace(/^import (.*) from ('.*?').*$/gm, 'const $1 = importFrom($2);');
  const uses = (name) => new RegExp(`(?<![.\\w'])${name}\\b(?!:)`).test(body);
  const declares = (name) => new RegExp(`const ${name}\\b`).test(body);
  const names = Object.keys(given).filter((it) => uses(it) && !declares(it));
  const values = await Promise.all(names.map((it) => given[it]));
  if (!names.includes('camera') && !code.includes('with-camera')) void given.camera;
  if (code.includes('Overlay')) {
    given.school.entity.name = 'Sardines';
    given.player.addComponent('script');
  }

  let ended = false;
  const running = new AsyncFunction('importFrom', ...names, body)(importFrom, ...values).finally(
    () => (ended = true),
  );
  running.catch(() => {});
  for (let frame = 0; frame < 900 && (!ended || frame < 10); frame++) await game.step();
  if (!ended) throw new Error('The sample never ended.');
  await running;
  for (const [, event] of code.matchAll(/app\.on\('(\w+:\w+|prerender)'/g)) {
    game.app.fire(event);
    game.run(0.2);
  }
}

test.each(SAMPLES)('the sample at $page:$line runs', ({ code }) =>
  expect(run(code)).resolves.toBeUndefined(),
);

test.each([
  ['throws', 'rig.rotateBy(1);', /not a function/],
  ['throws once it has waited', 'await shot.play(); gate.close();', /not a function/],
  ['never ends', 'await new Promise(() => {});', /never ended/],
])('a sample that %s would be found', (_, code, message) => expect(run(code)).rejects.toThrow(message));
