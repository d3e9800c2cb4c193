// What shots cost, measured as the camera's own benchmark does, and whether endless interruptions use up memory.
import { CameraShake, CameraShot, LockOnTarget } from 'playcanvas-fathom';
import { Dice } from '../test/judge/dice.mjs';
import { Geometry } from '../test/judge/geometry.mjs';
import { add } from '../test/judge/vectors.mjs';
import { rays, routeThrough, stage, town } from './camera-scenes.mjs';
import { GARBAGE, garbagePerFrame, goal, race, verdict } from './measure.mjs';

/** Frames from one blend's start to the next. Each lasts a second, so one is always under way. */
const BLEND_FRAMES = 55;

const level = town(1000);
const route = routeThrough(level);
const geometry = new Geometry(level.solids);
const dice = new Dice('shots');

/** For each blend, an open place near where the subject will be. */
const places = Array.from({ length: Math.ceil(route.length / BLEND_FRAMES) }, (_, i) => {
  for (;;) {
    const place = add(route[i * BLEND_FRAMES].feet, [dice.about(7), dice.range(1, 4), dice.about(7)]);
    if (!geometry.holding(place) && geometry.clearance(place, 0.4) >= 0.4) return place;
  }
});

async function withShots() {
  const scene = await stage(level, route, { fathom: true, volumes: 200 });
  const { game } = scene;
  const shots = places.slice(0, 4).map((position) => game.attach(game.add('Shot', { position }), CameraShot));
  for (const shot of shots) shot.watchSubject = true;
  game.attach(game.add('Source'), CameraShake);
  game.attach(game.add('Foe'), LockOnTarget);
  return { ...scene, shots };
}

function blending({ run, shots, script, calls }) {
  let frame = 0;
  const tally = { blends: 0, cuts: 0 };
  script.on('cut', () => tally.cuts++);
  const step = () => {
    const at = frame++ % route.length;
    if (at % BLEND_FRAMES === 0) {
      const shot = shots[Math.floor(tally.blends / 2) % shots.length];
      if (tally.blends++ % 2 === 1) shot.stop();
      else {
        shot.entity.setPosition(...places[at / BLEND_FRAMES]);
        shot.play();
      }
    }
    run();
  };
  return { run: step, calls, tally };
}

const work = {
  bare: await stage(level, route, { fathom: false }),
  idle: await withShots(),
  blending: blending(await withShots()),
};
work.ray = rays(work.bare.game, route);
const time = race(work, { rounds: 7, warmUp: 3 });
const cost = (key) => time[key] - time.bare;
const { blends, cuts } = work.blending.tally;
console.log(
  `Idle: ${(cost('idle') / 1000).toFixed(1)} µs a frame. Blending: ${(cost('blending') / 1000).toFixed(1)} µs.`,
);
console.log(`${cuts} of ${blends} blends were cut.`);
goal('With no shot active, in raycasts', cost('idle') / time.ray, { atMost: 10 });
verdict('Always blending, planning included, in raycasts', cost('blending') / time.ray, { atMost: 20 });
verdict('Always blending, against no shot active', cost('blending') / cost('idle'), { atMost: 2 });

verdict('Garbage a frame with no shot active', await garbagePerFrame(work.idle.run), GARBAGE);
console.log(`Always blending, planning included: ${Math.round(await garbagePerFrame(work.blending.run))} B.`);

const { game, script, shots, run } = work.idle;
async function heapAfter(rounds) {
  for (let round = 0; round < rounds; round++) {
    const passing = game.attach(game.add('Passing', { position: dice.pick(places) }), CameraShot);
    for (const action of [
      () => passing.play(),
      () => dice.pick(shots).play(),
      () => script.shake({ duration: 100 }),
      () => dice.pick(shots).stop(),
      () => passing.entity.destroy(),
    ]) {
      action();
      run();
    }
  }
  await new Promise((resolve) => setImmediate(resolve));
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}
const before = await heapAfter(2000);
verdict(
  'Memory kept by each of 4,000 rounds of play, stop, shake and destroy',
  ((await heapAfter(4000)) - before) / 4000,
  {
    atMost: 50,
    unit: ' B',
  },
);
