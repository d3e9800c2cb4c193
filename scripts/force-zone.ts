import { fathomScript } from '../src/core/fathom-script.ts';
import { forceZoneAttributes } from '../src/forces/attributes.ts';
import { ForceZoneRuntime } from '../src/forces/zone-runtime.ts';

/**
 * Launches whatever enters this entity's collision shape, or pushes whatever is inside it.
 * Fires `enter`, `leave` and `launch`, with the character's or the body's entity.
 */
export class ForceZone extends fathomScript('ForceZone', forceZoneAttributes, ForceZoneRuntime) {
  static override scriptName = 'fathomForceZone';
}
