import { Vec3 } from 'playcanvas';
import { Fish, School, World } from '../../src/fish/layout.ts';
import { FishWorld } from '../../src/fish/flocks/world.ts';
import { Random } from '../../src/math/random.ts';
import { mean } from '../support/numbers.mjs';
import { addBoids, nearestDistances, setVectors, vectorsOf } from './support.mjs';

const DT = 1 / 60;

const slotOf = (boids, slot) => boids.world.heap.floats[boids.record + slot];

function scatter(boids, half, seed) {
  const random = new Random(seed);
  const roll = (x, y, z) => new Vec3(random.range(-x, x), random.range(-y, y), random.range(-z, z));
  const each = (make) => Array.from({ length: boids.count }, make);
  setVectors(
    boids,
    Fish.HeadingX,
    each(() => roll(1, 0.3, 1).normalize()),
  );
  setVectors(
    boids,
    Fish.X,
    each(() => roll(...half).add(boids.tank.center)),
  );
}

/** Where each fish will be in 0.15 s, which is what the rules go by. */
function expectedPositions(boids) {
  const [speeds, headings] = [vectorsOf(boids, Fish.Speed), vectorsOf(boids, Fish.HeadingX)];
  return vectorsOf(boids).map((position, index) =>
    position.addScaled(headings[index], 0.15 * speeds[index].x),
  );
}

/** The three rules over every pair, in doubles, with no grid and no shared sums. */
function referenceUrges(boids, all) {
  const positions = expectedPositions(boids);
  const headings = vectorsOf(boids, Fish.HeadingX);
  const radius = Math.min(slotOf(boids, School.NeighborRadius), slotOf(boids, School.Reach));
  const schools = all.map((other) => {
    const wanted = (slotOf(boids, School.PersonalSpace) + slotOf(other, School.PersonalSpace)) / 2;
    return { wanted, space: Math.min(wanted, slotOf(other, School.Reach)), all: expectedPositions(other) };
  });
  return positions.map((position, index) => {
    const separation = new Vec3();
    for (const { wanted, space, all } of schools) {
      for (const other of all) {
        const closeness = position.distance(other) / space;
        if (closeness >= 1) continue;
        const strength = (1 - closeness ** 2) ** 2 / (closeness ** 2 + 0.04);
        separation.addScaled(position.clone().sub(other), (strength * wanted) / space ** 2);
      }
    }
    const [centre, heading] = [new Vec3(), new Vec3()];
    let total = 0;
    positions.forEach((other, mate) => {
      const weight = 1 - (position.distance(other) / radius) ** 2;
      if (weight <= 0 || boids.getFlock(mate) !== boids.getFlock(index)) return;
      centre.addScaled(other, weight);
      heading.addScaled(headings[mate], weight);
      total += weight;
    });
    return separation
      .mulScalar(slotOf(boids, School.Separation))
      .addScaled(centre.divScalar(total).sub(position), slotOf(boids, School.Cohesion) / radius)
      .addScaled(heading.divScalar(total).sub(headings[index]), slotOf(boids, School.Alignment));
  });
}

/** Steps once, and checks each fish's urge and that it then swam its speed along its heading. */
function expectStepToMatchReference(world, all, tolerance = 1e-3) {
  const expected = all.map((boids) => referenceUrges(boids, all));
  const starts = all.map((boids) => vectorsOf(boids));
  world.step();
  all.forEach((boids, school) => {
    const errors = vectorsOf(boids, Fish.FlockingX).map((urge, index) =>
      urge.distance(expected[school][index]),
    );
    expect(Math.max(...errors)).toBeLessThan(tolerance);
    if (boids.count > 1) expect(mean(expected[school].map((urge) => urge.length()))).toBeGreaterThan(0.1);
    const [speeds, headings] = [vectorsOf(boids, Fish.Speed), vectorsOf(boids, Fish.HeadingX)];
    const misses = vectorsOf(boids).map((position, index) =>
      position.distance(starts[school][index].addScaled(headings[index], speeds[index].x * DT)),
    );
    expect(Math.max(...misses)).toBeLessThan(5e-4);
  });
}

describe.each(['simd', 'scalar'])('one step of the %s build equals all pairs', (build) => {
  test.each([
    ['one flock', [2.7, 2.7, 2.7], { count: 1001 }],
    ['mingled flocks', [2, 2, 2], { count: 402, maxFlockSize: 70 }],
    ['a sheet far wider than the grid', [25, 0.2, 25], { count: 1000 }],
    ['a line', [60, 0.1, 0.1], { count: 255 }],
    [
      'fish that keep further off than they see',
      [4, 4, 4],
      { count: 200, fishLength: 1, neighborRadius: 0.5 },
    ],
    ['a school far from the origin', [2, 2, 2], { count: 300, center: [-2000, 500, 1000] }],
    ['one fish', [1, 1, 1], { count: 1 }],
    ['three fish', [0.2, 0.2, 0.2], { count: 3 }],
  ])('for %s', (_, half, { center, ...settings }) => {
    const world = new FishWorld(DT, build);
    const boids = addBoids(
      world,
      half.map((it) => it + 2),
      settings,
      center,
    );
    for (let seed = 0; seed < 2; seed++) {
      scatter(boids, half, seed);
      // Two kilometres out, a float places a fish only to a tenth of a millimetre.
      expectStepToMatchReference(world, [boids], center ? 0.02 : undefined);
    }
  });

  test('for three schools of different fish in the same water', () => {
    const world = new FishWorld(DT, build);
    const all = [
      addBoids(world, [6, 6, 6], { count: 300 }),
      addBoids(world, [6, 6, 6], { count: 250, fishLength: 0.1, neighborRadius: 0.7 }, [1, 0, 0]),
      addBoids(world, [6, 6, 6], { count: 21, fishLength: 1.2, neighborRadius: 4 }, [0, 1, -1]),
    ];
    all.forEach((boids, seed) => scatter(boids, [2, 2, 2], seed));
    expectStepToMatchReference(world, all);
  });

  test('for a bait ball, within a reach that holds about thirty fish', () => {
    const world = new FishWorld(DT, build);
    const boids = addBoids(world, [3, 3, 3], { count: 1500 });
    for (let step = 0; step < 30; step++) {
      scatter(boids, [1.15, 1.15, 1.15], step);
      world.step();
    }
    scatter(boids, [1.15, 1.15, 1.15], 30);
    const positions = expectedPositions(boids);
    const reach = slotOf(boids, School.Reach);
    const heeded = mean(
      positions.slice(0, 100).map((a) => positions.filter((b) => a.distance(b) < reach).length),
    );
    expect(heeded).toBeGreaterThan(20);
    expect(heeded).toBeLessThan(45);
    expectStepToMatchReference(world, [boids]);
  });
});

test.each([{ speed: 3 }, { motion: { turnRate: 360 } }, { flocking: { alignment: 4 } }])(
  'nimble fish that take long turns to think do not shiver, with %j',
  (settings) => {
    const world = new FishWorld(DT);
    // Each fills 7% of the picture's height.
    world.addView({ position: new Vec3(0, 0, 1000), forward: Vec3.FORWARD, cosine: 0, zoom: 230 });
    const boids = addBoids(world, [25, 9, 25], { count: 600, lod: true, ...settings });
    for (let step = 0; step < 400; step++) world.step();
    const before = vectorsOf(boids, Fish.YawRate);
    world.step();
    const changes = vectorsOf(boids, Fish.YawRate).map(
      (rate, index) => Math.abs(rate.x - before[index].x) / DT,
    );
    expect((mean(changes) * 180) / Math.PI).toBeLessThan(80);
  },
);

test.each([2, 4, 8])('with one thought for %d steps, a large flock does not shiver', (span) => {
  const world = new FishWorld(DT);
  const boids = addBoids(world, [25, 9, 25], { count: 1500, maxFlockSize: 1500 });
  const swim = (steps) => {
    for (let step = 0; step < steps; step++) {
      world.heap.integers[World.Span] = step % span > 0 ? 0 : span;
      world.step();
    }
    return vectorsOf(boids, Fish.YawRate);
  };
  const [before, after] = [swim(480), swim(span)];
  const changes = after.map((rate, index) => Math.abs(rate.x - before[index].x) / (span * DT));
  expect((mean(changes) * 180) / Math.PI).toBeLessThan(40);
});

test('fish take turns to sense, and none is passed over', () => {
  const world = new FishWorld(DT);
  const boids = addBoids(world, [6, 3, 6], { count: 403 });
  const changedIn = (steps) => {
    const before = vectorsOf(boids, Fish.FlockingX);
    for (let step = 0; step < steps; step++) world.step();
    return mean(vectorsOf(boids, Fish.FlockingX).map((it, index) => Number(!it.equals(before[index]))));
  };
  changedIn(60);
  expect(changedIn(2)).toBe(1);
  expect(changedIn(1)).toBeLessThan(0.7);
  expect(changedIn(1)).toBeLessThan(0.7);
});

test('the SIMD build is chosen where it runs, and both builds swim the same school', () => {
  expect(new FishWorld(DT).build).toBe('simd');
  const [simd, scalar] = ['simd', 'scalar'].map((build) => {
    const world = new FishWorld(DT, build);
    const boids = addBoids(world, [8, 4, 8], { count: 203, maxFlockSize: 50 });
    for (let step = 0; step < 300; step++) world.step();
    return vectorsOf(boids);
  });
  expect(scalar).toEqual(simd);
});

test.each([false, true])('the middle of a large flock does not shiver, with lod %s', (lod) => {
  const world = new FishWorld(DT);
  world.addView({ position: new Vec3(0, 0, 500), forward: Vec3.FORWARD, cosine: 0, zoom: 1 });
  const boids = addBoids(world, [25, 9, 25], { count: 4000, maxFlockSize: 4000, lod });
  for (let step = 0; step < 600; step++) world.step();
  const before = vectorsOf(boids, Fish.YawRate);
  world.step();
  const changes = vectorsOf(boids, Fish.YawRate).map(
    (rate, index) => Math.abs(rate.x - before[index].x) / DT,
  );
  expect((mean(changes) * 180) / Math.PI).toBeLessThan(40);
});

test('fish that all start on one point spread out', () => {
  const world = new FishWorld(DT);
  const boids = addBoids(world, [10, 10, 10], { count: 1000 });
  setVectors(boids, Fish.X, Array(1000).fill(Vec3.ZERO));
  for (let step = 0; step < 600; step++) world.step();
  expect(mean(nearestDistances(vectorsOf(boids)))).toBeGreaterThan(0.25);
});
