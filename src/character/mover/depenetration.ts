import { Vec3 } from 'playcanvas';
import type { Shape } from '../../collision/geometry/shape.ts';
import { Filter, Hit, Probe, Trait } from '../../collision/queries.ts';
import { Solid } from '../../collision/solid.ts';
import { MAX_PASSES, NEGLIGIBLE, type Mover } from './mover.ts';

/** The search for room tries this many directions on each of this many ever larger shells. */
const SEARCH_DIRECTIONS = 32;
const SEARCH_SHELLS = 32;
const SHELL_GROWTH = 1.3;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A little off the axes, so that no ray runs along a mesh's edges. */
const RAYS = [
  [1, 0.07, 0.13],
  [-1, 0.11, -0.05],
  [0.09, 1, -0.06],
  [-0.12, -1, 0.08],
  [0.05, 0.1, 1],
  [-0.08, 0.06, -1],
];
/** A closed mesh no more than this many of the mover's radii across is too small to be meant for a room. */
const SMALL = 17;
const MOST_CROSSINGS = 32;
/** Metres past one face at which the search for the next begins. */
const PAST = 1e-3;

const start = new Vec3();
const push = new Vec3();

/** Takes a mover that overlaps a solid to the nearest place that has room. It stays if there is none. */
export function depenetrate(mover: Mover): void {
  const { position } = mover;
  start.copy(position);
  if (pushOut(mover)) return;
  for (let shell = 0; shell < SEARCH_SHELLS; shell++) {
    const distance = mover.radius * SHELL_GROWTH ** shell;
    for (let i = 0; i < SEARCH_DIRECTIONS; i++) {
      const height = 1 - (2 * i) / (SEARCH_DIRECTIONS - 1);
      const width = Math.sqrt(1 - height * height);
      position.set(width * Math.cos(i * GOLDEN_ANGLE), height, width * Math.sin(i * GOLDEN_ANGLE));
      position.mulScalar(distance).add(start);
      mover.updateContacts();
      if (!mover.embedded && pushOut(mover)) return;
    }
  }
  position.copy(start);
  mover.updateContacts();
}

function pushOut(mover: Mover): boolean {
  const { contacts } = mover;
  mover.updateContacts();
  for (let pass = 0; pass < MAX_PASSES && contacts.depth > 0; pass++) {
    if (!contacts.limitMove(Vec3.ZERO, push)) return false;
    mover.position.add(push);
    mover.updateContacts();
  }
  return contacts.depth <= NEGLIGIBLE;
}

/**
 * A mesh is a shell, so nothing pushes a mover out of one. This moves it to just outside a closed mesh that
 * is small and faces outward; any other may be a cave. Meant for a spawn: it makes garbage.
 */
export function leaveClosedMesh(mover: Mover): void {
  const [probe, hit, filter] = [new Probe(), new Hit(), new Filter(Trait.PHYSICAL)];
  const cast = (from: Readonly<Vec3>, ray: number[]): boolean => {
    probe.origin.copy(from);
    probe.direction.fromArray(ray).normalize();
    probe.length = 2 * SMALL * mover.radius;
    return mover.solids.sweep(probe, filter, hit);
  };
  const tried = new Set<Solid>();
  for (const first of RAYS) {
    filter.ignores = (it) => !(it instanceof Solid && it.shape.mesh) || mover.filter.ignores?.(it) === true;
    if (!cast(mover.position, first)) return;
    const solid = hit.solid as Solid;
    if (tried.has(solid) || !tried.add(solid) || !isSmall(solid.shape, mover)) continue;
    filter.ignores = (it) => it !== solid;
    const exits = RAYS.flatMap((ray) => {
      const [point, exit] = [mover.position.clone(), new Vec3()];
      let crossings = 0;
      for (; crossings < MOST_CROSSINGS && cast(point, ray); crossings++) {
        if (crossings === 0) exit.copy(hit.point).addScaled(probe.direction, mover.radius);
        point.copy(hit.point).addScaled(probe.direction, PAST);
      }
      return crossings % 2 === 1 ? [exit] : [];
    });
    if (exits.length < RAYS.length || !facesOutward(solid.shape)) continue;
    // A rock is usually sunk in the ground, so its underside is no way out.
    const cost = (exit: Vec3): number =>
      exit.distance(mover.position) + 1e3 * Math.max(0, mover.position.y - exit.y);
    mover.position.copy(exits.reduce((best, exit) => (cost(exit) < cost(best) ? exit : best)));
    return;
  }
}

function isSmall({ min, max }: Shape, { radius }: Mover): boolean {
  return Math.max(max.x - min.x, max.y - min.y, max.z - min.z) <= SMALL * radius;
}

/** By the sign of the volume that its triangles enclose. The engine draws a mirrored mesh the same way out. */
function facesOutward({ mesh }: Shape): boolean {
  if (!mesh) return false;
  const { positions, indices } = mesh;
  const [a, b, c, normal] = [new Vec3(), new Vec3(), new Vec3(), new Vec3()];
  let volume = 0;
  for (let i = 0; i < indices.length; i += 3) {
    [a, b, c].forEach((corner, n) => corner.fromArray(positions, indices[i + n] * 3));
    volume += a.dot(normal.cross(b, c));
  }
  return volume > 0;
}
