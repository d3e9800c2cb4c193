import { Asset, Color } from 'playcanvas';
import { AmbienceZoneRuntime, weightOf } from '../src/ambience/zone-runtime.ts';
import type { AmbienceZoneSettings } from '../src/ambience/zone-settings.ts';
import { FathomScript } from '../src/core/fathom-script.ts';

/** @enum {string} */
export const Medium = { Both: 'both', Air: 'air', Water: 'water' } as const;

/**
 * Blends in fog, light, exposure and a looping sound while the camera is in this entity's collision shape, or
 * everywhere if it has none. Fires `enter` and `leave`, with the camera's entity.
 */
export class AmbienceZone extends FathomScript<AmbienceZoneSettings, AmbienceZoneRuntime> {
  static override scriptName = 'fathomAmbienceZone';

  /**
   * Metres that the camera can see. Higher is clearer; 0 leaves the fog as it is around the zone.
   * @attribute
   * @range [0, 300]
   */
  visibility = 0;

  /**
   * The colour of the fog. It needs a visibility above 0.
   * @attribute
   */
  fogColor = new Color(0.6, 0.7, 0.8);

  /**
   * Multiplies the scene's ambient and directional light. White leaves them as they are around the zone.
   * @attribute
   */
  tint = new Color(1, 1, 1);

  /**
   * Multiplies the scene's exposure. Higher is brighter; 1 leaves it as it is around the zone.
   * @attribute
   * @range [0, 4]
   */
  exposure = 1;

  /**
   * The sound that loops here. Empty leaves the sound as it is around the zone.
   * @attribute
   * @type {Asset}
   * @resource audio
   */
  sound: Asset | null = null;

  /**
   * How loud the sound is. Higher is louder; 0 makes the zone silent.
   * @attribute
   * @range [0, 1]
   */
  volume = 1;

  /**
   * Muffles the sound while the camera is under water. Switch it off for one that was made to be heard there.
   * @attribute
   */
  muffled = true;

  /**
   * Limits the zone to when the camera is in the air, or under water.
   * @attribute
   * @type {Medium}
   */
  medium: (typeof Medium)[keyof typeof Medium] = Medium.Both;

  /**
   * Metres outside the shape over which the effect fades away. Higher makes a softer edge.
   * @attribute
   * @range [0, 50]
   */
  blendDistance = 5;

  /**
   * The least seconds for a whole fade, as when the camera cuts or the zone is switched. Higher is gentler.
   * @attribute
   * @range [0, 10]
   */
  fadeTime = 0.6;

  /**
   * How much of the effect applies. Higher hides more of what is around the zone; 1 hides it all.
   * @attribute
   * @range [0, 1]
   */
  strength = 1;

  /**
   * Where zones overlap, a higher priority wins and equal ones mix.
   * @attribute
   * @step 1
   */
  priority = 0;

  /**
   * Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  /** How much of the zone applies to the camera now, from 0 to `strength`. Other zones may still cover it. */
  get weight(): number {
    return weightOf(this);
  }

  protected runtimeClass(): typeof AmbienceZoneRuntime {
    return AmbienceZoneRuntime;
  }
}
