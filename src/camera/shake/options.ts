import { curve, group, number } from '../../core/attributes/declare.ts';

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
