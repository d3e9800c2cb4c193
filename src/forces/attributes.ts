import { Vec3 } from 'playcanvas';
import { keepColliderField } from '../collision/keep-collider.ts';
import { choice, entity, flag, group, number, vector, type SettingsOf } from '../core/attributes/declare.ts';

export const forceZoneAttributes = group({
  /** Launch throws whatever enters, as a pad does. Push carries whatever is inside, as wind or a current does. */
  mode: choice('launch', ['launch', 'push']),
  /**
   * Where a launch comes down. Empty launches along direction, and lets the player steer. It is aimed once, and allows
   * for no obstacle, wind, twist or moving landing.
   */
  landing: entity().visibleIf("mode === 'launch'"),
  /** Metres that a launch straight up rises, or that an arc rises over its higher end. Higher flies for longer. */
  height: number(4, { min: 0.1, max: 1000, slider: [0.5, 30] }).visibleIf("mode === 'launch'"),
  /** The way that it pushes, or launches with no landing, along the entity's own axes. Its length does not matter. */
  direction: vector(0, 1, 0),
  /** Metres a second at which it carries things. Higher than a walker's own speed cannot be walked against. */
  speed: number(6, { min: 0, max: 100, slider: [0, 30] }).visibleIf("mode === 'push'"),
  /** Metres outside the shape over which the push fades. Higher is a softer edge, and a higher hover. */
  blendDistance: number(1, { min: 0.5, max: 100, slider: [0.5, 10] }).visibleIf("mode === 'push'"),
  /** What the zone acts on. */
  affects: group({
    /** Acts on walkers and divers. */
    characters: flag(true),
    /** Acts on fish, within their school's own volume. */
    fish: flag(true),
    /** Acts on dynamic rigidbodies, whatever their mass. */
    bodies: flag(true),
  }),
  ...keepColliderField,
}).checkedBy((settings, report) => {
  // A pad has a hard edge, and is drawn with one.
  if (settings.mode === 'launch') settings.blendDistance = 0;
  else settings.landing = null;
  if (settings.landing || settings.direction.lengthSq() > 0) return;
  report('direction', 'is zero, so 0, 1, 0 is used', 'Give it a direction, or disable the script');
  settings.direction = Vec3.UP.clone();
});

export type ForceZoneSettings = SettingsOf<typeof forceZoneAttributes>;
