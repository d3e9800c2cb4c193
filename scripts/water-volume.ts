import { Vec3 } from 'playcanvas';
import { FathomScript } from '../src/core/fathom-script.ts';
import { WaterRuntime } from '../src/water/water-runtime.ts';
import type { WaterSettings } from '../src/water/settings.ts';
import { WaterSurface } from './groups/water-surface.ts';
import { WaterTide } from './groups/water-tide.ts';
import { WaterUnderwater } from './groups/water-underwater.ts';
import { WaterWaves } from './groups/water-waves.ts';

/**
 * Fills this entity's box or cylinder with water; with no collision shape, it is a sea at the entity's height.
 * Fires `enter` and `leave` with a character's entity, and `cameraenter` and `cameraleave` with a camera's.
 */
export class WaterVolume extends FathomScript<WaterSettings, WaterRuntime> {
  static override scriptName = 'fathomWaterVolume';

  /**
   * Metres a second that the water flows, along the entity's own axes. Higher carries the diver faster.
   * @attribute
   */
  current = new Vec3(0, 0, 0);

  /**
   * Draws the surface. Switch it off if the game draws its own water.
   * @attribute
   */
  drawSurface = true;

  /**
   * The waves on the surface.
   * @attribute
   * @type {WaterWaves}
   */
  waves: Partial<WaterWaves> = new WaterWaves();

  /**
   * The slow rise and fall of the whole surface.
   * @attribute
   * @type {WaterTide}
   */
  tide: Partial<WaterTide> = new WaterTide();

  /**
   * How the surface is drawn.
   * @attribute
   * @type {WaterSurface}
   */
  surface: Partial<WaterSurface> = new WaterSurface();

  /**
   * The fog, light and sound under water.
   * @attribute
   * @type {WaterUnderwater}
   */
  underwater: Partial<WaterUnderwater> = new WaterUnderwater();

  /**
   * Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  /** The world height of the surface over or under a point. Minus infinity beside this water, or while it is off. */
  heightAt(point: Readonly<Vec3>): number {
    return this.runtime?.heightAt(point) ?? -Infinity;
  }

  protected runtimeClass(): typeof WaterRuntime {
    return WaterRuntime;
  }
}
