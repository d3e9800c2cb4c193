import { Vec3 } from 'playcanvas';
import { angleBetween, clamp } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { Walker } from './walker.ts';

/** It slows over the last of the way, as if that took this many seconds more than stopping does. */
const SLOWING_TIME = 0.12;
/** Metres a second. */
const SLOWEST = 0.4;
/** It is blocked when, in these seconds, it makes less than this share of the way that it should. */
const PATIENCE = 0.6;
const LEAST_PROGRESS = 0.02;
/** Against one other character it needs this share, or it would shove a bystander all the way. */
const LEAST_SHOVING = 0.1;
/** It waits behind others until none of them has made headway for these seconds. */
const QUEUE_PATIENCE = 2;
/** Degrees from its way within which it should be making some. */
const FACING = 60;

const way = new Vec3();

/** Steers a walker straight to a point, in place of the stick. */
export class Errand {
  /** Where the feet should go. */
  readonly goal = new Vec3();
  /** Metres from it that count as there, and metres a second. */
  within = 0;
  speed = 0;
  /** It has arrived, or is blocked. Null while it is on its way. */
  arrived: boolean | null = null;
  private readonly lastPosition = new Vec3();
  /** Metres made and asked for, in the seconds since they were last compared. */
  private made = 0;
  private asked = 0;
  private time = 0;
  /** The most characters that it has touched at once in them. */
  private touched = 0;

  private begun = false;

  constructor(private readonly walker: Walker) {}

  shiftOrigin(by: Readonly<Vec3>): void {
    this.goal.add(by);
    this.carry(by);
  }

  /** A move that was not the walker's own is neither progress nor a setback. */
  carry(by: Readonly<Vec3>): void {
    this.lastPosition.add(by);
  }

  /** Call before each step. */
  steer(dt: number): void {
    const { walker } = this;
    const { mover, frame, settings, input, wish } = walker;
    const rise = way.sub2(this.goal, mover.position).dot(frame.up);
    const left = flatten(way, frame.up).length() - this.within;
    wish.set(0, 0, 0);
    // Straight under or over the goal, on another floor, there is no way left to walk.
    if (left <= 0) {
      const mayGetThere = !walker.grounded && !walker.flying && (rise < 0 || walker.verticalSpeed > 0);
      this.arrived = Math.abs(rise) < settings.height + this.within ? true : mayGetThere ? null : false;
      return;
    }

    const speed = clamp(
      left / (settings.motion.stopTime + SLOWING_TIME),
      Math.min(SLOWEST, this.speed),
      this.speed,
    );
    input.sprint = speed > settings.runSpeed;
    wish.copy(way.normalize()).mulScalar(Math.min(1, speed / (walker.topSpeed || 1)));
    this.watchProgress(dt);
  }

  private watchProgress(dt: number): void {
    const { mover, member, knockback, frame, yaw, strafing, wish, topSpeed, settings } = this.walker;
    // Until the first frame, the game may still be placing the walker.
    if (!this.begun) this.lastPosition.copy(mover.position);
    this.begun = true;
    this.made += mover.position.dot(way) - this.lastPosition.dot(way);
    // Being knocked back is not being blocked.
    this.made -= knockback.velocity.dot(way) * dt;
    this.lastPosition.copy(mover.position);
    if (!strafing && Math.abs(angleBetween(yaw, frame.yawOf(way))) > FACING) return;
    this.asked += wish.length() * topSpeed * dt;
    this.time += dt;
    this.touched = Math.max(this.touched, member.touching);
    const { made, asked, time, touched } = this;
    const patience = PATIENCE + settings.motion.accelerationTime;
    if (made * time > asked * LEAST_PROGRESS * patience) member.stalled = 0;
    if (time < patience) return;
    const queuing = member.queueStalled < QUEUE_PATIENCE;
    const stuck = !queuing && made <= asked * (touched === 1 ? LEAST_SHOVING : LEAST_PROGRESS);
    if (stuck || (touched > 0 && member.isCrowdedOut(this.goal))) this.arrived = false;
    this.made = this.asked = this.time = this.touched = 0;
  }
}
