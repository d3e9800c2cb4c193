import { KEYS, TOUCH_BUTTONS, TOUCH_STICK } from '../control-names.ts';
import type { Claim, Port } from '../claim.ts';
import type { ControlState } from '../control-state.ts';
import { Motion } from '../motion.ts';
import { STICK_RADIUS, TouchOverlay } from './touch-overlay.ts';

/** Fingers closer than this many pixels would make a pinch leap. */
const MIN_SPAN = 20;

interface Finger {
  readonly id: number;
  /** `TOUCH_STICK`, a button's control, or -1 for a finger that looks. */
  readonly control: number;
  /** A second button that it has slid onto, so that one thumb can swim and boost. */
  also: number;
  /** Where it is; on the stick, where it landed. */
  x: number;
  y: number;
}

const isOnScreen = (control: number): boolean =>
  (control >= TOUCH_STICK && control < TOUCH_STICK + 4) || (control >= TOUCH_BUTTONS && control < KEYS);

/** Fingers on the canvas. Each keeps the job that it got where it landed. */
export class Touch {
  /** Pixels dragged. */
  readonly drag = new Motion();
  /** In `y`, the natural logarithm of how much the fingers closed. */
  readonly pinch = new Motion();
  /** The fingers that look. */
  lookers: Finger[] = [];
  private fingers: Finger[] = [];
  private overlay: TouchOverlay | null = null;
  /** The on-screen controls that running scripts have bound, with their labels. */
  private controls = new Map<number, string>();
  /** Touch is what the player used last. */
  private inUse = false;
  /** The canvas's own `touch-action`, while ours replaces it. */
  private pageTouchAction: string | null = null;

  constructor(
    private readonly port: Port,
    private readonly state: ControlState,
  ) {
    const { canvas, window, listen } = port;
    listen(canvas, 'pointerdown', (event) =>
      event.pointerType === 'touch' ? this.land(event) : this.retire(),
    );
    listen(window, 'pointermove', (event) => this.move(event), true);
    listen(window, 'pointerup', (event) => this.lift(event.pointerId), true);
    listen(window, 'pointercancel', (event) => this.lift(event.pointerId), true);
    listen(canvas, 'touchstart', (event) => {
      // Otherwise a tap on a button is also a click on the game.
      if (event.cancelable && this.fingers.length > this.lookers.length) event.preventDefault();
    });
    listen(canvas, 'contextmenu', (event) => {
      // A thumb held on a button is a long press to the browser.
      if (this.fingers.length > 0 && this.pageTouchAction !== null) event.preventDefault();
    });
  }

  latch(): void {
    this.drag.latch();
    this.pinch.latch();
    this.overlay?.follow();
  }

  /** Takes the canvas's touches from the page, and offers on-screen controls, as far as `claims` need. */
  serve(claims: readonly Claim[]): void {
    const bound = claims.some((it) => it.isCharacter) ? claims.flatMap((it) => [...it.controls]) : [];
    this.controls = new Map(bound.filter(([control]) => isOnScreen(control)));
    const { style } = this.port.canvas;
    if (this.controls.size > 0 || claims.some((it) => it.touchLook)) {
      this.pageTouchAction ??= style.touchAction;
      style.touchAction = 'none';
    } else if (this.pageTouchAction !== null) {
      style.touchAction = this.pageTouchAction;
      this.pageTouchAction = null;
    }
    this.updateOverlay();
  }

  /** Hides the on-screen controls until the next touch, because the player has taken up another device. */
  retire(): void {
    if (!this.inUse || this.fingers.length > 0) return;
    this.inUse = false;
    this.updateOverlay();
  }

  release(): void {
    for (const { id } of this.fingers) this.lift(id);
  }

  private updateOverlay(): void {
    if (this.inUse && this.controls.size > 0) {
      (this.overlay ??= new TouchOverlay(this.port.canvas)).show(this.controls);
    } else {
      for (const { id, control } of this.fingers) if (control >= 0) this.lift(id);
      this.overlay?.remove();
      this.overlay = null;
    }
  }

  private land({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void {
    this.lift(id);
    // Before the overlay is shown, so that a first touch cannot press what the player could not see.
    let control = this.overlay?.buttonAt(x, y) ?? -1;
    const stickIsFree = !this.fingers.some((it) => it.control === TOUCH_STICK);
    if (control < 0 && stickIsFree && this.overlay?.grabStick(x, y)) control = TOUCH_STICK;
    this.setFingers([...this.fingers, { id, control, also: -1, x, y }]);
    this.inUse = true;
    if (!this.overlay) this.updateOverlay();
  }

  private lift(id: number): void {
    const finger = this.fingers.find((it) => it.id === id);
    if (!finger) return;
    this.setFingers(this.fingers.filter((it) => it !== finger));
    if (finger.control !== TOUCH_STICK) return;
    this.state.setStick(TOUCH_STICK, [0, 0]);
    this.overlay?.dropStick();
  }

  private setFingers(fingers: Finger[]): void {
    this.fingers = fingers;
    this.lookers = fingers.filter((it) => it.control < 0);
    this.updateButtons();
  }

  private updateButtons(): void {
    for (let control = TOUCH_BUTTONS; control < KEYS; control++) {
      const held = this.fingers.some((it) => it.control === control || it.also === control);
      this.state.set(control, held ? 1 : 0);
      this.overlay?.light(control, held);
    }
  }

  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.fingers.find((it) => it.id === pointerId);
    if (!finger) return;
    if (finger.control < 0) this.look(finger, x, y);
    else if (finger.control === TOUCH_STICK) this.tilt(x - finger.x, y - finger.y);
    else {
      finger.also = this.overlay?.buttonAt(x, y) ?? -1;
      this.updateButtons();
    }
  }

  private tilt(x: number, y: number): void {
    const reach = Math.max(STICK_RADIUS, Math.hypot(x, y));
    this.state.setStick(TOUCH_STICK, [x / reach, y / reach]);
    this.overlay?.tiltStick(x / reach, y / reach);
  }

  /** One finger turns the view. Two only zoom, because no pinch keeps its middle still. */
  private look(finger: Finger, x: number, y: number): void {
    const [first, second] = this.lookers;
    const span = (): number => Math.max(MIN_SPAN, Math.hypot(first.x - second.x, first.y - second.y));
    const before = second ? span() : 0;
    if (!second) this.drag.add(x - finger.x, y - finger.y);
    finger.x = x;
    finger.y = y;
    if (second) this.pinch.add(0, Math.log(before / span()));
  }
}
