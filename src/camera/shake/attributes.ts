import {
  curve,
  entity,
  flag,
  group,
  number,
  orderRange,
  text,
  type SettingsOf,
} from '../../core/attributes/declare.ts';

/** What `OrbitCamera.shake` takes. */
export const shakeOptions = group({
  /** The most that the view moves, in metres. Higher is more violent. */
  amplitude: number(0.15, { min: 0, max: 100, slider: [0, 2] }),
  /** Seconds that a shake lasts. Higher rumbles on for longer. */
  duration: number(0.5, { min: 0, slider: [0, 10] }),
  /**
   * Swings a second. Higher rattles; lower sways. At 0 the view moves up and down exactly as the curve does.
   */
  frequency: number(12, { min: 0, max: 100, slider: [0, 30] }),
  /** Degrees that the view turns for each metre of amplitude. Higher shakes distant things more. */
  wobble: number(8, { min: 0, max: 1000, slider: [0, 50] }),
  /** The strength, over time 0 to 1 for the whole duration. A flat line at 0 means that it dies away. */
  curve: curve(),
}).checkedBy((shake, report) => {
  const { curve } = shake;
  if (curve && typeof curve.value !== 'function') report('curve', 'is not a Curve', 'Give it one, or none');
  // The Editor gives an untouched curve a flat line at 0.
  if (!curve?.keys?.some?.((key) => key[1] !== 0)) shake.curve = null;
});

const { amplitude, duration, frequency, wobble, curve: strengthCurve } = shakeOptions.fields;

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
  /** Shakes when this entity's rigidbody hits something, or is hit. */
  onImpact: flag(false),
  /** Metres a second of impact that shake in full. Higher needs a harder blow. */
  impactSpeed: number(8, { min: 0.01, slider: [0.5, 50] }).visibleIf('onImpact'),
  /** The trigger, the event and impacts work only the first time. */
  onlyOnce: flag(false).visibleIf('trigger || event || onImpact'),
  frequency,
  wobble,
  curve: strengthCurve,
  /**
   * Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts.
   */
  keepCollider: flag(false).visibleIf('trigger'),
}).checkedBy((settings, report) => {
  shakeOptions.reconcile?.(settings, report);
  if (settings.outerRadius > 0) orderRange(settings, 'innerRadius', 'outerRadius', report);
});

export type ShakeSettings = SettingsOf<typeof shakeAttributes>;
