// Where the water's surface begins and ends for the diver. Depths are of its centre, in radii.
import type { DiverState } from '../state.ts';

export const FLOAT_DEPTH = 0.2;
/** Shallower than the first it has surfaced, and deeper than the second it has dived. */
export const SURFACED = 0.6;
export const SUBMERGED = 1.4;
/** The sine of the flattest climb that makes a leap. */
const FLATTEST_LEAP = 0.2;
/** Seconds in which it would reach a surface that holds it under. */
const BRAKING_TIME = 0.1;

/** The water has gone from round the diver: it has left by its side, or was put in the air. */
export function isDry({ water, mover }: DiverState): boolean {
  return water.depth < -Math.max(1.5 * mover.radius, 0.5);
}

export function canBreach({ mover, settings }: DiverState): boolean {
  const speed = mover.velocity.length();
  return speed >= settings.moves.breachSpeed && mover.velocity.y > FLATTEST_LEAP * speed;
}

/** The player takes the diver down, or it swims down with its nose still low. */
export function isDiving({ input, aim, effort, pitching }: DiverState): boolean {
  return (pitching && input.pitch < 0) || (aim.pitch < -10 && effort > 0);
}

/** Makes the surface a soft ceiling. */
export function stayUnder({ water, mover }: DiverState): void {
  const room = water.depth - SURFACED * mover.radius;
  if (room > -Infinity) mover.velocity.y = Math.min(mover.velocity.y, Math.max(-1, room / BRAKING_TIME));
}
