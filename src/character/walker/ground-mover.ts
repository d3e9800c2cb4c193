import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { Mover } from '../mover/mover.ts';
import type { GroundProbe } from './ground-probe.ts';

/** Metres that the ground is followed down by, even with no step height. */
export const LEAST_SNAP = 0.05;
/** A move that loses less than this share of its length met nothing worth stepping onto. */
const UNHINDERED = 0.001;
/** Metres over which the scallops of a stair average out to its grade. */
const GRADE_SPAN = 0.35;
/** A contact normal that swings further than this between moves, as a cosine, is rolling over an edge. */
const SAME_SURFACE = 0.9995;

/** A surface of fewer metres may be a tread, which says nothing of the grade. Taking it for one would make the speed depend on a move's length. */
const LONGEST_TREAD = 0.45;

const start = new Vec3();
/** The level velocity of the move under way, less what a climb takes. */
const level = new Vec3();
const made = new Vec3();
const lift = new Vec3();
const lastPoint = new Vec3();
const lastNormal = new Vec3();
const lastSlope = new Vec3();

/** Takes a capsule along the ground: up and down slopes and stairs, and along walls. */
export class GroundMover {
  /** The level velocity of the last move, less what walls took out of it. */
  readonly velocity = new Vec3();
  /** Metres that the ground has lately risen for each metre along. */
  grade = 0;
  /** Metres that the last move rose beyond that grade, which a frame should not show at once. */
  jolt = 0;
  /** Metres for which the ground has been one surface. */
  private evenRun = Infinity;

  /** @param onMove is called after each move that counts, while the mover's contacts are still those of it */
  constructor(
    private readonly mover: Mover,
    private readonly ground: GroundProbe,
    private readonly onMove: (blocked: boolean) => void,
  ) {}

  /** Moves at a level velocity. Returns whether the capsule is still on the ground. */
  walk(velocity: Readonly<Vec3>, dt: number): boolean {
    const { mover, ground } = this;
    const { up, walkableCos } = mover.contacts;
    const share = 1 / Math.sqrt(1 + this.grade * this.grade);
    const length = level.copy(this.velocity.copy(velocity)).mulScalar(share).length() * dt;
    const steepest = Math.sqrt(1 - walkableCos * walkableCos) / walkableCos;
    start.copy(mover.position);
    lastPoint.copy(ground.point);
    lastNormal.copy(ground.contactNormal);
    lastSlope.copy(ground.normal);

    this.slide(dt);
    const hindered = made.sub2(mover.position, start).dot(level) * dt < (1 - UNHINDERED) * length ** 2;
    const stepped = hindered && this.stepUp(length, dt);
    const blocked = hindered && !stepped && this.facesWall();
    this.onMove(blocked);
    if (blocked) flatten(this.velocity.copy(mover.velocity), up).divScalar(share);
    const reach = Math.max(LEAST_SNAP, ground.stepHeight, length * steepest);
    let grounded = stepped || ground.snap(reach);
    if (grounded && !stepped && length > 0 && ground.isTooHighAbove(lastPoint, lastSlope)) {
      this.slideAlongEdge(dt);
      grounded = ground.snap(reach);
    }

    const rise = made.sub2(mover.position, start).dot(up);
    const run = Math.sqrt(Math.max(0, made.lengthSq() - rise * rise));
    this.jolt = 0;
    if (!grounded || length === 0 || run < 1e-5) return grounded;
    const even = ground.contactNormal.dot(lastNormal) > SAME_SURFACE && Math.abs(rise) <= run * steepest;
    this.evenRun = even ? this.evenRun + run : 0;
    const smooth = this.evenRun > LONGEST_TREAD;
    if (!smooth) this.jolt = rise - this.grade * run;
    this.grade += (rise / run - this.grade) * (smooth ? 1 : 1 - Math.exp(-run / GRADE_SPAN));
    this.grade = clamp(this.grade, -steepest, steepest);
    return true;
  }

  /** Moves in the plane of the ground, without being turned aside by it. */
  private slide(dt: number): void {
    const { velocity, contacts } = this.mover;
    const { contactNormal } = this.ground;
    const cos = contactNormal.dot(contacts.up);
    velocity
      .copy(level)
      .addScaled(contacts.up, cos < contacts.walkableCos ? 0 : -contactNormal.dot(level) / cos);
    this.mover.move(dt);
  }

  /** Tries the move again from over the tread that blocked it. If that is no better, the first move stands. */
  private stepUp(length: number, dt: number): boolean {
    const { mover, ground } = this;
    const { position, contacts } = mover;
    const { up } = contacts;
    const sole = start.dot(up) - mover.halfAxis.dot(up) - mover.radius;
    let top = -Infinity;
    for (let i = 0; i < contacts.count; i++) {
      const tread = contacts.hits[i].normal.dot(level) < -1e-6 && ground.treadBeyond(contacts.hits[i]);
      if (tread) top = Math.max(top, tread.point.dot(up));
    }
    if (top === -Infinity) return false;

    const progress = made.dot(level);
    position.copy(start);
    mover.sweep(lift.copy(up).mulScalar(Math.max(0, top - sole) + length + LEAST_SNAP), mover.filter);
    mover.velocity.copy(level);
    mover.move(dt);
    const gained = made.sub2(position, start).dot(level) > progress + 1e-9;
    lift.copy(mover.velocity);
    const highest = Math.max(top, lastPoint.dot(up) + ground.stepHeight) + length;
    if (gained && ground.snap(made.dot(up) + LEAST_SNAP) && ground.point.dot(up) <= highest) {
      mover.velocity.copy(lift);
      return true;
    }
    ground.point.copy(lastPoint);
    ground.contactNormal.copy(lastNormal);
    position.copy(start);
    this.slide(dt);
    return false;
  }

  /** The capsule's round foot has rolled onto an edge that is higher than a step, so the move is made again beside it. */
  private slideAlongEdge(dt: number): void {
    const { mover, ground, velocity } = this;
    const away = flatten(lift.copy(ground.contactNormal), mover.contacts.up).normalize();
    level.addScaled(away, Math.max(0, -level.dot(away)));
    velocity.addScaled(away, Math.max(0, -velocity.dot(away)));
    ground.contactNormal.copy(lastNormal);
    mover.position.copy(start);
    this.slide(dt);
  }

  private facesWall(): boolean {
    const { hits, count, up, walkableCos } = this.mover.contacts;
    for (let i = 0; i < count; i++) {
      if (hits[i].normal.dot(up) < walkableCos && hits[i].normal.dot(level) < 0) return true;
    }
    return false;
  }
}
