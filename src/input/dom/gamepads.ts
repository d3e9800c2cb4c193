import { LEFT_STICK, MOUSE_BUTTONS, PAD_BUTTONS, RIGHT_STICK } from '../control-names.ts';
import type { Clock } from '../../core/scheduler.ts';
import type { ControlState } from '../control-state.ts';
import { PadLayout } from '../pad-layout.ts';

const BUTTON_COUNT = MOUSE_BUTTONS - PAD_BUTTONS;
const LEFT_TRIGGER = 6;
/** A worn trigger rests a little above 0. */
const TRIGGER_SLACK = 0.06;
/** Below this, a stick or trigger has been let go. */
const AT_REST = 0.3;
/** A page that may not use gamepads throws at each try, which is slow. */
const FRAMES_BETWEEN_TRIES = 60;

type Pads = ArrayLike<Gamepad | null | undefined>;
const NO_PADS: Pads = [];

const isConnected = (pads: Pads, slot: number): boolean =>
  slot >= 0 && slot < pads.length && !!pads[slot] && pads[slot].connected !== false;

function write(levels: Float64Array, state: ControlState): void {
  state.setStick(LEFT_STICK, levels, 0);
  state.setStick(RIGHT_STICK, levels, 2);
  for (let i = 0; i < BUTTON_COUNT; i++) {
    state.levels[PAD_BUTTONS + i] = levels[4 + i];
    state.notice(PAD_BUTTONS + i);
  }
}

/** Polls the gamepads: all as one, and each for its player. */
export class Gamepads {
  /** Ignores the pads until they are let go or the page has the focus again. */
  muted = false;
  private framesToWait = 0;
  /** Both sticks' x and y, then the buttons. */
  private readonly merged = new Float64Array(4 + BUTTON_COUNT);
  private readonly single = new Float64Array(4 + BUTTON_COUNT);
  /** For each player, the browser's slot of their pad, or -1. */
  private readonly slots = [-1, -1, -1, -1];
  /** For each slot that holds a pad which the browser does not know. */
  private readonly layouts: (PadLayout | null)[] = [];

  constructor(
    private readonly navigator: Partial<Pick<Navigator, 'getGamepads'>>,
    private readonly state: ControlState,
    private readonly players: readonly ControlState[],
    private readonly clock: Readonly<Clock>,
  ) {}

  poll(): void {
    const { merged, single, slots } = this;
    const pads = this.list();
    merged.fill(0);
    for (let player = 0; player < slots.length; player++) {
      if (isConnected(pads, slots[player])) continue;
      slots[player] = -1;
      this.players[player].release(0);
    }
    for (let slot = 0; slot < pads.length || slot < this.layouts.length; slot++) {
      if (!isConnected(pads, slot)) {
        this.layouts[slot] = null;
        continue;
      }
      const pad = pads[slot] as Gamepad;
      this.read(pad, this.layoutOf(pad, slot));
      // A new pad goes to the first player who has none.
      const player = slots.indexOf(slots.includes(slot) ? slot : -1);
      if (player < 0) continue;
      slots[player] = slot;
      if (!this.muted) write(single, this.players[player]);
    }
    for (let player = 0; player < slots.length; player++) this.players[player].latch();
    if (this.muted) {
      for (let i = 0; i < merged.length; i++) if (Math.abs(merged[i]) > AT_REST) return;
      this.muted = false;
    }
    write(merged, this.state);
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

  private layoutOf(pad: Gamepad, slot: number): PadLayout | null {
    const known = this.layouts[slot];
    return (this.layouts[slot] = pad.mapping !== '' ? null : known?.fits(pad) ? known : new PadLayout(pad));
  }

  /** Leaves a pad's levels in `single`, and adds them to `merged`. */
  private read(pad: Gamepad, layout: PadLayout | null): void {
    const { merged, single } = this;
    single.fill(0);
    const { buttons } = pad;
    const axes = layout ? layout.read(pad.axes, this.clock) : pad.axes;
    const axisCount = Math.min(axes.length, 4);
    for (let i = 0; i + 1 < axisCount; i += 2) {
      const tilt = axes[i] ** 2 + axes[i + 1] ** 2;
      if (!(tilt < Infinity)) continue;
      single[i] = axes[i];
      single[i + 1] = axes[i + 1];
      if (tilt > merged[i] ** 2 + merged[i + 1] ** 2) {
        merged[i] = axes[i];
        merged[i + 1] = axes[i + 1];
      }
    }
    for (let i = 0; i < BUTTON_COUNT; i++) {
      let value = i < buttons.length ? buttons[i].value || (buttons[i].pressed ? 1 : 0) : 0;
      const trigger = i - LEFT_TRIGGER;
      if (layout && (trigger === 0 || trigger === 1)) value = Math.max(value, axes[4 + trigger]);
      const level = Math.min(1, (value - TRIGGER_SLACK) / (1 - TRIGGER_SLACK));
      if (level > 0) single[4 + i] = level;
      if (level > merged[4 + i]) merged[4 + i] = level;
    }
  }
}
