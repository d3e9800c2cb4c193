import { Quat, Vec3 } from 'playcanvas';
import { sweepConvex } from '../../collision/geometry/convex.ts';
import { Gap } from '../../collision/geometry/gap.ts';
import { Shape } from '../../collision/geometry/shape.ts';
import { Probe } from '../../collision/queries.ts';
import type { Random } from '../../math/random.ts';

/** Metres: half the size of the upright cylinder that a patch with no shape fills. */
export const PLOT = { radius: 5, halfHeight: 2 };

const probe = new Probe();
const gap = new Gap();

/** One shape as seen from above: a rectangle or an ellipse. */
class Outline {
  private readonly axis: Vec3;
  private readonly round: boolean;
  readonly halfX: number;
  readonly halfZ: number;

  constructor(readonly shape: Shape) {
    const { kind, axisX, axisY, axisZ, halfExtents: half } = shape;
    const along = Math.abs(axisX.y) < 0.9 ? axisX : axisY;
    const { x, z } = (this.axis = new Vec3(along.x, 0, along.z).normalize());
    const reach = (way: Vec3): number =>
      half.x * Math.abs(axisX.dot(way)) +
      half.y * Math.abs(axisY.dot(way)) +
      half.z * Math.abs(axisZ.dot(way));
    this.round = kind === 'sphere' || (kind !== 'box' && Math.abs(axisY.y) > 0.9);
    this.halfX = reach(this.axis);
    this.halfZ = reach(new Vec3(-z, 0, x));
  }

  /** Any point of the rectangle round it. */
  pick(random: Random, out: Vec3): void {
    const { x, z } = this.axis;
    const along = random.range(-1, 1) * this.halfX;
    const across = random.range(-1, 1) * this.halfZ;
    out.set(along * x - across * z, 0, along * z + across * x).add(this.shape.centre);
  }

  /** Metres inside its edge; negative outside. */
  inset(point: Readonly<Vec3>): number {
    const { axis, halfX, halfZ } = this;
    const x = point.x - this.shape.centre.x;
    const z = point.z - this.shape.centre.z;
    const along = Math.abs(x * axis.x + z * axis.z);
    const across = Math.abs(z * axis.x - x * axis.z);
    if (!this.round) return Math.min(halfX - along, halfZ - across);
    return (1 - Math.sqrt((along / halfX) ** 2 + (across / halfZ) ** 2)) * Math.min(halfX, halfZ);
  }
}

/** The cylinder that stands in for a missing shape. */
export function placePlot(plot: Shape, position: Readonly<Vec3>, rotation: Readonly<Quat>): Shape {
  plot.kind = 'cylinder';
  plot.centre.copy(position);
  plot.rotation.copy(rotation);
  plot.halfExtents.set(PLOT.radius, PLOT.halfHeight, PLOT.radius);
  plot.place();
  return plot;
}

/** A patch's shapes as seen from above. */
export class Footprint {
  private readonly outlines: Outline[];
  private readonly area: number;
  /** Metres from the edge to the middle of its widest part. */
  readonly depth: number;

  constructor(shapes: readonly Shape[]) {
    this.outlines = shapes.map((it) => new Outline(it));
    this.area = this.outlines.reduce((sum, it) => sum + it.halfX * it.halfZ, 0);
    this.depth = Math.max(...this.outlines.map((it) => Math.min(it.halfX, it.halfZ)));
  }

  /** Puts `out` at random in or near it. Returns the metres by which that is inside the edge, or 0 or less for a miss. */
  pick(random: Random, out: Vec3): number {
    const { outlines } = this;
    let chosen = 0;
    for (let left = random.next() * this.area; chosen < outlines.length - 1; chosen++)
      if ((left -= outlines[chosen].halfX * outlines[chosen].halfZ) < 0) break;
    outlines[chosen].pick(random, out);
    let most = 0;
    for (let i = 0; i < outlines.length; i++) {
      const inset = outlines[i].inset(out);
      // Where parts overlap, only the first sows.
      if (i < chosen ? inset > 0 : i === chosen && !(inset > 0)) return 0;
      most = Math.max(most, inset);
    }
    return most;
  }

  /** The height of the shapes' top over or under a point; minus infinity beside them. */
  topAt(point: Readonly<Vec3>): number {
    let top = -Infinity;
    for (let i = 0; i < this.outlines.length; i++) {
      const { shape } = this.outlines[i];
      probe.origin.set(point.x, shape.max.y + 1, point.z);
      probe.direction.copy(Vec3.DOWN);
      probe.length = probe.origin.y - shape.min.y;
      if (sweepConvex(shape, probe, 0, gap)) top = Math.max(top, probe.origin.y - gap.travel);
    }
    return top;
  }
}
