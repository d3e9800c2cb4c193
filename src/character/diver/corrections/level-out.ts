import { clamp } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';

/** A critically damped spring covers 90% of a step in this many of its time constants. */
const NINETY_PERCENT = 3.89;
/** Just short of the vertical, so that there is still a heading. */
const STRAIGHT = 89;
/** Seconds in which most of the angle to it is closed. */
const VERTICAL_LAG = 0.35;
/** The hold fades in over this outer share of the angle. */
const SOFT_EDGE = 0.3;

/** Straightens a climb or a dive that is nearly vertical, and holds it. Returns how firmly, from 0 to 1. */
export function holdVertical(diver: DiverState, dt: number): number {
  const { aim } = diver;
  const { verticalAngle } = diver.settings.corrections;
  const inside = verticalAngle - Math.abs(90 - Math.abs(aim.pitch));
  if (!(inside > 0) || !diver.driven || diver.pitching) return 0;
  const hold = Math.min(1, inside / (SOFT_EDGE * verticalAngle));
  const share = (1 - Math.exp(-dt / VERTICAL_LAG)) * hold * diver.effort;
  aim.pitch += (Math.sign(aim.pitch) * STRAIGHT - aim.pitch) * share;
  aim.applyAngles();
  return hold;
}

/** Eases the nose back to the horizon, and never changes the heading. */
export class LevelOut {
  private degreesPerSecond = 0;

  apply(diver: DiverState, verticalHold: number, dt: number): void {
    const { aim, effort } = diver;
    const { levelTime, swimLevelTime } = diver.settings.corrections;
    const atRest = levelTime > 0 ? NINETY_PERCENT / levelTime : 0;
    const underWay = swimLevelTime > 0 ? NINETY_PERCENT / swimLevelTime : 0;
    const omega = atRest + (underWay * (1 - verticalHold) - atRest) * effort;
    if (diver.pitching || omega === 0) return this.reset();

    // A spring that softens in mid-swing would overshoot with the speed that it had.
    const fastest = omega * Math.abs(aim.pitch);
    const rate = clamp(this.degreesPerSecond, -fastest, fastest);
    const rush = rate + omega * aim.pitch;
    const decay = Math.exp(-omega * dt);
    this.degreesPerSecond = (rate - omega * rush * dt) * decay;
    aim.pitch = (aim.pitch + rush * dt) * decay;
    aim.applyAngles();
  }

  reset(): void {
    this.degreesPerSecond = 0;
  }
}
