import type { MouseLookSetting } from '../claim.ts';
import { clamp } from '../../math/scalar.ts';
import { MOUSE_BUTTONS } from '../control-names.ts';
import type { Claim, Port } from '../claim.ts';
import type { ControlState } from '../control-state.ts';
import { Motion } from '../motion.ts';

const LEFT = 1;
const RIGHT = 2;
/** The buttons that drag in each mode. Pointer lock drags until the lock is granted, which may be never. */
const DRAG_BUTTONS = { drag: LEFT | RIGHT, leftDrag: LEFT, rightDrag: RIGHT, lock: LEFT | RIGHT, off: 0 };
const MODES = Object.keys(DRAG_BUTTONS) as MouseLookSetting[];
/** One notch of a wheel in each `deltaMode`: pixels, lines and pages. */
const NOTCH = [100, 3, 1];
/** A trackpad's pinch arrives as a wheel with Control held, in much smaller steps. */
const PINCH_NOTCH = 12;
const MAX_NOTCHES = 10;

const usesRightButton = (claim: Claim): boolean =>
  (DRAG_BUTTONS[claim.mouseLook] & RIGHT) !== 0 || claim.controls.has(MOUSE_BUTTONS + 1);

/** The mouse or a pen: buttons, dragging, pointer lock and the wheel. */
export class Mouse {
  /** Pixels moved, as each way of looking counts them. */
  readonly looks = Object.fromEntries(MODES.map((it) => [it, new Motion()])) as Record<
    MouseLookSetting,
    Motion
  >;
  /** Notches, in `y`. */
  readonly wheel = new Motion();
  /** The held buttons of a gesture that began on the canvas. */
  private buttons = 0;
  private lastX = 0;
  private lastY = 0;
  /** Windows opens the menu where the right button is let go, which may be off the canvas. */
  private menuIsDue = false;
  private askedForLock = false;
  private movedSinceLock = false;

  constructor(
    private readonly port: Port,
    private readonly state: ControlState,
  ) {
    const { canvas, window, listen } = port;
    listen(window, 'pointerdown', (event) => this.press(event), true);
    listen(window, 'pointermove', (event) => this.move(event), true);
    listen(window, 'pointerup', (event) => this.lift(event), true);
    listen(window, 'pointercancel', (event) => this.lift(event), true);
    listen(canvas, 'wheel', (event) => this.scroll(event));
    listen(window, 'contextmenu', (event) => {
      const isOurs = this.isOurs(event) || this.menuIsDue;
      this.menuIsDue = false;
      if (!isOurs) return;
      if (port.wants(usesRightButton)) event.preventDefault();
      // The menu takes the release.
      else this.release();
    });
    listen(canvas, 'mousedown', (event) => {
      // The middle button would start the browser's own scrolling.
      if (event.button === 1 && port.wants((it) => it.controls.has(MOUSE_BUTTONS + 2)))
        event.preventDefault();
    });
    listen(canvas.ownerDocument, 'pointerlockchange', () => {
      this.movedSinceLock = false;
      if (this.isLocked()) this.dropUnwantedLock();
      else if (this.askedForLock) {
        this.askedForLock = false;
        this.release();
      }
    });
  }

  isDragging(mode: MouseLookSetting): boolean {
    return (this.buttons & DRAG_BUTTONS[mode]) !== 0 && !(mode === 'lock' && this.isLocked());
  }

  latch(): void {
    for (let i = 0; i < MODES.length; i++) this.looks[MODES[i]].latch();
    this.wheel.latch();
  }

  release(): void {
    this.setButtons(0);
  }

  /** Gives the cursor back once no camera wants it. A lock that the game took is the game's to end. */
  dropUnwantedLock(): void {
    if (!this.askedForLock || !this.isLocked() || this.port.wants((it) => it.mouseLook === 'lock')) return;
    this.port.canvas.ownerDocument.exitPointerLock();
  }

  /** The engine's own `enablePointerLock` locks the body, not the canvas. */
  private isLocked(): boolean {
    const { canvas } = this.port;
    const root = canvas.getRootNode() as Partial<DocumentOrShadowRoot>;
    return root.pointerLockElement?.contains(canvas) ?? false;
  }

  private isOurs(event: Event): boolean {
    return event.composedPath()[0] === this.port.canvas || this.isLocked();
  }

  /** A locked pointer points at nothing. */
  private isForUi(event: MouseEvent): boolean {
    return !this.isLocked() && this.port.isOverUi(event);
  }

  private setButtons(buttons: number): void {
    this.buttons = buttons;
    for (let bit = 0; bit < 3; bit++) this.state.set(MOUSE_BUTTONS + bit, (buttons >> bit) & 1);
  }

  private press(event: PointerEvent): void {
    this.menuIsDue = event.button === 2 && this.isOurs(event);
    if (event.pointerType === 'touch' || !this.isOurs(event) || this.isForUi(event)) return;
    this.lastX = event.clientX;
    this.lastY = event.clientY;
    this.setButtons(event.buttons);
    if (!this.isLocked() && this.port.wants((it) => it.mouseLook === 'lock')) void this.requestLock();
  }

  private async requestLock(): Promise<void> {
    this.askedForLock = true;
    try {
      await this.port.canvas.requestPointerLock();
      // The camera may have gone while the browser decided.
      this.dropUnwantedLock();
    } catch {
      // Browsers refuse in a sandboxed frame, and for a moment after Escape. Dragging still looks.
      this.askedForLock = this.isLocked();
    }
  }

  private lift(event: PointerEvent): void {
    if (event.pointerType !== 'touch') this.release();
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    const locked = this.isLocked();
    if (!locked && !this.buttons) return;
    // Only the first button down and the last one up have events of their own.
    this.setButtons(event.buttons);
    // Unlocked, `movementX` is in other units in each browser.
    const x = locked ? event.movementX : event.clientX - this.lastX;
    const y = locked ? event.movementY : event.clientY - this.lastY;
    this.lastX = event.clientX;
    this.lastY = event.clientY;
    if (locked && !this.movedSinceLock) {
      // The first movement may hold the cursor's whole jump to the middle of the screen.
      this.movedSinceLock = x !== 0 || y !== 0;
      return;
    }
    for (const mode of MODES) {
      if (this.buttons & DRAG_BUTTONS[mode] || (locked && mode === 'lock')) this.looks[mode].add(x, y);
    }
  }

  private scroll(event: WheelEvent): void {
    if (!this.port.wants((it) => it.wheel)) return;
    event.preventDefault();
    if (!this.buttons && this.isForUi(event)) return;
    const notch = NOTCH[event.deltaMode];
    // Shift, which boosts, makes some systems report the wheel as sideways.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(delta) < notch / 2;
    this.wheel.add(0, clamp(delta / (isPinch ? PINCH_NOTCH : notch), -MAX_NOTCHES, MAX_NOTCHES));
  }
}
