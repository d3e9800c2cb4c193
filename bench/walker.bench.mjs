import { Vec3 } from 'playcanvas';
import { WalkerController } from 'playcanvas-fathom';
import { Random } from '../src/math/random.ts';
import { meshCollider, terrain } from '../test/collision/meshes.mjs';
import { createGame } from '../test/support/game.mjs';
import { GARBAGE, garbagePerFrame, goal, race, verdict } from './measure.mjs';

const WAYS = Array.from({ length: 17 }, (_, i) => ({
  x: Math.cos(2.4 * i),
  y: Math.sin(2.4 * i),
  sprint: i % 3 === 0,
  jump: i % 4 === 0,
}));

/** A walled yard with 1,000 kerbs, ramps and crates, and walkers who run and jump among them. */
async function createYard(walkerCount, { hilly = false, bodies = false } = {}) {
  const game = await createGame({ ammo: true });
  const random = new Random(1);
  game.add('Camera', { camera: {} });
  const hills = terrain(160, 1, (x, z) => Math.sin(x / 3) * Math.sin(z / 4));
  if (hilly) game.solid('Hills', meshCollider(game, hills));
  else game.box('Floor', [0, -0.5, 0], [80, 0.5, 80]);
  for (const at of [-60, 60]) {
    game.box('Wall', [at, 0, 0], [1, 20, 61]);
    game.box('Wall', [0, 0, at], [61, 20, 1]);
  }
  for (let i = 0; i < (hilly ? 0 : 1000); i++) {
    const position = [random.range(-60, 60), 0, random.range(-60, 60)];
    const rotation = [i % 3 === 0 ? random.range(0, 40) : 0, random.range(0, 360), 0];
    game.box('Block', position, [random.range(0.3, 1), random.range(0.1, 0.8), random.range(0.3, 1)], {
      rotation,
    });
  }
  const walkers = Array.from({ length: walkerCount }, () => {
    const entity = game.add('Walker', { position: [random.range(-50, 50), 2, random.range(-50, 50)] });
    // With a model, even an empty one, a walker has no built-in body to animate.
    if (!bodies) entity.addComponent('render', { type: 'asset' });
    return game.attach(entity, WalkerController);
  });
  // Bullet is there for the raycasts. Its step would drown one walker's cost in noise.
  const { systems } = game.app;
  systems.off('update', systems.rigidbody.onUpdate, systems.rigidbody);
  let frames = 0;
  const frame = () => {
    if (frames++ % 60 === 0)
      walkers.forEach((it, i) => it.setInput(WAYS[(i + (frames - 1) / 60) % WAYS.length]));
    game.app.update(1 / 60);
  };
  for (let i = 0; i < 60_000 / Math.max(walkerCount, 10); i++) frame();
  return { game, frame, walkers };
}

const yards = {
  none: await createYard(0),
  one: await createYard(1),
  hundred: await createYard(100),
  bodies: await createYard(100, { bodies: true }),
  hills: await createYard(100, { hilly: true }),
};
const [from, to] = [new Vec3(0, 3, 0), new Vec3(3, -2, 1.5)];
const times = race({
  ...Object.fromEntries(
    Object.entries(yards).map(([name, { frame, walkers }]) => [
      name,
      { run: frame, calls: walkers.length > 1 ? 60 : 1020 },
    ]),
  ),
  ray: { run: () => yards.one.game.app.systems.rigidbody.raycastFirst(from, to), calls: 1000 },
});
const each = (name) => (times[name] - times.none) / yards[name].walkers.length;
const micros = (name) => `${(each(name) / 1000).toFixed(1)} µs`;
console.log(
  `A walker's frame: ${micros('hundred')}; ${micros('bodies')} with the built-in body; ${micros('one')} alone`,
);
verdict("A walker's frame among 1,000 colliders, in raycasts", each('hundred') / times.ray, { atMost: 10 });
verdict('The same over 51,200 triangles', times.hills / 100 / times.ray, { atMost: 10 });
verdict('100 walkers, in single walkers', (100 * each('hundred')) / Math.max(0, each('one')), {
  atMost: 120,
});

const { frame, walkers } = yards.bodies;
const garbage = (await garbagePerFrame(frame, 1000)) / walkers.length;
verdict('Garbage for each walker and frame', garbage, GARBAGE);

/** Walkers who mill round the middle of a floor, as close together however many they are. */
async function createCrowd(count) {
  const game = await createGame();
  const side = Math.ceil(Math.sqrt(count));
  game.box('Floor', [0, -0.5, 0], [80, 0.5, 80]);
  const walkers = Array.from({ length: count }, (_, i) => {
    const position = [0.7 * ((i % side) - side / 2), 0, 0.7 * (Math.floor(i / side) - side / 2)];
    const entity = game.add('Walker', { position, render: { type: 'asset' } });
    return game.attach(entity, WalkerController, { motion: { worldAxes: true } });
  });
  let frames = 0;
  const run = () => {
    for (let i = frames++ % 20; i < count; i += 20) {
      const { x, z } = walkers[i].entity.getPosition().clone().normalize();
      walkers[i].setInput({ x: 0.6 * (z - x), y: 0.6 * (x + z) });
    }
    game.app.update(1 / 60);
  };
  for (let i = 0; i < 120; i++) run();
  return { run, calls: 20_000 / count };
}

const small = [];
for (let i = 0; i < 10; i++) small.push(await createCrowd(100));
const crowds = {
  hundred: small[0],
  thousand: await createCrowd(1000),
  // As many walkers in memory, since a hundred fit in the processor's cache and a thousand do not.
  tenHundreds: { run: () => small.forEach((it) => it.run()), calls: 20 },
};
const jostling = race(crowds);
console.log(`A walker's frame in a crowd of 100: ${(jostling.hundred / 1e5).toFixed(1)} µs`);
goal('A crowd of 1,000, against one of 100', jostling.thousand / jostling.hundred, { atMost: 12 });
verdict('The same against each of ten, played in turn', (10 * jostling.thousand) / jostling.tenHundreds, {
  atMost: 12,
});
verdict(
  'Garbage for each of them and frame',
  (await garbagePerFrame(crowds.hundred.run, 500)) / 100,
  GARBAGE,
);
