// The longest frames that changes to a large level cause.
import { setTimeout } from 'node:timers/promises';
import { OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { meshCollider, terrain } from '../test/collision/meshes.mjs';
import { createGame } from '../test/support/game.mjs';

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const show = (name, time) => console.log(`  ${name}: ${time.toFixed(2)} ms`);

async function createLevel(count) {
  const game = await createGame();
  const level = game.add('Level');
  game.box('Floor', [0, -1, 0], [5, 1, 5], { parent: level });
  for (let i = 0; i < count; i++)
    game.box('Crate', [10 + (i % 200) * 3, 0, Math.floor(i / 200) * 3], [1, 1, 1], { parent: level });
  const walker = game.attach(game.add('Walker', { parent: level }), WalkerController);
  const camera = game.attach(game.add('Camera', { parent: level, camera: {} }), OrbitCamera);
  game.run(5);
  return { game, level, walker, camera };
}

for (const count of [5000, 50_000]) {
  const { game, level, walker, camera } = await createLevel(count);
  const frameAfter = (runs, change) =>
    median(Array.from({ length: runs }, () => (change(), timed(() => game.step()))));
  console.log(`Among ${count} colliders, a frame`);
  show(
    'in which nothing changes',
    frameAfter(200, () => {}),
  );
  let shard;
  const replaceShard = () => {
    shard?.destroy();
    shard = game.box('Shard', [-500, 0, 0], [1, 1, 1]);
  };
  show('that makes and destroys one', frameAfter(200, replaceShard));
  const shifts = Array.from({ length: 5 }, () => {
    game.run(1.2);
    // The engine works out every world transform before it draws, with or without Fathom.
    const engine = timed(() => (level.translate(1000, 0, 0), game.app.root.syncHierarchy()));
    return [engine, Math.max(...Array.from({ length: 5 }, () => timed(() => game.step())))];
  });
  show('that shifts the origin', median(shifts.map((it) => it[1])));
  show("  and the engine's own work for that", median(shifts.map((it) => it[0])));
  camera.target = walker.entity;
  walker.enabled = false;
  const switches = Array.from({ length: 9 }, () => {
    camera.enabled = false;
    game.step();
    return timed(() => ((camera.enabled = true), game.step()));
  });
  show('that switches the only camera on again', median(switches));
  game.destroy();
}

const hills = (x, z) => 2 * Math.sin(x * 0.21) * Math.cos(z * 0.17);
const boulder = (count) => ({
  positions: Array.from({ length: count }, (_, i) => {
    const y = 1 - (2 * i + 1) / count;
    const around = Math.sqrt(1 - y * y);
    const radius = 3 + 0.1 * hills(i, 9 * y);
    return [around * Math.cos(2.4 * i), y, around * Math.sin(2.4 * i)].map((it) => it * radius);
  }).flat(),
});
const ARRIVALS = [
  ['A mesh of 500,000 triangles that arrives out of reach', 1, () => terrain(500, 0.5, hills), -50],
  ['The same under the walker', 1, () => terrain(500, 0.5, hills), -0.01],
  ['125 meshes of 4,000 triangles', 125, () => terrain(45, 0.5, hills), -50],
  ['The convex hull of 10,000 vertices', 1, () => boulder(10_000), -50, { convexHull: true }],
];
for (const [name, count, make, y, rest] of ARRIVALS) {
  const { game } = await createLevel(0);
  for (let i = 0; i < count; i++)
    game.solid('Ground', meshCollider(game, make(), rest), { position: [i * 30, y, 0] });
  // The arrays that made the mesh are garbage of the benchmark's own, and are freed in the background.
  globalThis.gc();
  await setTimeout(500);
  const [first, ...later] = Array.from({ length: 500 }, () => timed(() => game.step()));
  console.log(name);
  show('its first frame', first);
  show('the longest after that', Math.max(...later));
  game.destroy();
}
