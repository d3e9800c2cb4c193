import { automatic } from '../core/attributes/automatic.ts';
import { asset, choice, color, flag, group, number, type SettingsOf } from '../core/attributes/declare.ts';
import { keepColliderField } from '../collision/keep-collider.ts';

export const ambienceZoneAttributes = group({
  /** Metres that the camera can see. Higher is clearer; 0 leaves the fog as it is around the zone. */
  visibility: number(0, { min: 0, slider: [0, 300] }),
  /** The colour of the fog. It needs a visibility above 0. */
  fogColor: color(0.6, 0.7, 0.8).visibleIf('visibility > 0'),
  /**
   * Multiplies the scene's ambient and directional light, so white gives the scene's own. Black with an alpha of 0 is
   * automatic: as they are around the zone. Lamps, glow and a skybox keep their colour.
   */
  tint: automatic(color(1, 1, 1)),
  /**
   * Multiplies the scene's exposure. Higher is brighter, and 1 gives the scene's own. -1 is automatic: as it is around
   * the zone. It does nothing with physical units, or with no tone mapping.
   */
  exposure: automatic(number(1, { min: 0, slider: [0, 4] })),
  /** The sound that loops here. Empty leaves the sound as it is around the zone. */
  sound: asset('audio'),
  /**
   * How loud the sound is, up to 1. Higher is louder, and 0 makes the zone silent. -1 is automatic: as loud
   * as it was recorded.
   */
  volume: automatic(number(1, { min: 0, max: 1 })),
  /**
   * Muffles the sound while the camera is under water. Switch it off for one that was made to be heard there.
   */
  muffled: flag(true).visibleIf('sound'),
  /** Limits the zone to when the camera is in the air, or under water. */
  medium: choice('both', ['both', 'air', 'water']),
  /** Metres outside the shape over which the effect fades away. Higher makes a softer edge. */
  blendDistance: number(5, { min: 0, slider: [0, 50] }),
  /**
   * The least seconds for a whole fade, as when the camera cuts or the zone is switched. Higher is gentler.
   */
  fadeTime: number(0.6, { min: 0, slider: [0, 10] }),
  /** How much of the effect applies. Higher hides more of what is around the zone; 1 hides it all. */
  strength: number(1, { min: 0, max: 1 }),
  /** Where zones overlap, a higher priority wins and equal ones mix. */
  priority: number(0, { step: 1 }),
  ...keepColliderField,
});

export type AmbienceZoneSettings = SettingsOf<typeof ambienceZoneAttributes>;
