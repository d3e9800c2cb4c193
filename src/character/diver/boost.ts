import { clamp } from '../../math/scalar.ts';
import type { DiverSettings } from './attributes.ts';
import type { DiverEvents } from './events.ts';
import type { Presses, SwimInput, TimedInput } from './input.ts';

interface Booster {
  readonly settings: DiverSettings;
  readonly input: SwimInput;
  readonly presses: Presses;
  readonly timed: TimedInput;
  readonly events: DiverEvents;
}

/** A press gives a burst of speed, which lasts for as long as it is held. Presses in rhythm build a chain. */
export class Boost {
  active = false;
  /** How much of this step is boosted: usually 0 or 1, and beyond those to make up for a late change. */
  power = 0;
  /** The last boost's place in its chain, from 1. */
  private chain = 1;
  private age = Infinity;
  private held = false;

  /** Its place in the chain, or 0 when there is no boost. */
  get level(): number {
    return this.active ? this.chain : 0;
  }

  step({ settings, input, presses, timed, events }: Booster, inWater: boolean, dt: number): void {
    const { boostTime, chainDelay, chainWindow, chainLength } = settings.stroke;
    const late = timed.boostLateness;
    const lastPower = clamp(this.power, 0, 1);
    if (presses.boost && inWater) {
      const gap = this.age - late * dt;
      const inRhythm = gap >= chainDelay && gap <= chainDelay + chainWindow;
      this.chain = inRhythm ? Math.min(this.chain + 1, chainLength) : 1;
      this.age = late * dt;
      events.push(['boost', this.chain]);
    }
    if (this.age > Math.max(boostTime, chainDelay + chainWindow)) this.chain = 1;

    // One tap lasts `boostTime`, which may end part of the way through a step.
    const tapped = clamp((boostTime - this.age) / dt, 0, 1);
    this.power = input.boost || (presses.boost && inWater) ? 1 : tapped;
    this.active = inWater && this.power > 1e-6;
    if (input.boost !== this.held) this.power += (this.power - lastPower) * late;
    this.held = input.boost;

    // A leap does not break the chain: the rhythm waits for the diver to come down.
    if (!inWater) return;
    const ready = this.age < chainDelay && this.age + dt >= chainDelay;
    if (ready && chainLength > 1) events.push(['boostready']);
    this.age += dt;
  }
}
