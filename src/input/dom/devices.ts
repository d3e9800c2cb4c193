import type { AppBase } from 'playcanvas';
import { isOverElement } from '../../core/engine-internals.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { KEYS, MOUSE_BUTTONS, PAD_BUTTONS } from '../control-names.ts';
import type { Claim, Listen, Port } from '../claim.ts';
import type { ControlState } from '../control-state.ts';
import { Gamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import { Touch } from './touch.ts';

/** All that one app listens to on its page. */
export class Devices implements Port {
  readonly mouse: Mouse;
  readonly touch: Touch;
  private readonly gamepads: Gamepads;
  private readonly removals: (() => void)[] = [];
  private claims: readonly Claim[] = [];

  readonly listen: Listen = (target, type, listener, capture = false) => {
    target.addEventListener(type, listener as EventListener, { capture, passive: false });
    this.removals.push(() => target.removeEventListener(type, listener as EventListener, capture));
  };

  constructor(
    private readonly app: AppBase,
    readonly canvas: HTMLCanvasElement,
    readonly window: Window,
    private readonly state: ControlState,
    private readonly pads: readonly ControlState[],
  ) {
    listenToKeyboard(this, state);
    this.mouse = new Mouse(this, state);
    this.touch = new Touch(this, state);
    this.gamepads = new Gamepads(window.navigator, state, pads, schedulerOf(app).clock);
    this.listen(window, 'blur', () => this.release());
    this.listen(window, 'focus', () => (this.gamepads.muted = false));
    this.listen(window.document, 'visibilitychange', () => window.document.hidden && this.release());
  }

  isOverUi({ clientX, clientY, pointerType }: MouseEvent & { pointerType?: string }): boolean {
    return isOverElement(this.app, clientX, clientY, pointerType === 'touch');
  }

  wants(test: (claim: Claim) => boolean): boolean {
    return this.claims.some(test);
  }

  /** Takes from the page what the active `claims` need, and gives back the rest. */
  serve(claims: readonly Claim[]): void {
    this.claims = claims;
    this.mouse.dropUnwantedLock();
    this.touch.serve(claims);
  }

  /** Fixes what this frame sees. */
  latch(): void {
    this.gamepads.poll();
    this.state.latch();
    this.mouse.latch();
    this.touch.latch();
    const { presses } = this.state;
    for (let control = PAD_BUTTONS; control < presses.length; control++) {
      if (presses[control] && (control < MOUSE_BUTTONS || control >= KEYS)) this.touch.retire();
    }
  }

  detach(): void {
    this.serve([]);
    this.clear();
    for (const remove of this.removals) remove();
  }

  private clear(): void {
    for (const state of [this.state, ...this.pads]) state.clear();
  }

  /** A page without the focus hears of no release. */
  private release(): void {
    this.mouse.release();
    this.touch.release();
    this.gamepads.muted = true;
    this.clear();
    this.mouse.latch();
    this.touch.latch();
  }
}
