import { choice, flag, group, number, text, type SettingsOf } from '../../core/attributes/declare.ts';
import { DEVICES, MOUSE_LOOKS } from '../../input/claim.ts';

export const lookControls = group({
  /**
   * Lets the player work the camera. Switch it off for a menu, or to call rotate and zoom from your own
   * input code.
   */
  enabled: flag(true),
  /** Whose camera it is, in split screen. Keyboard includes the mouse and touch. Its character and modes take the same. */
  devices: choice('all', DEVICES).visibleIf('enabled'),
  /**
   * Drag looks while the left or right button is held. PointerLock hides the cursor at a click and looks
   * until Escape.
   */
  mouseLook: choice('drag', MOUSE_LOOKS, { lock: 'PointerLock' }).visibleIf('enabled'),
  /** Degrees turned for each pixel that the mouse moves. Higher turns faster. */
  mouseSensitivity: number(0.2, { min: 0, max: 10, slider: [0, 1] }).visibleIf(
    "enabled && mouseLook !== 'off'",
  ),
  /** Lets a finger drag the view, and two fingers pinch to zoom. */
  touchLook: flag(true).visibleIf('enabled'),
  /** Degrees turned for each pixel that a finger moves. Higher turns faster. */
  touchSensitivity: number(0.35, { min: 0, max: 10, slider: [0, 1] }).visibleIf('enabled && touchLook'),
  /** Degrees a second that a key or a full stick turns left and right. Higher turns faster. */
  turnSpeed: number(160, { min: 0, max: 3600, slider: [0, 720] }).visibleIf('enabled'),
  /** Degrees a second that a key or a full stick looks up and down. Higher tilts faster. */
  pitchSpeed: number(100, { min: 0, max: 3600, slider: [0, 720] }).visibleIf('enabled'),
  /** Swaps left and right on every device. */
  invertX: flag(false).visibleIf('enabled'),
  /** Swaps up and down on every device. */
  invertY: flag(false).visibleIf('enabled'),
  /**
   * Percent by which one notch of the wheel changes the distance. Higher zooms faster; 0 lets the wheel
   * scroll the page.
   */
  wheelZoom: number(12, { min: 0, max: 100 }).visibleIf('enabled'),
  /** Times a second that a held zoom key doubles or halves the distance. Higher zooms faster. */
  zoomSpeed: number(1.5, { min: 0, max: 20, slider: [0, 5] }).visibleIf('enabled'),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }).visibleIf('enabled'),
  /** Power to which a stick's tilt is raised. 1 is linear; higher gives finer aim near the centre. */
  responseCurve: number(2, { min: 0.2, max: 5 }).visibleIf('enabled'),
  /** Controls that turn the view left while held, separated by spaces. */
  lookLeft: text('KeyJ RightStickLeft').visibleIf('enabled'),
  /** Controls that turn the view right while held. */
  lookRight: text('KeyL RightStickRight').visibleIf('enabled'),
  /** Controls that look up while held. */
  lookUp: text('KeyI RightStickUp').visibleIf('enabled'),
  /** Controls that look down while held. */
  lookDown: text('KeyK RightStickDown').visibleIf('enabled'),
  /** Controls that move the camera closer while held. */
  zoomIn: text('Equal NumpadAdd').visibleIf('enabled'),
  /** Controls that move the camera away while held. */
  zoomOut: text('Minus NumpadSubtract').visibleIf('enabled'),
  /** Controls that turn the view one step left for each press. */
  stepLeft: text('KeyU PadLeft').visibleIf('enabled'),
  /** Controls that turn the view one step right for each press. */
  stepRight: text('KeyO PadRight').visibleIf('enabled'),
  /** Controls that go to the next closer zoom level. */
  stepIn: text('KeyY PadUp').visibleIf('enabled'),
  /** Controls that go to the next further zoom level. */
  stepOut: text('KeyH PadDown').visibleIf('enabled'),
  /** Controls that swing the camera behind its target. */
  reset: text('KeyR MouseMiddle PadRS').visibleIf('enabled'),
  /** Controls that move the camera to the other shoulder. */
  swapShoulder: text('KeyX PadLB').visibleIf('enabled'),
  /**
   * Controls that lock on to a target and let go again. With no target, they swing behind and strafe while
   * held.
   */
  lockOn: text('KeyZ PadRB').visibleIf('enabled'),
  /** Controls that go to first person and back, such as KeyV PadY. */
  firstPerson: text('None').visibleIf('enabled'),
  /**
   * Controls that switch the free camera on and off. Leave it None in a shipped game, or try Backquote.
   */
  freeCamera: text('None').visibleIf('enabled'),
  /** Controls that fly the free camera forward while held. */
  flyForward: text('KeyW ArrowUp LeftStickUp').visibleIf(
    "enabled && freeCamera !== 'None' && freeCamera !== ''",
  ),
  /** Controls that fly the free camera back. */
  flyBack: text('KeyS ArrowDown LeftStickDown').visibleIf(
    "enabled && freeCamera !== 'None' && freeCamera !== ''",
  ),
  /** Controls that fly the free camera left. */
  flyLeft: text('KeyA ArrowLeft LeftStickLeft').visibleIf(
    "enabled && freeCamera !== 'None' && freeCamera !== ''",
  ),
  /** Controls that fly the free camera right. */
  flyRight: text('KeyD ArrowRight LeftStickRight').visibleIf(
    "enabled && freeCamera !== 'None' && freeCamera !== ''",
  ),
  /** Controls that fly the free camera up. */
  flyUp: text('KeyE PadRT').visibleIf("enabled && freeCamera !== 'None' && freeCamera !== ''"),
  /** Controls that fly the free camera down. */
  flyDown: text('KeyQ PadLT').visibleIf("enabled && freeCamera !== 'None' && freeCamera !== ''"),
});

export type LookControlSettings = SettingsOf<typeof lookControls>;
