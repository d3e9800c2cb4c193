import { AmbienceZoneRuntime, weightOf } from '../src/ambience/zone-runtime.ts';
import { ambienceZoneAttributes } from '../src/ambience/attributes.ts';
import { migrateZone } from '../src/ambience/migrations.ts';
import { applyAutomatic } from '../src/core/attributes/automatic.ts';
import type { Values } from '../src/core/attributes/declare.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Blends in fog, light, exposure and a looping sound while the camera is in this entity's collision shape, or everywhere
 * if it has none. Fires `enter` and `leave`, with the camera's entity, as that comes inside both the shape and the
 * medium, or leaves either.
 */
export class AmbienceZone extends fathomScript('AmbienceZone', ambienceZoneAttributes, AmbienceZoneRuntime) {
  static override scriptName = 'fathomAmbienceZone';

  /** How much of the zone applies to the camera now, from 0 to `strength`. Other zones may still cover it. */
  get weight(): number {
    return weightOf(this);
  }

  protected override migrate(stored: Readonly<Values>): void {
    applyAutomatic(this as unknown as Values, stored, migrateZone(stored));
  }
}
