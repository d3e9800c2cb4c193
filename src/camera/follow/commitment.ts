import { Vec3 } from 'playcanvas';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';
import { LONGEST_TICK, STILL_SPEED } from './motion.ts';

/** A run counts for nothing until the first of these seconds, and in full from the second. */
const COMMIT_FROM = 0.3;
const COMMIT_BY = 0.8;
/** How much faster than it grew a run is forgotten. */
const FORGETTING = 4;
/** Seconds over which the way made is compared with the way run: 0.7 of it in a right-angle turn, 0 to and fro. */
const MEMORY = 0.5;
const DITHERING = 0.45;
const PURPOSEFUL = 0.7;

/** Tells a run from short steps, pulsed or to and fro, which must not rock the view. */
export class Commitment implements Stage {
  /** Seconds of running, and of resting since. */
  private runTime = 0;
  private restTime = Infinity;
  private readonly meanVelocity = new Vec3();
  private meanSpeed = 0;

  run(state: CameraState): void {
    const { motion, dt, snapping } = state;
    if (!snapping && dt === 0) return;
    if (snapping) motion.commitment = this.runTime = 0;
    this.time(state);
    this.average(state);
    const straightness = this.meanSpeed > 0 ? this.meanVelocity.length() / this.meanSpeed : 1;
    const commitment =
      smoothstep(ramp(this.runTime, COMMIT_FROM, COMMIT_BY)) *
      smoothstep(ramp(straightness, DITHERING, PURPOSEFUL));
    motion.meanCommitment = (motion.commitment + commitment) / 2;
    motion.commitment = commitment;
  }

  private time({ subject, motion, dt, snapping }: CameraState): void {
    // A snap measures no motion, but its frame is part of a run that the subject is on.
    const moving = snapping ? subject.velocity.length() > STILL_SPEED : motion.speed > STILL_SPEED;
    const running = moving ? dt : clamp(LONGEST_TICK - this.restTime, 0, dt);
    this.restTime = moving ? 0 : this.restTime + dt;
    this.runTime = Math.max(0, Math.min(this.runTime + running, COMMIT_BY) - (dt - running) * FORGETTING);
  }

  private average({ motion, dt, snapping }: CameraState): void {
    const mean = this.meanVelocity;
    const share = snapping ? 1 : 1 - Math.exp(-dt / MEMORY);
    mean.x += (motion.level.x - mean.x) * share;
    mean.y += (motion.level.y - mean.y) * share;
    mean.z += (motion.level.z - mean.z) * share;
    this.meanSpeed += (motion.speed - this.meanSpeed) * share;
  }
}
