// A probe against one convex shape. The distance to such a shape is a convex function along any line, so a
// tangent never overestimates it. That one fact gives both routines here their exactness.
import { Vec3 } from 'playcanvas';
import type { Probe } from '../queries.ts';
import { Gap, type Convex } from './gap.ts';

/** A gap below this many metres is a touch. */
export const TOUCH = 1e-7;
/** A sweep stops this short, so that rounding cannot put it on the far side of a sheet. */
export const STAND_OFF = 1e-8;
/** Closing on a touched surface by less than this for each metre travelled is sliding along it. */
export const SLIDE = 1e-6;
/** A graze halves what is left of the way at each step; all else takes a handful. */
const MAX_STEPS = 64;

/** A measurement at `share` of the way from a capsule's middle to one end. */
class AxisSample {
  readonly gap = new Gap();
  share = 0;
  slope = 0;
}

const at = new Vec3();
const onAxis = new Vec3();
const axis = new Vec3();
const samples = [new AxisSample(), new AxisSample(), new AxisSample()];

/** Measures from the probe's surface, with the probe at its origin. */
export function measureGap(shape: Convex, probe: Probe, gap: Gap): void {
  at.copy(probe.origin);
  measureAt(shape, probe, gap);
}

function measureAt(shape: Convex, probe: Probe, gap: Gap): void {
  const { halfAxis } = probe;
  shape.measure(at, gap);
  if (halfAxis.x !== 0 || halfAxis.y !== 0 || halfAxis.z !== 0) searchAxis(shape, halfAxis, gap);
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

/**
 * Turns the gap at a capsule's middle into the gap of its whole axis: the widest that any tangent plane
 * leaves. Where the axis pierces the shape, that is a push which frees it.
 */
function searchAxis(shape: Convex, halfAxis: Vec3, best: Gap): void {
  const { normal } = best;
  const slope = normal.x * halfAxis.x + normal.y * halfAxis.y + normal.z * halfAxis.z;
  if (Math.abs(slope) < 1e-12) return;
  axis.copy(halfAxis).mulScalar(slope > 0 ? -1 : 1);
  let low = samples[0];
  let high = samples[1];
  let spare = samples[2];
  low.gap.copy(best);
  low.share = 0;
  low.slope = -Math.abs(slope);
  best.distance += low.slope;
  high.share = 1;
  sampleAxis(shape, high, best);

  for (let step = 0; step < MAX_STEPS && high.slope > 0; step++) {
    const a = low.gap;
    const b = high.gap;
    const closer = a.distance < b.distance ? a : b;
    const span = high.share - low.share;
    const turn = high.slope - low.slope;
    // The tangents at the two samples cross here, and the mix of their normals is square to the axis.
    const crossing = (a.distance - b.distance + high.slope * span) / turn;
    const floor = a.distance + low.slope * crossing;
    const weight = high.slope / turn;
    const x = b.normal.x + (a.normal.x - b.normal.x) * weight;
    const y = b.normal.y + (a.normal.y - b.normal.y) * weight;
    const z = b.normal.z + (a.normal.z - b.normal.z) * weight;
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length > 1e-4 && floor / length > best.distance - STAND_OFF) {
      best.distance = floor / length;
      normal.x = x / length;
      normal.y = y / length;
      normal.z = z / length;
      best.point.copy(closer.point);
    }
    if (closer.distance - Math.max(floor, best.distance) < TOUCH) return;

    // Against an edge or a corner the squared distance is a parabola, whose least value one step finds.
    const fall = -low.slope * a.distance;
    const parabolic = step % 2 === 0 && closer.distance > 0;
    spare.share = low.share + (parabolic ? (span * fall) / (fall + high.slope * b.distance) : crossing);
    sampleAxis(shape, spare, best);
    const next = spare;
    if (next.slope < 0) {
      spare = low;
      low = next;
    } else {
      spare = high;
      high = next;
    }
  }
}

function sampleAxis(shape: Convex, sample: AxisSample, best: Gap): void {
  const { gap, share } = sample;
  const { normal } = gap;
  onAxis.x = at.x + axis.x * share;
  onAxis.y = at.y + axis.y * share;
  onAxis.z = at.z + axis.z * share;
  shape.measure(onAxis, gap);
  const slope = (sample.slope = normal.x * axis.x + normal.y * axis.y + normal.z * axis.z);
  const clearance = gap.distance - slope * share - Math.abs(slope);
  if (clearance < best.distance - 1e-10) return;
  best.distance = clearance;
  best.normal.copy(normal);
  best.point.copy(gap.point);
}
