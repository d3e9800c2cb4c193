import type { Claim, OnScreenControls, Port } from '../claim.ts';
import type { ControlState } from '../control-state.ts';
import { Motion } from '../motion.ts';

/** Fingers closer than this many pixels would make a pinch leap. */
const MIN_SPAN = 20;

interface Finger {
  readonly id: number;
  x: number;
  y: number;
}

/** Fingers on the canvas. Each keeps the job that it got where it landed. */
export class Touch {
  /** Pixels dragged. */
  readonly drag = new Motion();
  /** In `y`, the natural logarithm of how much the fingers closed. */
  readonly pinch = new Motion();
  /** The fingers that look. */
  lookers: Finger[] = [];
  private controls: OnScreenControls | null = null;
  private claims: readonly Claim[] = [];
  /** Touch is what the player used last or, before any input, the device's main pointer. */
  private inUse: boolean;
  /** The canvas's own `touch-action`, while ours replaces it. */
  private pageTouchAction: string | null = null;

  constructor(
    private readonly port: Port,
    private readonly state: ControlState,
  ) {
    const { canvas, window, listen } = port;
    // A television's pointer is coarse too, and a laptop may have a touch screen.
    this.inUse = window.navigator.maxTouchPoints > 0 && window.matchMedia('(pointer: coarse)').matches;
    listen(canvas, 'pointerdown', (event) =>
      event.pointerType === 'touch' ? this.land(event) : this.retire(),
    );
    listen(window, 'pointermove', (event) => this.move(event), true);
    listen(window, 'pointerup', (event) => this.lift(event.pointerId), true);
    listen(window, 'pointercancel', (event) => this.lift(event.pointerId), true);
    listen(canvas, 'touchstart', (event) => {
      // Otherwise a tap on a button is also a click on the game.
      if (event.cancelable && this.controls?.held) event.preventDefault();
    });
    listen(canvas, 'contextmenu', (event) => {
      // A thumb held on a button is a long press to the browser.
      if (this.isTouched() && this.pageTouchAction !== null) event.preventDefault();
    });
  }

  latch(): void {
    this.drag.latch();
    this.pinch.latch();
    this.controls?.follow();
  }

  /** Takes the canvas's touches from the page, and offers on-screen controls, as far as `claims` need. */
  serve(claims: readonly Claim[]): void {
    const { canvas } = this.port;
    const Controls = claims.find((it) => it.touchControls)?.touchControls;
    if (Controls) this.controls ??= new Controls(canvas, this.state);
    this.claims = claims;
    this.controls?.serve(claims, this.inUse);
    if (this.controls?.bound || claims.some((it) => it.touchLook)) {
      this.pageTouchAction ??= canvas.style.touchAction;
      canvas.style.touchAction = 'none';
    } else if (this.pageTouchAction !== null) {
      canvas.style.touchAction = this.pageTouchAction;
      this.pageTouchAction = null;
    }
  }

  /** Hides the on-screen controls until the next touch, because the player has taken up another device. */
  retire(): void {
    if (!this.isTouched()) this.setInUse(false);
  }

  release(): void {
    this.lookers = [];
    this.controls?.release();
  }

  private isTouched(): boolean {
    return this.lookers.length > 0 || (this.controls?.held ?? false);
  }

  private setInUse(inUse: boolean): void {
    if (inUse === this.inUse) return;
    this.inUse = inUse;
    this.controls?.serve(this.claims, inUse);
  }

  private land(event: PointerEvent): void {
    const { pointerId: id, clientX: x, clientY: y } = event;
    this.lift(id);
    if (!this.port.isOverUi(event) && !this.controls?.land(id, x, y)) this.lookers.push({ id, x, y });
    // Last, so that a touch cannot press what the player could not see.
    this.setInUse(true);
  }

  private lift(id: number): void {
    this.lookers = this.lookers.filter((it) => it.id !== id);
    this.controls?.lift(id);
  }

  /** One finger turns the view. Two only zoom, because no pinch keeps its middle still. */
  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const finger = this.lookers.find((it) => it.id === pointerId);
    if (!finger) return this.controls?.move(pointerId, x, y);
    const [first, second] = this.lookers;
    const span = (): number => Math.max(MIN_SPAN, Math.hypot(first.x - second.x, first.y - second.y));
    const before = second ? span() : 0;
    if (!second) this.drag.add(x - finger.x, y - finger.y);
    finger.x = x;
    finger.y = y;
    if (second) this.pinch.add(0, Math.log(before / span()));
  }
}
