import { flag, group, number, text, type SettingsOf } from '../../core/attributes/declare.ts';

export const walkControls = group({
  /** Lets the player work the walker. Switch it off for a menu or a cutscene; setInput works either way. */
  enabled: flag(true),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }).visibleIf('enabled'),
  /**
   * Power to which a stick's tilt is raised. 1 is linear; higher gives more of its travel to a slow walk.
   */
  responseCurve: number(1.2, { min: 0.2, max: 5 }).visibleIf('enabled'),
  /** Controls that move away from the camera, separated by spaces. */
  forward: text('KeyW ArrowUp LeftStickUp TouchStickUp').visibleIf('enabled'),
  /** Controls that move towards the camera. */
  back: text('KeyS ArrowDown LeftStickDown TouchStickDown').visibleIf('enabled'),
  /** Controls that move left. */
  left: text('KeyA ArrowLeft LeftStickLeft TouchStickLeft').visibleIf('enabled'),
  /** Controls that move right. */
  right: text('KeyD ArrowRight LeftStickRight TouchStickRight').visibleIf('enabled'),
  /** Controls that sprint while held. */
  sprint: text('Shift PadRT PadLS Touch2').visibleIf('enabled'),
  /** Controls that jump, and rise in flight. */
  jump: text('Space PadA Touch1').visibleIf('enabled'),
  /** Controls that sink in flight. Add Touch3 for a button on the screen. */
  descend: text('KeyC KeyQ PadB').visibleIf('enabled'),
  /** Text on the touch button that jumps. */
  jumpLabel: text('Jump').visibleIf('enabled'),
  /** Text on the touch button that sprints. */
  sprintLabel: text('Sprint').visibleIf('enabled'),
});

export type WalkControlSettings = SettingsOf<typeof walkControls>;
