import type { Report } from '../core/report.ts';
import type { ControlState } from './control-state.ts';

export const MOUSE_LOOKS = ['drag', 'leftDrag', 'rightDrag', 'lock', 'off'] as const;
export type MouseLookSetting = (typeof MOUSE_LOOKS)[number];

/** What may work a script. The keyboard stands for the mouse and the touch screen too. */
export const DEVICES = ['all', 'keyboard', 'keyboardAndPad1', 'pad1', 'pad2', 'pad3', 'pad4'] as const;
export type DeviceSetting = (typeof DEVICES)[number];

/** What one script uses of the devices. The page keeps whatever nobody claims. */
export class Claim {
  /** The script is reading its controls, and they are switched on. */
  active = false;
  /** The frame of its last reading. */
  frame = 0;
  /** Its bound controls, each with its action. */
  readonly controls = new Map<number, { readonly name: string; readonly label: string | undefined }>();
  mouseLook: MouseLookSetting = 'off';
  wheel = false;
  touchLook = false;
  /** A character brings the stick and buttons, so that a game with only a camera does not download them. */
  touchControls: (new (canvas: HTMLCanvasElement, state: ControlState) => OnScreenControls) | null = null;
}

/** A script's actions, each with the controls that are bound to it. */
export interface Bindings {
  readonly list: readonly { readonly name: string; readonly controls: readonly number[] }[];
  /** Rises when they change, and is no other script's. */
  readonly revision: number;
  readonly claim: Claim;
  readonly host: {
    readonly entity: { readonly path: string; readonly name: string };
    readonly report: Report;
  };
}

/** The stick and buttons of a touch screen. */
export interface OnScreenControls {
  /** Running scripts have bound some of them. */
  readonly bound: boolean;
  /** A finger is on one. */
  readonly held: boolean;
  serve(claims: readonly Claim[], visible: boolean): void;
  /** Keeps to the canvas. Call once a frame. */
  follow(): void;
  /** Returns whether a control took the finger. */
  land(id: number, x: number, y: number): boolean;
  move(id: number, x: number, y: number): void;
  lift(id: number): void;
  release(): void;
}

/** Adds a listener that ends with the input layer. */
export type Listen = <Type extends keyof WindowEventMap>(
  target: EventTarget,
  type: Type | 'pointerlockchange' | 'visibilitychange',
  listener: (event: WindowEventMap[Type]) => void,
  capture?: boolean,
) => void;

/** What a device needs of the input layer. */
export interface Port {
  readonly canvas: HTMLCanvasElement;
  readonly window: Window;
  readonly listen: Listen;
  /** Whether one of the engine's UI elements is under the pointer, and so has first call on it. */
  isOverUi(event: MouseEvent): boolean;
  /** Whether any active claim passes the test. */
  wants(test: (claim: Claim) => boolean): boolean;
}
