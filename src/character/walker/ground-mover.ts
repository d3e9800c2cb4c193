import { Vec3 } from 'playcanvas';
import type { Solids } from '../../collision/queries.ts';
import type { Mover } from '../mover/mover.ts';
import { Footing } from './ground-probe.ts';

/** Metres that she follows the ground down by, even with no step height. */
const LEAST_SNAP = 0.05;
/** A move that loses less than this share of its length met nothing worth stepping onto. */
const UNHINDERED = 0.001;
/** Metres over which the scallops of a stair average out to its grade. */
const GRADE_SPAN = 0.35;
/** A touch that swings further than this between moves, as a cosine, is rolling over an edge. */
const SAME_SURFACE = 0.9995;

const start = new Vec3();
const stride = new Vec3();
const made = new Vec3();
const lift = new Vec3();
const lastPoint = new Vec3();
const lastTouch = new Vec3();

/** Takes a capsule along the ground: up and down slopes and stairs, and along walls. */
export class GroundMover {
  readonly footing: Footing;
  /** Set before `walk`: a level velocity, and for how long. A wall takes its part out of the velocity. */
  readonly pace = new Vec3();
  dt = 0;
  /** Metres that the ground has lately risen for each metre along. */
  grade = 0;
  /** Metres that the last move rose beyond that grade, which a frame should not show at once. */
  jolt = 0;
  /** Called after each move that counts, while the mover's contacts and velocity are still those of it. */
  onMove: (() => void) | null = null;
  /** Of the move under way: its level length, and the share of `pace` that a climb leaves. */
  private run = 0;
  private share = 1;

  constructor(
    solids: Solids,
    private readonly mover: Mover,
  ) {
    this.footing = new Footing(solids, mover);
  }

  /** Returns whether it is still on the ground. */
  walk(): boolean {
    const { mover, footing, pace } = this;
    const { up, floorCos } = mover.contacts;
    this.share = 1 / Math.sqrt(1 + this.grade * this.grade);
    stride.x = pace.x * this.share;
    stride.y = pace.y * this.share;
    stride.z = pace.z * this.share;
    this.run = Math.sqrt(stride.x ** 2 + stride.y ** 2 + stride.z ** 2) * this.dt;
    const steepest = Math.sqrt(1 - floorCos * floorCos) / floorCos;
    start.copy(mover.position);
    lastTouch.copy(footing.touch);

    this.slide();
    const hindered = this.isHindered();
    const stepped = hindered && this.stepUp();
    this.onMove?.();
    if (hindered && !stepped) this.yieldToWalls();
    footing.reach = Math.max(LEAST_SNAP, footing.stepHeight, this.run * steepest);
    const grounded = stepped || footing.settle();

    const { x, y, z } = made.sub2(mover.position, start);
    const rise = x * up.x + y * up.y + z * up.z;
    const run = Math.sqrt(Math.max(0, x * x + y * y + z * z - rise * rise));
    this.jolt = 0;
    if (!grounded || this.run === 0 || run < 1e-5) return grounded;
    const { touch } = footing;
    const even = touch.x * lastTouch.x + touch.y * lastTouch.y + touch.z * lastTouch.z > SAME_SURFACE;
    const rough = !even || Math.abs(rise) > run * steepest;
    if (rough) this.jolt = rise - this.grade * run;
    this.grade += (rise / run - this.grade) * (rough ? 1 - Math.exp(-run / GRADE_SPAN) : 1);
    this.grade = Math.max(-steepest, Math.min(steepest, this.grade));
    return true;
  }

  /** Moves in the plane of the ground, without being turned aside by it. */
  private slide(): void {
    const { velocity, contacts } = this.mover;
    const { up } = contacts;
    const { x, y, z } = this.footing.touch;
    const cos = x * up.x + y * up.y + z * up.z;
    const climb = cos < contacts.floorCos ? 0 : -(x * stride.x + y * stride.y + z * stride.z) / cos;
    velocity.x = stride.x + up.x * climb;
    velocity.y = stride.y + up.y * climb;
    velocity.z = stride.z + up.z * climb;
    this.mover.move(this.dt);
  }

  private isHindered(): boolean {
    const { x, y, z } = made.sub2(this.mover.position, start);
    return (x * stride.x + y * stride.y + z * stride.z) * this.dt < (1 - UNHINDERED) * this.run ** 2;
  }

  /** Tries the move again from over the tread that blocked it. If that is no better, the first move stands. */
  private stepUp(): boolean {
    const { mover, footing } = this;
    const { position, contacts } = mover;
    const { up } = contacts;
    const sole = start.dot(up) - mover.halfAxis.dot(up) - mover.radius;
    let top = -Infinity;
    for (let i = 0; i < contacts.count; i++) {
      const tread = contacts.hits[i].normal.dot(stride) < -1e-6 && footing.treadBeyond(contacts.hits[i]);
      if (tread) top = Math.max(top, tread.point.dot(up));
    }
    if (top === -Infinity) return false;

    const progress = made.dot(stride);
    lastPoint.copy(footing.point);
    position.copy(start);
    mover.advance(lift.copy(up).mulScalar(Math.max(0, top - sole) + this.run + LEAST_SNAP), mover.filter);
    mover.velocity.copy(stride);
    mover.move(this.dt);
    const gained = made.sub2(position, start).dot(stride) > progress + 1e-9;
    footing.reach = made.dot(up) + LEAST_SNAP;
    lift.copy(mover.velocity);
    const highest = Math.max(top, lastPoint.dot(up) + footing.stepHeight) + this.run;
    if (gained && footing.settle() && footing.point.dot(up) <= highest) {
      mover.velocity.copy(lift);
      return true;
    }
    footing.point.copy(lastPoint);
    footing.touch.copy(lastTouch);
    position.copy(start);
    this.slide();
    return false;
  }

  private yieldToWalls(): void {
    const { contacts, velocity } = this.mover;
    const { up } = contacts;
    for (let i = 0; i < contacts.count; i++) {
      const { x, y, z } = contacts.hits[i].normal;
      if (x * up.x + y * up.y + z * up.z >= contacts.floorCos) continue;
      if (x * stride.x + y * stride.y + z * stride.z >= 0) continue;
      made.cross(up, velocity).cross(made, up);
      this.pace.x = made.x / this.share;
      this.pace.y = made.y / this.share;
      this.pace.z = made.z / this.share;
      return;
    }
  }
}
