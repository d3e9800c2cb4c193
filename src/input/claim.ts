export const MOUSE_LOOKS = ['drag', 'leftDrag', 'rightDrag', 'lock', 'off'] as const;
export type MouseLookSetting = (typeof MOUSE_LOOKS)[number];

/** What one script uses of the devices. The page keeps whatever nobody claims. */
export class Claim {
  /** The script is reading its controls, and they are switched on. */
  active = false;
  /** The frame of its last reading. */
  frame = 0;
  /** Its bound controls, each with the text for an on-screen button. */
  readonly controls = new Map<number, string>();
  mouseLook: MouseLookSetting = 'off';
  wheel = false;
  touchLook = false;

  constructor(readonly isCharacter: boolean) {}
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
  /** Whether any active claim passes the test. */
  wants(test: (claim: Claim) => boolean): boolean;
}
