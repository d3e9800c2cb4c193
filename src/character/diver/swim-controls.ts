import { flag, group, number, text, type SettingsOf } from '../../core/attributes/declare.ts';

export const swimControls = group({
  /** Lets the player work the diver. Switch it off for a menu or a cutscene; setInput works either way. */
  enabled: flag(true),
  /**
   * Swaps up and down on sticks, so that pushing forward dives, as in an aircraft. Keys keep their meaning.
   */
  invertPitch: flag(false).visibleIf('enabled'),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }).visibleIf('enabled'),
  /** Power to which a stick's tilt is raised. 1 is linear; higher gives finer steering near the centre. */
  responseCurve: number(1.5, { min: 0.2, max: 5 }).visibleIf('enabled'),
  /** Controls that swim forward, separated by spaces. */
  swim: text('KeyW ArrowUp PadRT Touch1').visibleIf('enabled'),
  /** Controls that boost. */
  boost: text('Shift PadA Touch2').visibleIf('enabled'),
  /** Controls that flip. */
  flip: text('KeyF PadB Touch3').visibleIf('enabled'),
  /** Controls that grab a mount and let it go, or land on a floor that is near. */
  grab: text('KeyG PadLT Touch4').visibleIf('enabled'),
  /** Controls that steer left. */
  steerLeft: text('KeyA ArrowLeft LeftStickLeft TouchStickLeft').visibleIf('enabled'),
  /** Controls that steer right. */
  steerRight: text('KeyD ArrowRight LeftStickRight TouchStickRight').visibleIf('enabled'),
  /** Controls that pitch up, towards the surface. */
  pitchUp: text('KeyE Space LeftStickUp TouchStickUp').visibleIf('enabled'),
  /** Controls that pitch down. */
  pitchDown: text('KeyQ KeyC LeftStickDown TouchStickDown').visibleIf('enabled'),
  /** Text on the touch button that swims. */
  swimLabel: text('Swim').visibleIf('enabled'),
  /** Text on the touch button that boosts. */
  boostLabel: text('Boost').visibleIf('enabled'),
  /** Text on the touch button that flips. */
  flipLabel: text('Flip').visibleIf('enabled'),
  /** Text on the touch button that grabs. */
  grabLabel: text('Grab').visibleIf('enabled'),
});

export type SwimControlSettings = SettingsOf<typeof swimControls>;
