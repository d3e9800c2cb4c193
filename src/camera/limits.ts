import { angleBetween, clamp } from '../math/scalar.ts';
import type { LimitSettings } from './shared-attributes.ts';

export function limitsYaw(limits: LimitSettings): boolean {
  return limits.maxYaw - limits.minYaw < 360;
}

/** The nearest yaw that the limits allow. Within limits it is counted from their middle, so it never wraps. */
export function limitYaw(yaw: number, limits: LimitSettings): number {
  if (!limitsYaw(limits)) return yaw;
  const middle = (limits.minYaw + limits.maxYaw) / 2;
  return clamp(middle + angleBetween(middle, yaw), limits.minYaw, limits.maxYaw);
}

export function limitPitch(pitch: number, limits: LimitSettings): number {
  return clamp(pitch, limits.minPitch, limits.maxPitch);
}
