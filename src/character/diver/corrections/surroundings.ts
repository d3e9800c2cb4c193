import { CreatureSearch } from '../../../core/records/creatures.ts';
import type { DiverState } from '../state.ts';

const search = new CreatureSearch();

/** Gives the player time to look at a creature, or to grab it. */
export function slowNearCreatures(diver: DiverState): void {
  const { creatureSlowing, creatureDistance } = diver.settings.corrections;
  diver.speedScale = 1;
  if (creatureSlowing === 0 || diver.input.swim === 0) return;
  search.point.copy(diver.mover.position);
  search.distance = creatureDistance;
  diver.world.creatures.findNearest(search);
  const nearness = Math.min(1, 1 - search.distance / creatureDistance);
  diver.speedScale = 1 - creatureSlowing * nearness * nearness * (3 - 2 * nearness);
}

/** The diver takes up the water's speed as slowly as it loses its own in a glide. */
export function followCurrent({ flow, water, pushed, settings }: DiverState): void {
  // Afloat, its centre bobs in and out of the water, and the rest of it is still in.
  const { current } = water.depth > 0 || !water.body ? water : water.body;
  flow.add2(current, pushed.flow).mulScalar(settings.corrections.currentShare);
}
