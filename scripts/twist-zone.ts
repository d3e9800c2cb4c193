import { fathomScript } from '../src/core/fathom-script.ts';
import { TwistZoneRuntime, twistZoneAttributes } from '../src/camera/twist/twist-zone-runtime.ts';

/**
 * Makes this entity's Y axis up for any character or camera subject that enters its collision shape.
 * Fires `enter` and `leave`, with the visitor's entity.
 */
export class TwistZone extends fathomScript('TwistZone', twistZoneAttributes, TwistZoneRuntime) {
  static override scriptName = 'fathomTwistZone';
}
