import type { WalkerSettings } from './attributes.ts';

/** Keeps rounding from deciding whether a time that is a whole number of steps has run out. */
const ROUNDING = 1e-6;

/** Decides when a press becomes a jump, forgiving one that comes a little early or late. */
export class Jump {
  /** The walker is still going up from a jump, so letting go cuts it short. */
  rising = false;
  /** Metres a second upward that the ground gave it as it left. A jump comes on top, and is cut down to this. */
  groundRise = 0;
  /** Seconds since the press, and since the walker could last push off. */
  pressAge = Infinity;
  /** The jumps made in the air since it last stood. */
  inAir = 0;
  private airTime = Infinity;

  press(): void {
    this.pressAge = 0;
  }

  /** Returns whether the walker takes off in this step. */
  step(grounded: boolean, { jumpHeight, jumping }: WalkerSettings, dt: number): boolean {
    this.airTime = grounded ? 0 : this.airTime + dt;
    const wanted = this.pressAge <= jumping.bufferTime + ROUNDING;
    const late = this.airTime > jumping.coyoteTime + ROUNDING;
    const spare = this.pressAge === 0 && this.inAir < jumping.airJumps;
    this.pressAge += dt;
    if (grounded) this.inAir = 0;
    if (!wanted || jumpHeight === 0 || (late && !spare)) return false;
    if (late) this.inAir++;
    this.forget();
    return (this.rising = true);
  }

  forget(): void {
    this.pressAge = this.airTime = Infinity;
    this.rising = false;
  }
}
