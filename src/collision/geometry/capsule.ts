import { Vec3 } from 'playcanvas';
import { Probe } from '../queries.ts';
import { MAX_STEPS, STAND_OFF, TOUCH } from './convex.ts';
import { Gap, type Convex } from './gap.ts';

/** A measurement at `share` of the way from a capsule's middle to one end. */
class AxisSample {
  readonly gap = new Gap();
  share = 0;
  slope = 0;
}

const onAxis = new Vec3();
const axis = new Vec3();
const samples = [new AxisSample(), new AxisSample(), new AxisSample()];

/** A probe that may be given a `halfAxis`. It brings the search, so a game with no character does not download that. */
export function capsuleProbe(): Probe {
  const probe = new Probe();
  probe.searchAxis = searchAxis;
  return probe;
}

/**
 * Turns the gap at a capsule's middle into the gap of its whole axis: the widest that any tangent plane
 * leaves. Where the axis pierces the shape, that is a push which frees it.
 */
function searchAxis(shape: Convex, at: Vec3, halfAxis: Vec3, best: Gap): void {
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
  sampleAxis(shape, at, high, best);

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
    sampleAxis(shape, at, spare, best);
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

function sampleAxis(shape: Convex, at: Vec3, sample: AxisSample, best: Gap): void {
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
