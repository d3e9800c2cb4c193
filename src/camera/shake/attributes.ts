import {
  entity,
  flag,
  group,
  number,
  orderRange,
  text,
  type SettingsOf,
} from '../../core/attributes/declare.ts';
import { shakeOptions } from './options.ts';

const { amplitude, duration, frequency, wobble, curve } = shakeOptions.fields;

export const shakeAttributes = group({
  amplitude,
  duration,
  /** Metres from this entity within which a camera feels it in full. Higher reaches further. */
  innerRadius: number(10, { min: 0, slider: [0, 100] }).visibleIf('outerRadius > 0'),
  /** Metres beyond which a camera feels nothing. Higher reaches further; 0 is felt in full everywhere. */
  outerRadius: number(40, { min: 0, slider: [0, 200] }),
  /** An entity with a collision shape. It shakes when the camera's subject enters it. */
  trigger: entity(),
  /** The name of an app event that shakes it. */
  event: text(),
  /** Shakes when this entity's rigidbody hits something, or is hit. It needs Ammo and a collision component. */
  onImpact: flag(false),
  /** Metres a second of impact that shake in full. Higher needs a harder blow. One of under 15% of this is ignored. */
  impactSpeed: number(8, { min: 0.01, slider: [0.5, 50] }).visibleIf('onImpact'),
  /** The trigger, the event and impacts work only the first time. */
  onlyOnce: flag(false).visibleIf('trigger || event || onImpact'),
  frequency,
  wobble,
  curve,
  /**
   * Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts.
   */
  keepCollider: flag(false).visibleIf('trigger'),
}).checkedBy((settings, report) => {
  shakeOptions.reconcile?.(settings, report);
  if (settings.outerRadius > 0) orderRange(settings, 'innerRadius', 'outerRadius', report);
});

export type ShakeSettings = SettingsOf<typeof shakeAttributes>;
