import type { Curve } from 'playcanvas';
import { smoothstep } from '../math/scalar.ts';

export const EASINGS = ['smooth', 'easeIn', 'easeOut', 'linear', 'custom'] as const;

/** Most of the way in half the time, but from rest and to rest. */
const brisk = (time: number): number => 1 - (1 - time) ** 4 * (1 + 4 * time);

/** The share of a blend that is done at a share of its time. */
export function ease(easing: string | undefined, curve: Curve | null | undefined, time: number): number {
  if (easing === 'linear') return time;
  if (easing === 'easeOut') return brisk(time);
  if (easing === 'easeIn') return 1 - brisk(1 - time);
  if (easing !== 'custom' || !curve || !(curve.length > 1)) return smoothstep(time);
  // The Editor gives an untouched curve a flat line, which could never arrive.
  const start = curve.value(0);
  const span = curve.value(1) - start;
  return Math.abs(span) > 1e-3 ? (curve.value(time) - start) / span : smoothstep(time);
}
