import { Fish } from './layout.ts';
import type { FishStore } from './simulation.ts';

const VECTORS = [Fish.X, Fish.HeadingX, Fish.LastX, Fish.LastHeadingX];

/** What a fish takes from one simulation to the other. The rest is worked out again in a step or two. */
export const VITALS = [Fish.Health, Fish.Presence];
export const MOTION = [
  ...VECTORS.flatMap((slot) => [slot, slot + 1, slot + 2]),
  ...[Fish.Speed, Fish.YawRate, Fish.PitchRate, Fish.Phase, Fish.Effort, Fish.Wander, Fish.Size, Fish.Fear],
];

export function handOver(from: FishStore, to: FishStore, slots: readonly Fish[]): void {
  const count = Math.min(from.count, to.count);
  for (let index = 0; index < count; index++)
    for (const slot of slots) to.set(index, slot, from.get(index, slot));
}
