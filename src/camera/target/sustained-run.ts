import { Vec3 } from 'playcanvas';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { LONGEST_TICK, Motion, STILL_SPEED } from './motion.ts';

/** A run counts for nothing until the first of these seconds, and in full from the second. */
const COUNTS_FROM = 0.3;
const COUNTS_BY = 0.8;
/** How much faster than it grew a run is forgotten. */
const FORGETTING = 4;
/** Seconds over which the way made is compared with the way run: 0.7 of it in a right-angle turn, 0 to and fro. */
const MEMORY = 0.5;
const DITHERING = 0.45;
const PURPOSEFUL = 0.7;

/** Tells a run from short steps, pulsed or to and fro, which must not rock the view. */
export class SustainedRun extends Behaviour {
  /** From 0 to 1 as a run goes on: at the end of the frame, and its mean over the frame. */
  weight = 0;
  meanWeight = 0;
  private readonly motion = this.use(Motion);
  /** Seconds of running, and of resting since. */
  private runTime = 0;
  private restTime = Infinity;
  private readonly meanVelocity = new Vec3();
  private meanSpeed = 0;

  override detect(state: CameraState): void {
    const { dt, snapping } = state;
    if (!snapping && dt === 0) return;
    if (snapping) this.weight = this.runTime = 0;
    this.time(state);
    const share = snapping ? 1 : 1 - Math.exp(-dt / MEMORY);
    const { meanVelocity: mean, motion } = this;
    mean.x += (motion.level.x - mean.x) * share;
    mean.y += (motion.level.y - mean.y) * share;
    mean.z += (motion.level.z - mean.z) * share;
    this.meanSpeed += (motion.speed - this.meanSpeed) * share;
    const straightness = this.meanSpeed > 0 ? this.meanVelocity.length() / this.meanSpeed : 1;
    const weight =
      smoothstep(ramp(this.runTime, COUNTS_FROM, COUNTS_BY)) *
      smoothstep(ramp(straightness, DITHERING, PURPOSEFUL));
    this.meanWeight = (this.weight + weight) / 2;
    this.weight = weight;
  }

  private time({ target, dt, snapping }: CameraState): void {
    // A snap measures no motion, but its frame is part of a run that the target is on.
    const moving = (snapping ? target.velocity.length() : this.motion.speed) > STILL_SPEED;
    const running = moving ? dt : clamp(LONGEST_TICK - this.restTime, 0, dt);
    this.restTime = moving ? 0 : this.restTime + dt;
    this.runTime = Math.max(0, Math.min(this.runTime + running, COUNTS_BY) - (dt - running) * FORGETTING);
  }
}
