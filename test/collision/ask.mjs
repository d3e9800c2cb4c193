import { Vec3 } from 'playcanvas';
import { capsuleProbe } from '../../src/collision/geometry/capsule.ts';
import { Contacts, Filter, Hit, Trait } from '../../src/collision/queries.ts';

export const filterOf = (traits, rest = {}) => Object.assign(new Filter(traits), rest);
export const ANY = Trait.PHYSICAL | Trait.THICK | Trait.THIN;

export function probeOf(from, to = from, { radius = 0, halfAxis = [0, 0, 0] } = {}) {
  const probe = capsuleProbe().between(new Vec3(from), new Vec3(to));
  probe.radius = radius;
  probe.halfAxis.set(...halfAxis);
  return probe;
}

/** The hit, or null. */
export function sweep(solids, from, to, options = {}) {
  const hit = new Hit();
  return solids.sweep(probeOf(from, to, options), options.filter ?? filterOf(ANY), hit) ? hit : null;
}

/** The contacts, deepest first. */
export function overlap(solids, at, options = {}) {
  const contacts = new Contacts(options.capacity ?? 8);
  solids.overlap(probeOf(at, at, options), options.filter ?? filterOf(ANY), contacts);
  return contacts.hits.slice(0, contacts.count).sort((a, b) => a.distance - b.distance);
}

/** Matches a vector. */
export const near = (x, y, z, digits = 3) =>
  expect.objectContaining({
    x: expect.closeTo(x, digits),
    y: expect.closeTo(y, digits),
    z: expect.closeTo(z, digits),
  });

export const inCube = (random, half) => new Vec3([0, 0, 0].map(() => random.range(-half, half)));
export const anyAngles = (random) => inCube(random, 180).toArray();
