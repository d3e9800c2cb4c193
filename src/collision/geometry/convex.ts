// A probe against one convex shape. The distance to such a shape is a convex function along any line, so a
// tangent never overestimates it. That one fact makes the sweep here, and the search in capsule.ts, exact.
import { Vec3 } from 'playcanvas';
import type { Probe } from '../queries.ts';
import type { Convex, Gap } from './gap.ts';

/** A gap below this many metres is a touch. */
export const TOUCH = 1e-7;
/** A sweep stops this short, so that rounding cannot put it on the far side of a sheet. */
export const STAND_OFF = 1e-8;
/** Closing on a touched surface by less than this for each metre travelled is sliding along it. */
export const SLIDE = 1e-6;
/** A graze halves what is left of the way at each step; all else takes a handful. */
export const MAX_STEPS = 64;

const at = new Vec3();

/** Measures from the probe's surface, with the probe at its origin. */
export function measureGap(shape: Convex, probe: Probe, gap: Gap): void {
  at.copy(probe.origin);
  measureAt(shape, probe, gap);
}

function measureAt(shape: Convex, probe: Probe, gap: Gap): void {
  shape.measure(at, gap);
  probe.searchAxis?.(shape, at, probe.halfAxis, gap);
  gap.distance -= probe.radius;
}

/**
 * Moves the probe on from `start` metres along its path until it touches, by conservative advancement: Newton's
 * method, which here cannot overshoot. After a miss, `gap` holds the last place measured.
 */
export function sweepConvex(shape: Convex, probe: Probe, start: number, gap: Gap): boolean {
  const { origin, direction } = probe;
  const { normal } = gap;
  gap.travel = start;
  for (let step = 0; step < MAX_STEPS; step++) {
    at.copy(origin).addScaled(direction, gap.travel);
    measureAt(shape, probe, gap);
    const closing = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
    if (gap.distance < TOUCH) return gap.travel > 0 || closing > SLIDE;
    const travel = gap.travel + (gap.distance - STAND_OFF) / closing;
    if (!(closing > 0 && travel <= probe.length && travel < Infinity)) return false;
    gap.travel = travel;
  }
  return true;
}
