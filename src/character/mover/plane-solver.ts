import { Vec3 } from 'playcanvas';

/** Rounding must not make a plane that is met exactly count as broken. */
const TOLERANCE = 1e-9;
/** The squared sine of the angle below which two planes count as parallel. */
const PARALLEL = 1e-10;

const crease = new Vec3();
const across = new Vec3();

/** Allows the vectors whose part along `normal` is at least `offset`. */
export class Plane {
  readonly normal = new Vec3();
  offset = 0;
}

/**
 * Finds the vector nearest to `wanted` that the first `count` planes all allow, or returns false if there is none.
 * When a plane is broken the answer lies on it, so each one broken removes a dimension: plane, crease,
 * corner. That is exact, where pushing off one plane after another jitters in a narrow wedge.
 */
export function solvePlanes(
  planes: readonly Plane[],
  count: number,
  wanted: Readonly<Vec3>,
  out: Vec3,
): boolean {
  out.copy(wanted);
  for (let i = 0; i < count; i++) {
    const first = planes[i];
    if (allows(first, out)) continue;
    slideOnto(first, first.normal, out.copy(wanted));
    for (let j = 0; j < i; j++) {
      const second = planes[j];
      if (allows(second, out)) continue;
      crease.cross(first.normal, second.normal);
      if (crease.lengthSq() < PARALLEL) return false;
      slideOnto(first, first.normal, out.copy(wanted));
      slideOnto(second, across.cross(crease.normalize(), first.normal), out);
      for (let k = 0; k < j; k++) {
        const third = planes[k];
        if (allows(third, out)) continue;
        if (crease.dot(third.normal) ** 2 < PARALLEL) return false;
        slideOnto(third, crease, out);
        for (let earlier = 0; earlier < k; earlier++) if (!allows(planes[earlier], out)) return false;
      }
    }
  }
  return true;
}

function allows({ normal, offset }: Plane, vector: Readonly<Vec3>): boolean {
  return vector.dot(normal) >= offset - TOLERANCE;
}

function slideOnto({ normal, offset }: Plane, direction: Readonly<Vec3>, vector: Vec3): void {
  vector.addScaled(direction, (offset - vector.dot(normal)) / direction.dot(normal));
}
