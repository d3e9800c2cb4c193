import { angleBetween } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { WIDEST_FOV } from '../lens.ts';
import type { CameraState, Stage } from '../state.ts';
import type { LockTarget } from './lock-target.ts';

const LAG = 0.3;
const WIDENING_LAG = 0.15;
const NARROWING_LAG = 0.6;
/** The view has come round to a new target within this many degrees, or else after this many seconds. */
const ARRIVED = 20;
const LONGEST_TURN = 2;

/** What the camera is locked on to, and the view that this asks for. */
export class LockOn {
  target: LockTarget | null = null;
  /** The view keeps its heading, for want of a target or because it is the subject's eyes. */
  strafing = false;
  /** The view is still turning to a new target, which it need not back off to show meanwhile. */
  arriving = false;
  yaw = 0;
  pitch = 0;
  /** How far the eye rises for each metre of distance, the factor on that, and degrees more field of view. */
  slant = 0;
  stretch = 1;
  widening = 0;
}

/** A lock takes the view from the player, and strafing takes it from following. */
export class LockDetector implements Stage {
  run(state: CameraState): void {
    const { target, strafing } = state.lockOn;
    if (target) state.lock = 1;
    if (strafing && !state.subject.steered) state.following = 0;
  }
}

/** Keeps both the subject and the locked target on screen. */
export class LockFraming implements Stage {
  private readonly slant = new Spring();
  private readonly stretch = new Spring(1);
  private readonly widening = new Spring();
  private wasLocked = false;
  private target: LockTarget | null = null;
  private age = 0;

  run(state: CameraState): void {
    const { lockOn, orbit, wishes } = state;
    this.age += state.dt;
    if (lockOn.target !== this.target) {
      this.target = lockOn.target;
      this.age = 0;
      lockOn.arriving = true;
    }
    if (!lockOn.target && !this.wasLocked) {
      lockOn.yaw = orbit.yaw;
      return;
    }
    lockOn.slant = lockOn.widening = 0;
    lockOn.stretch = 1;
    if (lockOn.target) {
      lockOn.target.frame(state, lockOn);
      const yaw = wishes.yaw.add(Number.MAX_VALUE);
      const pitch = wishes.pitch.add(Number.MAX_VALUE);
      yaw.value = angleBetween(orbit.yaw, lockOn.yaw);
      lockOn.arriving &&= Math.abs(yaw.value) > ARRIVED && this.age < LONGEST_TURN;
      pitch.value = lockOn.pitch;
      yaw.weight = pitch.weight = 1;
    } else lockOn.yaw = orbit.yaw;

    const slant = state.follow(this.slant, lockOn.slant, LAG);
    const stretch = state.follow(this.stretch, lockOn.stretch, LAG);
    const lag = lockOn.widening > this.widening.value ? WIDENING_LAG : NARROWING_LAG;
    const widening = state.follow(this.widening, lockOn.widening, lag);
    orbit.distance *= stretch;
    orbit.rise += slant * orbit.distance;
    orbit.fov = Math.min(orbit.fov + widening, WIDEST_FOV);
    state.lens.measure(orbit);
    this.wasLocked = !!lockOn.target || Math.abs(slant) + Math.abs(stretch - 1) + Math.abs(widening) > 1e-6;
  }
}
