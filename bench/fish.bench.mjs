// One flock, a neighbour radius of 1 m and 25 fish to a unit sphere, stepped at 60 Hz by Fathom and by Yuka.
// A flock soon bunches, so both are put back on the same scatter before each round, and counted after the last.
import { Vec3 } from 'playcanvas';
import { FishSchool, WaterVolume } from 'playcanvas-fathom';
import { fishSystemOf } from '../src/fish/system-runtime.ts';
import { Fish, School } from '../src/fish/layout.ts';
import { FishWorld } from '../src/fish/flocks/world.ts';
import { Random } from '../src/math/random.ts';
import { addSchool, addBoids, setVectors, vectorsOf } from '../test/fish/support.mjs';
import { createGame } from '../test/support/game.mjs';
import { mean } from '../test/support/numbers.mjs';
import { compareQuality } from './fish-quality.mjs';
import { GARBAGE, garbagePerFrame, race, verdict } from './measure.mjs';
import { DT, workload, yukaStep } from './yuka.mjs';

/** How many other fish are within a metre of the average one. */
function neighbors(points) {
  const sample = points.filter((_, index) => index % Math.ceil(points.length / 200) === 0);
  return mean(sample.map((point) => points.filter((other) => point.distance(other) < 1).length - 1));
}

function onKernel(work, boids, run) {
  const { heap, kernel } = boids.world;
  setVectors(boids, Fish.HeadingX, work.headings);
  setVectors(boids, Fish.X, work.positions);
  // Each round starts from the same fish, with whatever they then knew of the solids.
  const [from, to] = [boids.fishAt(0), boids.fishAt(boids.capacity)];
  let start = heap.floats.slice(from, to);
  const reset = () => {
    heap.floats.set(start, from);
    kernel.enclose(boids.record * 4);
    // Whole rounds are timed, so that every fish has its usual share of turns.
    heap.integers[boids.record + School.Turn] = 0;
  };
  // Lets the kernel be optimised, and its reach settle on this crowd.
  for (let step = 0; step < (work.count > 10_000 ? 16 : 40); step++) {
    if (step % 4 === 0) reset();
    run();
  }
  if (boids.avoidance.feelers) {
    // Scattered fish would all look round in the first step, and then rest. These have spread out their looks.
    for (let step = 0; step < 40; step++) run();
    start = heap.floats.slice(from, to);
    work = { ...work, positions: vectorsOf(boids) };
  }
  return { work, reset, run, calls: work.lod ? 16 : 8, positions: () => vectorsOf(boids) };
}

/** Rocks of every primitive shape, from 0.4 to 1 m across, strewn through the school. */
function addSolids(game, { half }, count) {
  const random = new Random(count);
  const roll = (limit) => [0, 0, 0].map(() => random.range(-limit, limit));
  for (let index = 0; index < count; index++) {
    const radius = random.range(0.2, 0.5);
    const type = ['box', 'sphere', 'capsule', 'cylinder', 'cone'][index % 5];
    const shape = { type, radius, height: 2.2 * radius, halfExtents: new Vec3(radius, radius, radius) };
    game.solid('rock', shape, { position: roll(half), rotation: roll(180) });
  }
}

/** A gentle current through half of the school, which must then be sampled fish by fish. */
function addStream(game) {
  game.attach(game.add('sea', { position: [0, 1000, 0] }), WaterVolume, { drawSurface: false });
  const collision = { type: 'box', halfExtents: new Vec3(1000, 1000, 1000) };
  const entity = game.add('stream', { position: [0, 0, 1000], collision });
  game.attach(entity, WaterVolume, { current: new Vec3(0.1, 0, 0), drawSurface: false });
}

function fathomStep(work, build) {
  const world = new FishWorld(DT, build);
  return onKernel(work, addBoids(world, work.room, work.settings), () => world.step());
}

/** All of `app.update`: the step, interpolation, the instance buffer and the engine's own share. */
async function fathomFrame(work, { lod = false, solids = 0, stream = false } = {}) {
  const game = await createGame();
  game.add('camera', { position: [0, 0, work.half], camera: {} });
  addSolids(game, work, solids);
  if (stream) addStream(game);
  const entity = game.add('school', { collision: { type: 'box', halfExtents: new Vec3(work.room) } });
  const school = game.attach(entity, FishSchool, { ...work.settings, lod });
  game.step();
  return { game, ...onKernel({ ...work, lod }, school.runtime.boids, () => game.app.update(DT)) };
}

/** Prints and returns the nanoseconds for one fish. */
function compare(contenders, options) {
  const entries = Object.entries(contenders);
  const turns = entries.flatMap(([name, it]) => [
    [`reset ${name}`, { run: it.reset }],
    [name, it],
  ]);
  const times = race(Object.fromEntries(turns), options);
  return Object.fromEntries(
    entries.map(([name, { work, positions }]) => {
      const perFish = times[name] / work.count;
      const kept = neighbors(positions()) / neighbors(work.positions);
      drift = Math.max(drift, Math.abs(kept - 1) * 100);
      const figures = `${perFish.toFixed(0).padStart(7)} ns a fish ${(times[name] / 1e6).toFixed(2).padStart(8)} ms`;
      console.log(
        `  ${name.padEnd(36)}${figures} ${neighbors(positions()).toFixed(1).padStart(7)} neighbours`,
      );
      return [name, perFish];
    }),
  );
}

// A few fish make the same garbage as many, and let the frame run often enough to be optimised.
for (const [name, options] of [
  ['among 0 solids', {}],
  ['among 3 solids', { solids: 3 }],
  ['among 3 solids in a current', { solids: 3, stream: true }],
]) {
  const { run } = await fathomFrame(workload(40), { lod: true, ...options });
  for (let call = 0; call < 40_000; call++) run();
  verdict(`garbage ${name}`, await garbagePerFrame(run), GARBAGE);
}

let drift = 0;
const usual = workload(10_000);
const ball = workload(10_000, 20);
const yukas = Object.fromEntries([5, 6, 7, 8, 10].map((n) => [`Yuka, ${n}³ cells`, yukaStep(usual, n)]));
const frame = await fathomFrame(usual);
const thousand = workload(1000);
const smallYukas = Object.fromEntries(
  [3, 4, 5].map((n) => [`Yuka, 1,000 fish, ${n}³ cells`, { ...yukaStep(thousand, n), calls: 3 }]),
);

console.log('Whole frames of 10,000 fish with lod off, unless stated');
const cost = compare(
  {
    ...yukas,
    ...smallYukas,
    usual: frame,
    'among 200 solids': await fathomFrame(usual, { solids: 200 }),
    'half in a current': await fathomFrame(usual, { stream: true }),
    'bait ball': await fathomFrame(ball),
    '100,000 fish': await fathomFrame(workload(100_000)),
    '64,000 fish, lod on, from the edge': await fathomFrame(workload(64_000), { lod: true }),
    'step alone, without SIMD': fathomStep(usual, 'scalar'),
  },
  { rounds: 7 },
);

const best = (contenders) => Math.min(...Object.keys(contenders).map((name) => cost[name]));
verdict('largest change in density while timed', drift, { atMost: 5, unit: '%' });
verdict("10,000 fish, times Yuka's best speed", best(yukas) / cost.usual, { atLeast: 60 });
verdict("among 200 solids, times Yuka's best speed", best(yukas) / cost['among 200 solids'], { atLeast: 36 });
const crowd = (64 * cost['64,000 fish, lod on, from the edge']) / best(smallYukas);
verdict("64,000 fish, times the frame of Yuka's 1,000", crowd, { atMost: 0.75 });
verdict('half in a current, times the usual cost', cost['half in a current'] / cost.usual, { atMost: 1.5 });
verdict('bait ball, times the usual cost', cost['bait ball'] / cost.usual, { atMost: 1.15 });
verdict('100,000 fish, times the usual cost', cost['100,000 fish'] / cost.usual, { atMost: 1.15 });
const memory = () => fishSystemOf(frame.game.app).world.heap.memory.buffer.byteLength;
const bytes = memory();
verdict('memory', bytes / usual.count, { atMost: 300, unit: ' bytes a fish' });
frame.game.app.root.findByName('school').destroy();
addSchool(frame.game, usual.settings);
frame.game.step();
verdict('memory added by a school that replaces another', memory() - bytes, { atMost: 0, unit: ' bytes' });

compareQuality('usual density', workload(1000));
compareQuality('bait ball', workload(1000, 20), ['overlap']);
