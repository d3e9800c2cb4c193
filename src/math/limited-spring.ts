import { clamp } from './scalar.ts';

const SLICE = 1 / 240;
/** Of a longer step, only this much is played. */
const LONGEST_STEP = 0.25;
/** Braking is planned with this share of the acceleration, to leave some for correcting. */
const BRAKING = 0.7;

/** A critically damped spring that never exceeds a speed or an acceleration, and brakes in time. */
export class LimitedSpring {
  value = 0;
  velocity = 0;
  /** Where the goal was last given, and where it was at the end of the last step that took time. */
  goal = 0;
  private lastGoal = 0;

  reset(value: number): void {
    this.value = this.goal = this.lastGoal = value;
    this.velocity = 0;
  }

  /** Advances toward a goal that moved evenly. It takes at least `spinUp` seconds to reach `maxSpeed`. */
  follow(goal: number, lag: number, maxSpeed: number, spinUp: number, { dt }: { readonly dt: number }): void {
    this.goal = goal;
    if (dt <= 0) return;
    const time = Math.min(dt, LONGEST_STEP);
    const slices = Math.ceil(time / SLICE - 1e-6);
    const slice = time / slices;
    const steadyLag = Math.max(lag, 8 * SLICE);
    const maxAcceleration = maxSpeed / spinUp;
    for (let i = 0; i < slices; i++) {
      const now = this.lastGoal + ((goal - this.lastGoal) * (i + 0.5)) / slices;
      const gap = now - (this.value + (this.velocity * slice) / 2);
      const limit = Math.min(maxSpeed, Math.sqrt(2 * BRAKING * maxAcceleration * Math.abs(gap)));
      const push = ((clamp(gap / steadyLag, -limit, limit) - this.velocity) * 4) / (steadyLag + 2 * slice);
      const gain = clamp(push, -maxAcceleration, maxAcceleration) * slice;
      this.value += (this.velocity + gain / 2) * slice;
      this.velocity += gain;
    }
    this.lastGoal = this.goal;
  }
}
