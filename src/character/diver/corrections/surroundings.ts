import { CreatureSearch } from '../../../core/records/creatures.ts';
import type { Diver } from '../diver.ts';
import type { Correction } from './correction.ts';

const search = new CreatureSearch();

/** Slows her near a creature, which gives the player time to look at it, or to grab it. */
export class Linger implements Correction {
  apply(diver: Diver): void {
    const { creatureSlowing, creatureDistance } = diver.settings.corrections;
    diver.pace = 1;
    if (creatureSlowing === 0 || diver.input.swim === 0) return;
    search.point.copy(diver.mover.position);
    search.distance = creatureDistance;
    diver.world.creatures.findNearest(search);
    const nearness = Math.min(1, 1 - search.distance / creatureDistance);
    diver.pace = 1 - creatureSlowing * nearness * nearness * (3 - 2 * nearness);
  }
}
