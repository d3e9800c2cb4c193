import { FathomScript } from '../src/core/fathom-script.ts';
import { TwistZoneRuntime, type TwistZoneSettings } from '../src/camera/twist/twist-zone-runtime.ts';

/**
 * Makes this entity's Y axis up for any character or camera subject that enters its collision shape.
 * Fires `enter` and `leave`, with that entity.
 */
export class TwistZone extends FathomScript<TwistZoneSettings, TwistZoneRuntime> {
  static override scriptName = 'fathomTwistZone';

  /**
   * Seconds that the world takes to turn. Higher is gentler; 0 cuts.
   * @attribute
   * @range [0, 10]
   */
  duration = 1.5;

  /**
   * Turns back on leaving the zone. Off, the new up stays until something else changes it.
   * @attribute
   */
  restore = false;

  /**
   * Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  protected runtimeClass(): typeof TwistZoneRuntime {
    return TwistZoneRuntime;
  }
}
