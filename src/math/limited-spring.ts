import { clamp } from './scalar.ts';

const SLICE = 1 / 240;
/** Of a longer step, only this much is played. */
const LONGEST_STEP = 0.25;
/** Braking is planned with this share of the acceleration, to leave some for correcting. */
const BRAKING = 0.7;

/** How fast all the springs that act on one value are changing it in this frame. */
export class Pace {
  velocity = 0;
  acceleration = 0;

  clear(): void {
    this.velocity = this.acceleration = 0;
  }
}

/** A critically damped spring that never exceeds a speed or an acceleration, and brakes in time. */
export class LimitedSpring {
  value = 0;
  velocity = 0;
  /** Where the goal was last given, and where it was at the end of the last step that took time. */
  goal = 0;
  private lastGoal = 0;

  /** What earlier springs have added to `shared` counts against this one's limits. */
  constructor(private readonly shared: Pace) {}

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
    const { shared, velocity } = this;
    const fastestUp = Math.max(0, maxSpeed - Math.max(0, shared.velocity));
    const fastestDown = Math.max(0, maxSpeed + Math.min(0, shared.velocity));
    const hardestUp = Math.max(0, maxAcceleration - Math.max(0, shared.acceleration));
    const hardestDown = Math.max(0, maxAcceleration + Math.min(0, shared.acceleration));
    for (let i = 0; i < slices; i++) {
      const now = this.lastGoal + ((goal - this.lastGoal) * (i + 0.5)) / slices;
      const gap = now - (this.value + (this.velocity * slice) / 2);
      const limit = Math.sqrt(2 * BRAKING * maxAcceleration * Math.abs(gap));
      const wanted = clamp(gap / steadyLag, -Math.min(fastestDown, limit), Math.min(fastestUp, limit));
      const gain =
        clamp(((wanted - this.velocity) * 4) / (steadyLag + 2 * slice), -hardestDown, hardestUp) * slice;
      this.value += (this.velocity + gain / 2) * slice;
      this.velocity += gain;
    }
    this.lastGoal = this.goal;
    shared.velocity += this.velocity;
    shared.acceleration += (this.velocity - velocity) / time;
  }
}
