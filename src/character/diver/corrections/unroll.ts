import { Vec3 } from 'playcanvas';
import { Pid } from '../../../math/pid.ts';
import { clamp, RAD_TO_DEG } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';

/** With these gains the twist is 90% done in about this many of its time constants. */
const NINETY_PERCENT = 3.7;
/** The integral pushes harder the longer the diver is over, and leaks so that it is spent before the end. */
const PERSISTENCE = 0.6;
const LEAK = 2;
const DAMPING = 2.3;

const twist = new Vec3();

/** Twists the diver belly-down about its own length. In a held loop it only keeps the shoulders level. */
export class Unroll {
  private readonly pid = new Pid();
  private degreesPerSecond = 0;

  apply(diver: DiverState, dt: number): void {
    const { aim, settings } = diver;
    const { pid } = this;
    const omega = NINETY_PERCENT / settings.corrections.unrollTime;
    pid.proportionalGain = omega * omega;
    pid.integralGain = PERSISTENCE * omega * omega * omega;
    pid.derivativeGain = DAMPING * omega;
    pid.leak = LEAK * omega;

    let error = -aim.roll;
    if (diver.pitching) error = Math.asin(clamp(aim.tilt, -1, 1)) * RAD_TO_DEG * (aim.upright < 0 ? 1 : -1);
    this.degreesPerSecond += pid.step(error, -this.degreesPerSecond, dt) * dt;
    aim.turn(twist.set(0, 0, this.degreesPerSecond * dt));
  }

  reset(): void {
    this.pid.reset();
    this.degreesPerSecond = 0;
  }
}
