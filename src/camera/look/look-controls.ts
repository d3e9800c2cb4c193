import { choice, flag, group, number, text, type SettingsOf } from '../../core/attributes/declare.ts';
import { MOUSE_LOOKS } from '../../input/claim.ts';

export const lookControls = group({
  /**
   * Lets the player work the camera. Switch it off for a menu, or to call rotate and zoom from your own
   * input code.
   */
  enabled: flag(true),
  /**
   * Drag looks while the left or right button is held. PointerLock hides the cursor at a click and looks
   * until Escape.
   */
  mouseLook: choice('drag', MOUSE_LOOKS, { lock: 'PointerLock' }),
  /** Degrees turned for each pixel that the mouse moves. Higher turns faster. */
  mouseSensitivity: number(0.2, { min: 0, max: 10, slider: [0, 1] }),
  /** Lets a finger drag the view, and two fingers pinch to zoom. */
  touchLook: flag(true),
  /** Degrees turned for each pixel that a finger moves. Higher turns faster. */
  touchSensitivity: number(0.35, { min: 0, max: 10, slider: [0, 1] }),
  /** Degrees a second that a key or a full stick turns left and right. Higher turns faster. */
  turnSpeed: number(160, { min: 0, max: 3600, slider: [0, 720] }),
  /** Degrees a second that a key or a full stick looks up and down. Higher tilts faster. */
  pitchSpeed: number(100, { min: 0, max: 3600, slider: [0, 720] }),
  /** Swaps left and right on every device. */
  invertX: flag(false),
  /** Swaps up and down on every device. */
  invertY: flag(false),
  /**
   * Percent by which one notch of the wheel changes the distance. Higher zooms faster; 0 lets the wheel
   * scroll the page.
   */
  wheelZoom: number(12, { min: 0, max: 100 }),
  /** Times a second that a held zoom key doubles or halves the distance. Higher zooms faster. */
  zoomSpeed: number(1.5, { min: 0, max: 20, slider: [0, 5] }),
  /** Share of a stick's travel that does nothing. Raise it if a worn stick drifts. */
  deadZone: number(0.18, { min: 0, max: 0.9 }),
  /** Power to which a stick's tilt is raised. 1 is linear; higher gives finer aim near the centre. */
  responseCurve: number(2, { min: 0.2, max: 5 }),
  /** Controls that turn the view left while held, separated by spaces. */
  lookLeft: text('KeyJ RightStickLeft'),
  /** Controls that turn the view right while held. */
  lookRight: text('KeyL RightStickRight'),
  /** Controls that look up while held. */
  lookUp: text('KeyI RightStickUp'),
  /** Controls that look down while held. */
  lookDown: text('KeyK RightStickDown'),
  /** Controls that move the camera closer while held. */
  zoomIn: text('Equal NumpadAdd'),
  /** Controls that move the camera away while held. */
  zoomOut: text('Minus NumpadSubtract'),
  /** Controls that turn the view one step left for each press. */
  stepLeft: text('KeyU PadLeft'),
  /** Controls that turn the view one step right for each press. */
  stepRight: text('KeyO PadRight'),
  /** Controls that go to the next closer zoom level. */
  stepIn: text('KeyY PadUp'),
  /** Controls that go to the next further zoom level. */
  stepOut: text('KeyH PadDown'),
  /** Controls that swing the camera behind its target. */
  reset: text('KeyR MouseMiddle PadRS'),
  /** Controls that move the camera to the other shoulder. */
  swapShoulder: text('KeyX PadLB'),
  /**
   * Controls that lock on to a target and let go again. With no target, they swing behind and strafe while
   * held.
   */
  lockOn: text('KeyZ PadRB'),
  /** Controls that go to first person and back. */
  firstPerson: text('KeyV PadY'),
  /**
   * Controls that switch the free camera on and off. Leave it empty in a shipped game, or try Backquote.
   */
  freeCamera: text(),
  /** Controls that fly the free camera forward while held. */
  flyForward: text('KeyW ArrowUp LeftStickUp'),
  /** Controls that fly the free camera back. */
  flyBack: text('KeyS ArrowDown LeftStickDown'),
  /** Controls that fly the free camera left. */
  flyLeft: text('KeyA ArrowLeft LeftStickLeft'),
  /** Controls that fly the free camera right. */
  flyRight: text('KeyD ArrowRight LeftStickRight'),
  /** Controls that fly the free camera up. */
  flyUp: text('KeyE PadRT'),
  /** Controls that fly the free camera down. */
  flyDown: text('KeyQ PadLT'),
});

export type LookControlSettings = SettingsOf<typeof lookControls>;
