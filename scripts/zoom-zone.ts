import { zoneAttributes } from '../src/camera/volumes/zone.ts';
import { ZoneRuntime } from '../src/camera/volumes/zone-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Holds the camera's distance within a range while its subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class ZoomZone extends fathomScript('ZoomZone', zoneAttributes, ZoneRuntime) {
  static override scriptName = 'fathomZoomZone';
}
