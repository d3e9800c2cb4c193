import { fathomScript } from '../src/core/fathom-script.ts';
import { plantPatchAttributes } from '../src/water/plants/attributes.ts';
import { PlantPatchRuntime } from '../src/water/plants/patch-runtime.ts';

/**
 * Fills this entity's collision shape with sea grass, kelp, coral, grass or your own model, rooted on the solids below.
 * With no shape, it fills a circle 10 m across.
 */
export class PlantPatch extends fathomScript('PlantPatch', plantPatchAttributes, PlantPatchRuntime) {
  static override scriptName = 'fathomPlantPatch';

  /** How many plants have found a place. Fewer than `count` where little of the ground suits them. */
  get rooted(): number {
    return this.runtime?.bed.rooted ?? 0;
  }

  /** Whether plants are still taking root, which a large patch spreads over some frames. */
  get growing(): boolean {
    return this.runtime?.growing ?? false;
  }
}
