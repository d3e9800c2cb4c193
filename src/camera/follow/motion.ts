import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD } from '../../math/scalar.ts';
import { along } from '../../math/vector.ts';
import type { CameraState, Stage } from '../state.ts';

/** Below these, in metres and degrees a second, the subject counts as still. */
export const STILL_SPEED = 0.15;
const STILL_STEERING = 3;
/** A subject with a fixed step of its own may stand for this many seconds between two of them. */
export const LONGEST_TICK = 0.04;

const stretch = { distance: 0 };

/** Measures the subject's motion over the frame. */
export class MotionDetector implements Stage {
  private readonly lastPosition = new Vec3();
  /** Another controller may take the target over, with its origin elsewhere. That is no motion. */
  private lastSubject: object | null = null;
  private lastHeading = 0;

  run(state: CameraState): void {
    if (!state.snapping && state.dt === 0) return;
    this.measure(state);
    this.takeOwnPart(state);
  }

  private measure({ subject, motion, dt, snapping }: CameraState): void {
    if (snapping) {
      motion.velocity.set(0, 0, 0);
      motion.steering = 0;
    } else if (subject === this.lastSubject) {
      motion.velocity.sub2(subject.position, this.lastPosition).mulScalar(1 / dt);
      motion.steering = subject.steered ? angleBetween(this.lastHeading, subject.predictedYaw) / dt : 0;
    }
    this.lastSubject = subject;
    this.lastPosition.copy(subject.position);
    this.lastHeading = subject.predictedYaw;
  }

  /** A subject that stands on a moving platform is standing. */
  private takeOwnPart({ subject, motion, ground, orbit, look, dt, snapping }: CameraState): void {
    motion.level.sub2(motion.velocity, snapping ? Vec3.ZERO : ground.velocity);
    const moving = motion.level.lengthSq() > STILL_SPEED ** 2 || Math.abs(motion.steering) > STILL_STEERING;
    motion.movingTime = moving ? dt : clamp(LONGEST_TICK - motion.stillTime, 0, dt);
    motion.stillTime = moving ? 0 : motion.stillTime + dt;
    const { yaw, level, rise } = subject.frame.bearingOf(motion.level);
    stretch.distance = -rise;
    along(motion.level, subject.frame.up, stretch, motion.level);
    motion.speed = level;
    // By the yaw half-way through the frame, or the result would depend on the frame's length.
    const turn = look.yaw + (snapping ? 0 : orbit.turnRate * dt);
    motion.away = level * Math.cos((yaw - orbit.yaw - turn / 2) * DEG_TO_RAD);
  }
}
