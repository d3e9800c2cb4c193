// Swims one school twice: with the kernel's neighbour search, and with every pair heeded at the full radius.
import { Vec3 } from 'playcanvas';
import { Fish, School } from '../src/fish/layout.ts';
import { FishWorld } from '../src/fish/flocks/world.ts';
import { addBoids, setVectors, vectorsOf } from '../test/fish/support.mjs';
import { mean } from '../test/support/numbers.mjs';
import { goal, verdict } from './measure.mjs';

const DT = 1 / 60;
const ANTICIPATION = 0.15;
const [SETTLE, STEPS] = [180, 420];
/** Overlap differs twentyfold from seed to seed, with how long the flock presses into a corner. */
const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);

/** Replaces each fish's urge with the three rules over all pairs. */
function senseAllPairs(boids) {
  const slot = (name) => boids.world.heap.floats[boids.record + name];
  const [radius, space] = [slot(School.NeighborRadius), slot(School.PersonalSpace)];
  const headings = vectorsOf(boids, Fish.HeadingX);
  const places = vectorsOf(boids).map((it, i) =>
    it.addScaled(headings[i], ANTICIPATION * boids.get(i, Fish.Speed)),
  );
  const [push, pull, heading] = [new Vec3(), new Vec3(), new Vec3()];
  const offset = new Vec3();
  const flat = Float64Array.from(places.flatMap((it) => it.toArray()));
  places.forEach((own, index) => {
    push.copy(pull.copy(heading.set(0, 0, 0)));
    let total = 0;
    for (let other = 0; other < places.length; other++) {
      const x = flat[other * 3] - own.x;
      const y = flat[other * 3 + 1] - own.y;
      const z = flat[other * 3 + 2] - own.z;
      const squared = x * x + y * y + z * z;
      if (squared >= Math.max(radius, space) ** 2) continue;
      offset.set(x, y, z);
      const closeness = squared / (space * space);
      const weight = 1 - squared / (radius * radius);
      if (closeness < 1) push.addScaled(offset, -((1 - closeness) ** 2) / (closeness + 0.04));
      if (weight <= 0) continue;
      pull.addScaled(offset, weight);
      heading.addScaled(headings[other], weight);
      total += weight;
    }
    push.mulScalar(slot(School.Separation) / space).addScaled(pull, slot(School.Cohesion) / radius / total);
    boids.write(
      index,
      Fish.FlockingX,
      push.addScaled(heading.divScalar(total).sub(headings[index]), slot(School.Alignment)),
    );
  });
}

function describe(boids, before, length) {
  const [places, headings] = [vectorsOf(boids), vectorsOf(boids, Fish.HeadingX)];
  const [gaps, agreements] = [[], []];
  for (const [index, own] of places.entries()) {
    const sum = new Vec3();
    let [gap, near] = [Infinity, 0];
    for (let other = 0; other < places.length; other++) {
      const distance = other === index ? Infinity : own.distance(places[other]);
      gap = Math.min(gap, distance);
      if (distance >= 1) continue;
      sum.add(headings[other]);
      near++;
    }
    gaps.push(gap);
    if (near > 0) agreements.push(sum.dot(headings[index]) / near);
  }
  const jerks = before.map((rate, index) => Math.abs(boids.get(index, Fish.YawRate) - rate) / DT);
  return {
    alignment: mean(agreements),
    'nearest neighbour, m': mean(gaps),
    'overlap, % within half a length': 100 * mean(gaps.map((gap) => Number(gap < length / 2))),
    'heading jitter, degrees/s²': (mean(jerks) * 180) / Math.PI,
  };
}

function swim(work, seed, allPairs) {
  const world = new FishWorld(DT);
  const boids = addBoids(world, work.room, { ...work.settings, seed });
  setVectors(boids, Fish.HeadingX, work.headings);
  setVectors(boids, Fish.X, work.positions);
  world.step();
  const samples = [];
  for (let step = 0; step < STEPS; step++) {
    const sampled = step >= SETTLE && step % 21 === 0;
    const before = sampled && work.positions.map((_, index) => boids.get(index, Fish.YawRate));
    // The reference takes no turns: every fish steers in every step.
    if (allPairs) world.heap.integers[boids.record + School.RoundSteps] = 1;
    world.kernel.senseAll();
    if (allPairs) senseAllPairs(boids);
    world.kernel.moveAll();
    if (sampled) samples.push(describe(boids, before, boids.settings.fishLength));
  }
  return samples;
}

/** @param goals the measures that have never come within the bar on this workload */
export function compareQuality(name, work, goals = []) {
  const [ours, reference] = [false, true].map((allPairs) =>
    SEEDS.flatMap((seed) => swim(work, seed, allPairs)),
  );
  console.log(`Quality of ${work.count} fish, ${name}: difference from all pairs`);
  for (const measure of Object.keys(ours[0])) {
    const [a, b] = [ours, reference].map((samples) => mean(samples.map((it) => it[measure])));
    const label = `${measure}, ${a.toPrecision(3)} against ${b.toPrecision(3)}`;
    const judge = goals.some((it) => measure.startsWith(it)) ? goal : verdict;
    judge(label, a === b ? 0 : 100 * Math.abs(a / b - 1), { atMost: 10, unit: '%' });
  }
}
