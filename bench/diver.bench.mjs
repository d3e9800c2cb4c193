import { Vec3 } from 'playcanvas';
import { DiverController, WaterVolume } from 'playcanvas-fathom';
import { Random } from '../src/math/random.ts';
import { createGame } from '../test/support/game.mjs';
import { rays, routeThrough, stage, town } from './camera-scenes.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';

const WEAVE = [
  { swim: 1, steer: 1, pitch: -1 },
  { swim: 1, boost: true },
  { swim: 1, steer: -1 },
  { swim: 1, pitch: -1 },
  { swim: 1, pitch: 0.6, flip: true },
  { swim: 1, pitch: 0.3, boost: true },
];

/** A closed tank with 200 rocks, and divers who weave among them. A wet one has all else that they meet. */
async function createTank(diverCount, wet) {
  const game = await createGame({ ammo: true });
  const properties = {};
  if (wet) {
    game.attach(game.add('Sea', { position: [0, 3, 0] }), WaterVolume, { current: new Vec3(0.3, 0, 0) });
    properties.playArea = game.add('Area', { collision: { halfExtents: new Vec3(19, 19, 19) } });
    game.add('Ring', { collision: { type: 'sphere', radius: 4 } }).collision.on('triggerenter', () => {});
    for (let i = 0; i < 5; i++)
      game.add('Turtle', { position: [4 * i - 8, 0, 6], tags: ['fathom-creature'] });
  }
  const random = new Random(1);
  const three = (min, max) => [0, 0, 0].map(() => random.range(min, max));
  for (const axis of [0, 1, 2]) {
    for (const at of [-21, 21]) game.box('Wall', [0, 0, 0].with(axis, at), [22, 22, 22].with(axis, 1));
  }
  for (let i = 0; i < 200; i++) {
    const position = three(-20, 20);
    if (Math.hypot(...position) > 5) game.box('Rock', position, three(0.5, 2), { rotation: three(0, 360) });
  }
  const divers = Array.from({ length: diverCount }, (_, i) =>
    game.attach(game.add('Diver', { rotation: [0, 36 * i, 0] }), DiverController, properties),
  );
  let frames = 0;
  const frame = () => {
    if (frames++ % 100 === 0)
      for (const diver of divers) diver.setInput(WEAVE[Math.floor(frames / 100) % WEAVE.length]);
    game.app.update(1 / 60);
  };
  for (let i = 0; i < 20_000; i++) frame();
  return { game, frame, divers };
}

// The yardstick of the camera's budget: a 6 m ray that hits, among 1,000 colliders.
const level = town(1000);
const streets = routeThrough(level);
const ray = rays((await stage(level, streets, { fathom: false })).game, streets);

for (const [label, wet] of [
  ['among rocks', false],
  ['with waves, a play area, creatures and a trigger', true],
]) {
  const [one, eleven] = [await createTank(1, wet), await createTank(11, wet)];
  const times = race({
    one: { run: one.frame, calls: 400 },
    eleven: { run: eleven.frame, calls: 400 },
    ray,
  });
  const each = (times.eleven - times.one) / 10;
  console.log(`A diver's frame, with the built-in body, ${label}: ${(each / 1000).toFixed(1)} µs`);
  verdict("  In the engine's raycasts", each / times.ray, { atMost: 10 });

  const garbage = (await garbagePerFrame(eleven.frame)) / eleven.divers.length;
  verdict('  Garbage for each diver and frame', garbage, GARBAGE);
  one.game.destroy();
  eleven.game.destroy();
}
