export const DEG_TO_RAD = Math.PI / 180;
export const RAD_TO_DEG = 180 / Math.PI;

export function clamp(value: number, min: number, max: number): number {
  // Not a conditional: V8 would box the number in order to choose between it and a constant.
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Where `value` lies between `from` (0) and `to` (1), clamped. An empty span is a step. */
export function ramp(value: number, from: number, to: number): number {
  if (from === to) return value >= to ? 1 : 0;
  return clamp((value - from) / (to - from), 0, 1);
}

/** Eases 0..1 with no slope at either end. */
export function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Eases 0..1 with neither slope nor curvature at either end. */
export function smootherstep(share: number): number {
  return share * share * share * (share * (6 * share - 15) + 10);
}

/** The same angle within -180..180 degrees. */
export function wrapAngle(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

/** The short turn from one angle to another, in degrees. */
export function angleBetween(from: number, to: number): number {
  return wrapAngle(to - from);
}

/** Passes values within half of `limit` unchanged, and bends larger ones smoothly so that they never reach it. */
export function softLimit(value: number, limit: number): number {
  const knee = limit / 2;
  const excess = Math.abs(value) - knee;
  return excess <= 0 ? value : Math.sign(value) * (knee + knee * Math.tanh(excess / knee));
}

/** The value that `softLimit` bends to this one, or nearly to the limit. */
export function beforeSoftLimit(value: number, limit: number): number {
  const knee = limit / 2;
  const excess = Math.min(Math.abs(value) / knee - 1, 0.99);
  return excess <= 0 ? value : Math.sign(value) * knee * (1 + Math.atanh(excess));
}
