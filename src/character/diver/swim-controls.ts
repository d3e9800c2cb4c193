import { flag, group, number, text, type SettingsOf } from '../../core/attributes/declare.ts';

export const swimControls = group({
  /** Lets the player work the diver. Switch it off for a menu or a cutscene; setInput works either way. */
  enabled: flag(true),
  /**
   * Swaps up and down on sticks, so that pushing forward dives, as in an aircraft. Keys keep their meaning.
   */
  invertPitch: flag(false),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }),
  /** Power to which a stick's tilt is raised. 1 is linear; higher gives finer steering near the centre. */
  responseCurve: number(1.5, { min: 0.2, max: 5 }),
  /** Controls that swim forward, separated by spaces. */
  swim: text('KeyW ArrowUp PadRT Touch1'),
  /** Controls that boost. */
  boost: text('Shift PadA Touch2'),
  /** Controls that flip. */
  flip: text('KeyF PadB Touch3'),
  /** Controls that grab a mount and let it go, or land on a floor that is near. */
  grab: text('KeyG PadLT Touch4'),
  /** Controls that steer left. */
  steerLeft: text('KeyA ArrowLeft LeftStickLeft TouchStickLeft'),
  /** Controls that steer right. */
  steerRight: text('KeyD ArrowRight LeftStickRight TouchStickRight'),
  /** Controls that pitch up, towards the surface. */
  pitchUp: text('KeyE Space LeftStickUp TouchStickUp'),
  /** Controls that pitch down. */
  pitchDown: text('KeyQ KeyC LeftStickDown TouchStickDown'),
  /** Text on the touch button that swims. */
  swimLabel: text('Swim'),
  /** Text on the touch button that boosts. */
  boostLabel: text('Boost'),
  /** Text on the touch button that flips. */
  flipLabel: text('Flip'),
  /** Text on the touch button that grabs. */
  grabLabel: text('Grab'),
});

export type SwimControlSettings = SettingsOf<typeof swimControls>;
