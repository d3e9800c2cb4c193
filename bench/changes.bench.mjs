// The longest frames that changes to a large level cause.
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
  const shift = () => (game.run(1.2), level.translate(1000, 0, 0));
  show('that shifts the origin', frameAfter(5, shift));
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
for (const [place, y] of [
  ['out of reach', -50],
  ['under the walker', -0.01],
]) {
  const { game } = await createLevel(0);
  game.solid('Ground', meshCollider(game, terrain(500, 0.5, hills)), { position: [0, y, 0] });
  // The arrays that made the mesh are garbage of the benchmark's own.
  globalThis.gc();
  const [first, ...later] = Array.from({ length: 300 }, () => timed(() => game.step()));
  console.log(`A mesh of 500,000 triangles that arrives ${place}`);
  show('its first frame', first);
  show('the longest after that', Math.max(...later));
  game.destroy();
}
