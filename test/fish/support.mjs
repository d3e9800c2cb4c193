import { Vec3 } from 'playcanvas';
import { FishSchool } from 'playcanvas-fathom';
import { Fish, Form } from '../../src/fish/layout.ts';
import { Boids } from '../../src/fish/flocks/boids.ts';
import { Tank } from '../../src/fish/flocks/tank.ts';

/** The script's defaults, with changes. A group may be given in part. */
function settingsWith(changes = {}) {
  const settings = { ...new FishSchool({ app: {}, entity: {}, enabled: false }), lod: false };
  for (const [name, value] of Object.entries(changes)) {
    settings[name] = value?.constructor === Object ? { ...settings[name], ...value } : value;
  }
  return settings;
}

/** A school in a box, straight on the kernel. */
export function addBoids(world, halfExtents, changes, center = [0, 0, 0]) {
  const tank = new Tank();
  tank.form = Form.Box;
  tank.halfExtents.set(...halfExtents);
  tank.center.set(...center);
  const boids = new Boids(world, tank);
  boids.configure(settingsWith(changes));
  return boids;
}

/** Three slots of every fish, from the one named. */
export function vectorsOf(boids, slot = Fish.X) {
  const { floats } = boids.world.heap;
  return Array.from({ length: boids.count }, (_, index) => {
    const at = boids.fishAt(index) + slot * 4;
    return new Vec3(floats[at], floats[at + 4], floats[at + 8]);
  });
}

export function setVectors(boids, slot, vectors) {
  vectors.forEach(({ x, y, z }, index) => {
    [x, y, z].forEach(
      (value, axis) => (boids.world.heap.floats[boids.fishAt(index) + (slot + axis) * 4] = value),
    );
  });
  boids.world.kernel.enclose(boids.record * 4);
}

export const centreOf = (points) =>
  points.reduce((sum, it) => sum.add(it), new Vec3()).divScalar(points.length);

/** For each of `points`, the distance to the nearest other of `others`. */
export function nearestDistances(points, others = points) {
  return points.map((point) => {
    let nearest = Infinity;
    for (const other of others) if (other !== point) nearest = Math.min(nearest, point.distance(other));
    return nearest;
  });
}

export const box = (...half) => ({ type: 'box', halfExtents: new Vec3(half) });

export function addSchool(game, properties = {}, entity = {}) {
  return game.attach(game.add('school', { collision: box(12, 5, 12), ...entity }), FishSchool, properties);
}

export const positionsOf = (school) =>
  Array.from({ length: school.count }, (_, index) => school.getPosition(index));
