import type { Curve } from 'playcanvas';
import { clamp, lerp } from '../../math/scalar.ts';
import { ease } from '../easing.ts';
import type { ModeValues } from './values.ts';

/** Seconds over which the rate is measured. */
const INSTANT = 1e-5;

/** A blend from 0 to 1 and back. It is a function of time alone, and one that is interrupted keeps its speed. */
export class Weight {
  value = 0;
  /** Its mean over the last frame. */
  mean = 0;
  goal = 0;
  private from = 0;
  private time = 0;
  private duration = 0;
  private easing: ModeValues['easing'];
  private curve: Curve | null | undefined;
  /** The speed at which it was interrupted, and the seconds in which that dies away. */
  private rate = 0;
  private coasting = 0;

  get settled(): boolean {
    return this.time >= this.duration;
  }

  head(goal: number, seconds: number, { easing, blendCurve }: ModeValues): void {
    const rate = this.settled ? 0 : (this.at(this.time + INSTANT) - this.value) / INSTANT;
    this.from = this.value;
    this.goal = goal;
    this.time = 0;
    this.duration = seconds * Math.sqrt(Math.abs(goal - this.from));
    this.easing = easing;
    this.curve = blendCurve;
    this.rate = rate;
    // Short enough that it never coasts into either end.
    const room = rate > 0 ? 1 - this.from : this.from;
    this.coasting = rate === 0 ? 0 : Math.min(this.duration, (3 * room) / Math.abs(rate));
    if (this.settled) this.finish();
  }

  advance({ dt }: { readonly dt: number }): void {
    const before = (this.mean = this.value);
    if (this.settled) return;
    this.time += dt;
    if (this.time > this.duration - 1e-9) this.finish();
    else this.value = this.at(this.time);
    this.mean = (before + this.value) / 2;
  }

  finish(): void {
    this.time = this.duration;
    this.mean = this.value = this.goal;
  }

  private at(time: number): number {
    const share = ease(this.easing, this.curve, Math.min(1, time / this.duration));
    const coasted = time < this.coasting ? this.rate * time * (1 - time / this.coasting) ** 2 : 0;
    return clamp(lerp(this.from, this.goal, share) + coasted, 0, 1);
  }
}
