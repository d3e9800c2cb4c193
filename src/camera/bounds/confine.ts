// Keeps a point, or a screen's worth of a plane, inside a primitive.
import { Vec2, Vec3 } from 'playcanvas';
import { Gap } from '../../collision/geometry/gap.ts';
import { Shape } from '../../collision/geometry/shape.ts';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';

const TINY = 1e-4;
/** The share of an orthographic screen that the target is kept in, where the view cannot reach a shape's corners. */
const SCREEN_SHARE = 0.75;

/** The share of the screen over which a view starts to rise for the target's head. */
const HEAD_EASE = 0.06;

const core = new Shape();
const gap = new Gap();
const offset = new Vec3();
const onScreen = new Vec2();
const middle = new Vec3();
const anchor = new Vec3();

/** Passes a value until it is within `softness` of the limit, and brings it to rest on that with no kink. */
export function cushion(value: number, limit: number, softness: number): number {
  const soft = Math.min(softness, limit);
  if (soft <= 0) return clamp(value, -Math.max(0, limit), Math.max(0, limit));
  const past = clamp(Math.abs(value) - limit + soft, 0, 2 * soft);
  return past === 0 ? value : Math.sign(value) * (limit - soft + past - (past * past) / (4 * soft));
}

const axisOf = (shape: Shape, index: number): Vec3 =>
  index === 0 ? shape.axisX : index === 1 ? shape.axisY : shape.axisZ;
const halfOf = ({ halfExtents }: Shape, index: number): number =>
  index === 0 ? halfExtents.x : index === 1 ? halfExtents.y : halfExtents.z;

/** The radius of the largest sphere that a round shape holds. */
function roomIn({ kind, halfExtents: { x, y } }: Shape): number {
  return kind === 'cone' ? (2 * x * y) / (x + Math.sqrt(x * x + 4 * y * y)) : Math.min(x, y);
}

/** A round shape, less so many metres all over. */
function coreOf(shape: Shape, inset: number): Shape {
  const { x, y } = shape.halfExtents;
  core.kind = shape.kind;
  core.centre.copy(shape.centre);
  for (let i = 0; i < 3; i++) axisOf(core, i).copy(axisOf(shape, i));
  if (shape.kind === 'cone') {
    const room = roomIn(shape);
    const scale = Math.max(TINY, 1 - inset / room);
    core.halfExtents.copy(shape.halfExtents).mulScalar(scale);
    core.centre.addScaled(shape.axisY, (room - y) * (1 - scale));
  } else {
    const radius = Math.max(TINY, x - inset);
    core.halfExtents.set(radius, Math.max(TINY, y - x + radius), radius);
  }
  return core;
}

/** Moves a point to at least `inset` inside a shape. */
export function confinePoint(point: Vec3, shape: Shape, inset: number, softness: number): Vec3 {
  if (shape.kind !== 'box')
    return confineRound(point, shape, inset, clamp(roomIn(shape) - inset, 0, softness));
  offset.sub2(point, shape.centre);
  for (let i = 0; i < 3; i++) {
    const along = offset.dot(axisOf(shape, i));
    point.addScaled(axisOf(shape, i), cushion(along, halfOf(shape, i) - inset, softness) - along);
  }
  return point;
}

function confineRound(point: Vec3, shape: Shape, inset: number, softness: number): Vec3 {
  coreOf(shape, inset + softness).measure(point, gap);
  if (gap.distance <= 0) return point;
  return point.addScaled(gap.normal, cushion(gap.distance, softness, softness) - gap.distance);
}

/** A box's faces that lie along the plane bound nothing in it. This takes the square of their axis's part in the plane. */
const sayOf = (inPlane: number): number => smoothstep(ramp(inPlane, 0.2, 0.45));

interface Enclosure {
  readonly shape: Shape;
  readonly fit: number;
  readonly settings: { readonly softness: number };
}

/** What an orthographic view shows of the plane in which the game is played. */
export class Footprint {
  readonly centre = new Vec3();
  readonly normal = new Vec3();
  /** From the centre to the right edge and to the top one. */
  readonly across = new Vec3();
  readonly along = new Vec3();
  /** Where the target stands, and a point just over its head. */
  readonly target = new Vec3();
  readonly head = new Vec3();
  /** The step toward the eye that rises one metre out of the plane. */
  readonly sight = new Vec3();
  /** From 0 to 1: how far it is from lying square in the shape. */
  private askew = 0;

  /** The factor, up to 1, by which it must shrink to fit a shape. */
  fitIn(shape: Shape): number {
    if (shape.kind !== 'box') return Math.min(1, shape.halfExtents.x / this.radius);
    let fit = 1;
    for (let i = 0; i < 3; i++) {
      const axis = axisOf(shape, i);
      const share = halfOf(shape, i) / (this.reachAlong(axis) || TINY);
      fit = Math.min(fit, 1 + (share - 1) * sayOf(1 - axis.dot(this.normal) ** 2));
    }
    return fit;
  }

  /** The move, in its plane, that puts it inside a room when it is scaled by the room's fit. One that is too large is centred. */
  confine(room: Enclosure, out: Vec3): Vec3 {
    const { centre, normal } = this;
    const { shape } = room;
    this.askew = 1;
    middle.copy(centre);
    if (shape.kind === 'box') for (let i = 0; i < 3; i++) this.confineAlong(room, i);
    else {
      const inset = this.radius * room.fit;
      flatten(middle.sub(shape.centre), normal).add(shape.centre);
      confineRound(middle, shape, inset, clamp(shape.halfExtents.x - inset, 0, room.settings.softness));
    }
    flatten(out.sub2(middle, centre), normal);
    this.locate(this.head, room, out);
    this.showHead(room, out);
    if (this.askew === 0) return out;
    this.locate(this.target, room, out);
    this.reveal(room, out);
    return out;
  }

  // The products are written out from here on, as V8 has no room to inline them and would box each.
  private confineAlong({ shape, fit, settings }: Enclosure, index: number): void {
    const { across: a, along: b, normal: n } = this;
    const { centre } = shape;
    const { x, y, z } = axisOf(shape, index);
    const place = (middle.x - centre.x) * x + (middle.y - centre.y) * y + (middle.z - centre.z) * z;
    const sideways = Math.abs(a.x * x + a.y * y + a.z * z);
    const limit = halfOf(shape, index) - (sideways + Math.abs(b.x * x + b.y * y + b.z * z)) * fit;
    const outward = n.x * x + n.y * y + n.z * z;
    const inPlane = 1 - outward * outward;
    const by = ((cushion(place, limit, settings.softness) - place) * sayOf(inPlane)) / (inPlane || 1);
    middle.x += (x - n.x * outward) * by;
    middle.y += (y - n.y * outward) * by;
    middle.z += (z - n.z * outward) * by;
    const alignment = sideways / Math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
    this.askew = Math.min(this.askew, ramp(alignment, 0.999, 0.95));
  }

  private get radius(): number {
    return Math.sqrt(this.across.lengthSq() + this.along.lengthSq());
  }

  /** On a slant, a target at the far edge stands up over it. The view's edge then still passes through the shape, at the head. */
  private showHead({ fit }: Enclosure, out: Vec3): void {
    const over = onScreen.y - fit;
    if (over > 0)
      out.addScaled(this.along, over < HEAD_EASE ? (over * over) / (2 * HEAD_EASE) : over - HEAD_EASE / 2);
  }

  /** Gives up the edges for the sake of a target in a corner that they could never show. */
  private reveal({ fit }: Enclosure, out: Vec3): void {
    const { across: a, along: b } = this;
    const x = (onScreen.x - cushion(onScreen.x, SCREEN_SHARE * fit, 0.15 * fit)) * this.askew;
    const y = (onScreen.y - cushion(onScreen.y, SCREEN_SHARE * fit, 0.15 * fit)) * this.askew;
    out.x += a.x * x + b.x * y;
    out.y += a.y * x + b.y * y;
    out.z += a.z * x + b.z * y;
  }

  /** Leaves in `onScreen` where the view, once moved by `out`, shows the point of a shape that is nearest to `point`. */
  private locate(point: Readonly<Vec3>, { shape }: Enclosure, out: Readonly<Vec3>): void {
    const { across: a, along: b, normal: n, sight, centre } = this;
    confinePoint(anchor.copy(point), shape, 0, 0).sub(centre).sub(out);
    const height = anchor.x * n.x + anchor.y * n.y + anchor.z * n.z;
    const x = anchor.x - sight.x * height;
    const y = anchor.y - sight.y * height;
    const z = anchor.z - sight.z * height;
    onScreen.x = (x * a.x + y * a.y + z * a.z) / (a.x * a.x + a.y * a.y + a.z * a.z);
    onScreen.y = (x * b.x + y * b.y + z * b.z) / (b.x * b.x + b.y * b.y + b.z * b.z);
  }

  private reachAlong(axis: Readonly<Vec3>): number {
    return Math.abs(this.across.dot(axis)) + Math.abs(this.along.dot(axis));
  }
}
