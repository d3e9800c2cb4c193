import { Vec3 } from 'playcanvas';
import { FIXED_STEP } from '../../core/scheduler.ts';
import { flatten } from '../../math/vector.ts';
import type { Mover } from '../mover/mover.ts';

/** The most neighbours that hold a member back. */
const CAPACITY = 16;
/** Metres a second at which a member may be pushed at most, and below which it is left in peace. */
const FASTEST_PUSH = 3;
const SLOWEST_PUSH = 0.02;
/** The share of the ground that characters cover where there is no way through them. */
const THRONG = 0.35;

/** The line between a member and one neighbour, which neither crosses in this step. */
export class Boundary {
  /** Toward the neighbour. */
  readonly normal = new Vec3();
  /** Metres along that which the member may go, from where it began the step. */
  room = 0;
  other: Member | null = null;
  touched = false;
}

const gone = new Vec3();
const ahead = new Vec3();

/** One character's part in a crowd. */
export class Member {
  /** Its controller sets these before each step. */
  blocks = false;
  mass = 0;
  /** It is pushed and held back only on the level. */
  upright = false;
  /** The way that it means to go: zero, or of unit length. */
  readonly heading = new Vec3();
  /** Metres a second that it may reach in this step. */
  speed = 0;
  /** Seconds since its errand last made headway. */
  stalled = Infinity;

  /** The crowd sets these. */
  /** Everyone in the crowd. */
  fellows: readonly Member[] = [];
  /** Seconds since anyone made headway in the queue ahead of it. */
  queueStalled = Infinity;
  readonly start = new Vec3();
  /** Metres a second that take it out of its neighbours. */
  readonly push = new Vec3();
  readonly boundaries = Array.from({ length: CAPACITY }, () => new Boundary());
  count = 0;
  /** How many it touches, and how many it did in the step before. */
  touching = 0;
  touched = 0;
  /** Of two with the same mass, the lower has the right of way. */
  rank = 0;
  /** Metres from its axis that it may cover in this step, and where that begins on the crowd's sorting axis. */
  extent = 0;
  from = 0;

  /** The neighbour that `limit` took most speed for, since this was last cleared, and the speed toward it. */
  bumped: Boundary | null = null;
  bumpSpeed = 0;

  constructor(
    readonly owner: object,
    readonly mover: Mover,
  ) {}

  /** Whether those who stand nearer to a place than this one have filled the ground there. */
  isCrowdedOut(place: Readonly<Vec3>): boolean {
    const { fellows, mover } = this;
    const distanceSq = flatten(ahead.sub2(place, mover.position), mover.contacts.up).lengthSq();
    gone.add2(mover.position, ahead);
    let covered = 0;
    for (let i = 0; i < fellows.length; i++) {
      const { blocks, heading, mover: other } = fellows[i];
      const nearer = ahead.sub2(other.position, gone).lengthSq() < distanceSq;
      if (nearer && blocks && heading.equals(Vec3.ZERO)) covered += other.radius ** 2;
    }
    return covered > THRONG * distanceSq;
  }

  /** Brings `push` within bounds, and returns whether it is worth a move. */
  settlePush(): boolean {
    if (this.touching === 0) return false;
    const speed = this.push.length();
    if (speed > FASTEST_PUSH) this.push.mulScalar(FASTEST_PUSH / speed);
    return speed > SLOWEST_PUSH;
  }

  /** Takes out of a velocity what would carry the member over a boundary in `dt`. The sums are written out, or V8 would box them. */
  limit(velocity: Vec3, dt: number): void {
    const { boundaries, count } = this;
    gone.sub2(this.mover.position, this.start);
    // A second pass mends what the first did to the earlier boundaries.
    for (let i = 0; i < 2 * count; i++) {
      const boundary = boundaries[i % count];
      const { x, y, z } = boundary.normal;
      const closing = velocity.x * x + velocity.y * y + velocity.z * z;
      const excess = closing - Math.max(0, boundary.room - gone.x * x - gone.y * y - gone.z * z) / dt;
      if (excess <= 0 || (!boundary.touched && this.passes(boundary.other as Member, velocity))) continue;
      velocity.x -= excess * x;
      velocity.y -= excess * y;
      velocity.z -= excess * z;
      if (closing <= this.bumpSpeed) continue;
      this.bumped = boundary;
      this.bumpSpeed = closing;
    }
  }

  /** A fast member must not be turned aside by one that it would miss. */
  private passes(other: Member, velocity: Readonly<Vec3>): boolean {
    const { mover } = this;
    ahead.sub2(other.start, mover.position);
    if (this.upright) flatten(ahead, mover.contacts.up);
    const length = this.upright ? 0 : other.mover.halfAxis.length();
    const clearance = mover.radius + other.mover.radius + length + other.speed * FIXED_STEP;
    return ahead.cross(ahead, velocity).lengthSq() > clearance ** 2 * velocity.lengthSq();
  }
}
