import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Ground } from './ground.ts';

/** Below these, in metres and degrees a second, the target counts as still. */
export const STILL_SPEED = 0.15;
const STILL_STEERING = 3;
/** A target with a fixed step of its own may stand for this many seconds between two of them. */
export const LONGEST_TICK = 0.04;

/** Measures the target's motion over the frame. */
export class Motion extends Behaviour {
  /** Over the whole frame, and the target's own part of that: over its ground, and on the level. */
  readonly velocity = new Vec3();
  readonly level = new Vec3();
  /** Metres a second on the level: in all, and away from the camera. */
  speed = 0;
  away = 0;
  /** Seconds since the target last moved or steered. */
  stillTime = 0;
  /** Seconds of this frame for which it counts as moving. */
  movingTime = 0;
  /** Degrees a second by which the player steers the target. */
  steering = 0;
  private readonly ground = this.use(Ground);
  private readonly lastPosition = new Vec3();
  /** Another controller may take the entity over, with its origin elsewhere. That is no motion. */
  lastTarget: object | null = null;
  private lastHeading = 0;

  override shift(by: Readonly<Vec3>): void {
    this.lastPosition.add(by);
  }

  override detect(state: CameraState): void {
    if (!state.snapping && state.dt === 0) return;
    this.measure(state);
    this.takeOwnPart(state);
  }

  private measure({ target, dt, snapping }: CameraState): void {
    if (snapping) {
      this.velocity.set(0, 0, 0);
      this.steering = 0;
    } else if (target === this.lastTarget) {
      this.velocity.sub2(target.position, this.lastPosition).mulScalar(1 / dt);
      this.steering = target.steered ? angleBetween(this.lastHeading, target.predictedYaw) / dt : 0;
    }
    this.lastTarget = target;
    this.lastPosition.copy(target.position);
    this.lastHeading = target.predictedYaw;
  }

  /** A target that stands on a moving platform is standing. */
  private takeOwnPart({ target, orbit, look, dt, snapping }: CameraState): void {
    this.level.sub2(this.velocity, snapping ? Vec3.ZERO : this.ground.velocity);
    const moving = this.level.lengthSq() > STILL_SPEED ** 2 || Math.abs(this.steering) > STILL_STEERING;
    this.movingTime = moving ? dt : clamp(LONGEST_TICK - this.stillTime, 0, dt);
    this.stillTime = moving ? 0 : this.stillTime + dt;
    const { yaw, level } = target.frame.bearingOf(this.level);
    flatten(this.level, target.frame.up);
    this.speed = level;
    // By the yaw half-way through the frame, or the result would depend on the frame's length.
    const turn = look.yaw + (snapping ? 0 : orbit.turnRate * dt);
    this.away = level * Math.cos((yaw - orbit.yaw - turn / 2) * DEG_TO_RAD);
  }
}
