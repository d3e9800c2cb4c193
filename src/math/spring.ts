import { Vec3 } from 'playcanvas';

/** A frame, or a fixed step. */
interface Step {
  readonly dt: number;
}

/**
 * A critically damped spring, solved exactly, so that its path does not depend on the frame rate.
 * `lag` is how many seconds it trails a steadily moving goal; it covers 90% of a step in twice that.
 */
export class Spring {
  value = 0;
  velocity = 0;
  /** Where the goal was at the end of the last step. */
  goal = 0;
  private lastGoal = 0;
  private lag = 0;

  constructor(value = 0) {
    this.value = this.goal = value;
  }

  reset(value: number): void {
    this.value = this.goal = value;
    this.velocity = 0;
  }

  /** Advances toward a goal that moved evenly, during the step, from where it last was. */
  follow(goal: number, lag: number, step: Step): void {
    if (step.dt <= 0) return;
    this.lastGoal = this.goal;
    this.goal = goal;
    this.lag = lag;
    this.advance(step);
  }

  private advance({ dt }: Step): void {
    const { goal, lastGoal, lag } = this;
    const drift = (goal - lastGoal) / dt;
    if (lag > 0) {
      const omega = 2 / lag;
      const decay = Math.exp(-omega * dt);
      const offset = this.value - lastGoal + drift * lag;
      const rush = this.velocity - drift + omega * offset;
      this.value = goal - drift * lag + (offset + rush * dt) * decay;
      this.velocity = drift + (this.velocity - drift - omega * rush * dt) * decay;
    } else {
      this.value = goal;
      this.velocity = drift;
    }
  }

  /** Stops the spring dead at a bound that it has passed. */
  confine(least: number, most: number): void {
    if (this.value < least || this.value > most) this.velocity = 0;
    this.value = Math.min(Math.max(this.value, least), most);
  }

  /** Moves the spring and its goal together, leaving the motion as it is. */
  shift(by: number): void {
    this.value += by;
    this.goal += by;
  }
}

/** A `Spring` on each axis. */
export class VectorSpring {
  readonly value = new Vec3();
  readonly velocity = new Vec3();
  private readonly x = new Spring();
  private readonly y = new Spring();
  private readonly z = new Spring();

  reset(value: Readonly<Vec3>): void {
    this.x.reset(value.x);
    this.y.reset(value.y);
    this.z.reset(value.z);
    this.publish();
  }

  /** Advances toward a goal that stood still for the whole step, as a setting or a pressed key does. */
  approach(goal: Readonly<Vec3>, lag: number, step: Step): void {
    this.x.goal = goal.x;
    this.y.goal = goal.y;
    this.z.goal = goal.z;
    this.x.follow(goal.x, lag, step);
    this.y.follow(goal.y, lag, step);
    this.z.follow(goal.z, lag, step);
    this.publish();
  }

  private publish(): void {
    this.value.set(this.x.value, this.y.value, this.z.value);
    this.velocity.set(this.x.velocity, this.y.velocity, this.z.velocity);
  }
}
