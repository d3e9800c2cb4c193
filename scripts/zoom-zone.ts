import type { ZoneSettings } from '../src/camera/volumes/zone.ts';
import { ZoneRuntime } from '../src/camera/volumes/zone-runtime.ts';
import { FathomScript } from '../src/core/fathom-script.ts';

/**
 * Holds the camera's distance within a range while its subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class ZoomZone extends FathomScript<ZoneSettings, ZoneRuntime> {
  static override scriptName = 'fathomZoomZone';

  /**
   * The nearest that the camera stays, in metres. Raise it to open up a wide space. Walls still push it closer.
   * @attribute
   * @range [0, 50]
   */
  minDistance = 0;

  /**
   * The farthest that the camera goes, in metres. Lower it for a tight space; higher lets it out.
   * @attribute
   * @range [0.5, 50]
   */
  maxDistance = 3;

  /**
   * Metres outside the shape over which the effect fades away. Higher makes a softer edge.
   * @attribute
   * @range [0, 20]
   */
  blendDistance = 1.5;

  /**
   * How far the distance is brought into the range. Higher holds it more firmly; 1 is all the way.
   * @attribute
   * @range [0, 1]
   */
  strength = 1;

  /**
   * Where volumes overlap, a higher priority wins and equal ones mix.
   * @attribute
   * @step 1
   */
  priority = 0;

  /**
   * Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  protected runtimeClass(): typeof ZoneRuntime {
    return ZoneRuntime;
  }
}
