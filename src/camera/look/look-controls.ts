import { between, choice, flag, group, text } from '../../core/attributes/rules.ts';

export type MouseLookSetting = 'drag' | 'leftDrag' | 'rightDrag' | 'lock' | 'off';

/** How the player's devices work the camera. Text values are bindings. */
export interface LookControlSettings {
  enabled: boolean;
  mouseLook: MouseLookSetting;
  mouseSensitivity: number;
  touchLook: boolean;
  touchSensitivity: number;
  turnSpeed: number;
  pitchSpeed: number;
  invertX: boolean;
  invertY: boolean;
  wheelZoom: number;
  zoomSpeed: number;
  deadZone: number;
  responseCurve: number;
  lookLeft: string;
  lookRight: string;
  lookUp: string;
  lookDown: string;
  zoomIn: string;
  zoomOut: string;
  stepLeft: string;
  stepRight: string;
  stepIn: string;
  stepOut: string;
  reset: string;
  swapShoulder: string;
  lockOn: string;
  firstPerson: string;
  freeCamera: string;
  flyForward: string;
  flyBack: string;
  flyLeft: string;
  flyRight: string;
  flyUp: string;
  flyDown: string;
}

export const lookControlRules = group<LookControlSettings>({
  enabled: flag,
  mouseLook: choice('drag', 'leftDrag', 'rightDrag', 'lock', 'off'),
  mouseSensitivity: between(0, 10),
  touchLook: flag,
  touchSensitivity: between(0, 10),
  turnSpeed: between(0, 3600),
  pitchSpeed: between(0, 3600),
  invertX: flag,
  invertY: flag,
  wheelZoom: between(0, 100),
  zoomSpeed: between(0, 20),
  deadZone: between(0, 0.9),
  responseCurve: between(0.2, 5),
  lookLeft: text,
  lookRight: text,
  lookUp: text,
  lookDown: text,
  zoomIn: text,
  zoomOut: text,
  stepLeft: text,
  stepRight: text,
  stepIn: text,
  stepOut: text,
  reset: text,
  swapShoulder: text,
  lockOn: text,
  firstPerson: text,
  freeCamera: text,
  flyForward: text,
  flyBack: text,
  flyLeft: text,
  flyRight: text,
  flyUp: text,
  flyDown: text,
});
