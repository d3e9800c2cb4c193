import type { DiverState } from './state.ts';

/** Kicks a second. */
export const RESTING_BEAT = 0.35;
export const SWIMMING_BEAT = 1.25;
export const BOOSTING_BEAT = 2;
/** With less effort than this the diver only sculls. */
const LEAST_EFFORT = 0.1;

/** Keeps the beat of the legs, and announces each stroke. */
export class StrokeTimer {
  /** The share of a stroke that is left before the next. */
  private left = 0;

  step({ effort, boost, flip, mode, events }: DiverState, dt: number): void {
    const kicking = effort >= LEAST_EFFORT && !flip.active && (mode === 'swimming' || mode === 'floating');
    if (kicking && this.left <= 0) {
      this.left += 1;
      events.push(['stroke', effort]);
    }
    if (this.left <= 0) return;
    if (boost.active) this.left -= dt * BOOSTING_BEAT;
    else if (kicking) this.left -= dt * (RESTING_BEAT + (SWIMMING_BEAT - RESTING_BEAT) * effort);
    else this.left -= dt * SWIMMING_BEAT;
  }
}
