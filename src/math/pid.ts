/** A PID controller. */
export class Pid {
  proportionalGain = 0;
  integralGain = 0;
  derivativeGain = 0;
  /** The rate, per second, at which the integral fades, so that it cannot wind up. */
  leak = 0;
  private integral = 0;

  /** Returns the output. `errorRate` is given and not derived, so that a jump in the goal gives no kick. */
  step(error: number, errorRate: number, dt: number): number {
    this.integral = (this.integral + error * dt) * Math.exp(-this.leak * dt);
    return (
      this.proportionalGain * error + this.integralGain * this.integral + this.derivativeGain * errorRate
    );
  }

  reset(): void {
    this.integral = 0;
  }
}
