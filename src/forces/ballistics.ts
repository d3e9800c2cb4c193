import type { Vec3 } from 'playcanvas';
import { FIXED_STEP } from '../core/scheduler.ts';

/** For what does not fall, so that a height still stands for a speed. */
export const EARTH_GRAVITY = 9.81;

export const speedToRise = (height: number, gravity: number): number => Math.sqrt(2 * gravity * height);

/**
 * Turns `way`, from a start to an end, into the velocity of an arc that rises `height` over the higher of the two.
 * Returns its seconds. They are a whole number of steps, or a fast flight would slide on for the rest of its last.
 */
export function aimArc(way: Vec3, up: Readonly<Vec3>, height: number, gravity: number): number {
  const rise = way.dot(up);
  const top = Math.max(rise, 0) + height;
  const exact = (speedToRise(top, gravity) + speedToRise(top - rise, gravity)) / gravity;
  const time = Math.ceil(exact / FIXED_STEP) * FIXED_STEP;
  way.divScalar(time).addScaled(up, (gravity * time) / 2);
  return time;
}
