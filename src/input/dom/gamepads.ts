import { LEFT_STICK, MOUSE_BUTTONS, PAD_BUTTONS, RIGHT_STICK } from '../control-names.ts';
import type { ControlState } from '../control-state.ts';

const BUTTON_COUNT = MOUSE_BUTTONS - PAD_BUTTONS;
/** A worn trigger rests a little above 0. */
const TRIGGER_SLACK = 0.06;
/** Below this, a stick or trigger has been let go. */
const AT_REST = 0.3;
/** A page that may not use gamepads throws at each try, which is slow. */
const FRAMES_BETWEEN_TRIES = 60;

type Pads = ArrayLike<Gamepad | null | undefined>;
const NO_PADS: Pads = [];

/** Polls all connected gamepads as one, so that plugging and unplugging need no bookkeeping. */
export class Gamepads {
  /** Ignores the pads until they are let go or the page has the focus again. */
  muted = false;
  private framesToWait = 0;
  /** Both sticks' x and y, then the buttons. */
  private readonly merged = new Float64Array(4 + BUTTON_COUNT);

  constructor(
    private readonly navigator: Partial<Pick<Navigator, 'getGamepads'>>,
    private readonly state: ControlState,
  ) {}

  poll(): void {
    const { merged, state } = this;
    const pads = this.list();
    merged.fill(0);
    for (let i = 0; i < pads.length; i++) {
      const pad = pads[i];
      if (pad && pad.connected !== false) this.merge(pad);
    }
    if (this.muted) {
      for (let i = 0; i < merged.length; i++) if (Math.abs(merged[i]) > AT_REST) return;
      this.muted = false;
    }
    state.setStick(LEFT_STICK, merged, 0);
    state.setStick(RIGHT_STICK, merged, 2);
    for (let i = 0; i < BUTTON_COUNT; i++) {
      state.levels[PAD_BUTTONS + i] = merged[4 + i];
      state.notice(PAD_BUTTONS + i);
    }
  }

  private list(): Pads {
    if (this.framesToWait > 0 && --this.framesToWait > 0) return NO_PADS;
    try {
      return this.navigator.getGamepads?.() ?? NO_PADS;
    } catch {
      this.framesToWait = FRAMES_BETWEEN_TRIES;
      return NO_PADS;
    }
  }

  private merge({ axes, buttons, mapping }: Gamepad): void {
    const { merged } = this;
    // On a pad that the browser does not know, the later axes may be triggers that rest at -1.
    const axisCount = Math.min(axes.length, mapping === '' ? 2 : 4);
    for (let i = 0; i + 1 < axisCount; i += 2) {
      const tilt = axes[i] ** 2 + axes[i + 1] ** 2;
      if (tilt > merged[i] ** 2 + merged[i + 1] ** 2 && tilt < Infinity) {
        merged[i] = axes[i];
        merged[i + 1] = axes[i + 1];
      }
    }
    for (let i = 0; i < BUTTON_COUNT && i < buttons.length; i++) {
      const value = buttons[i].value || (buttons[i].pressed ? 1 : 0);
      const level = Math.min(1, (value - TRIGGER_SLACK) / (1 - TRIGGER_SLACK));
      if (level > merged[4 + i]) merged[4 + i] = level;
    }
  }
}
