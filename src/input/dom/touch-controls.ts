import { KEYS, TOUCH_BUTTONS, TOUCH_STICK } from '../control-names.ts';
import type { Claim, OnScreenControls } from '../claim.ts';
import type { ControlState } from '../control-state.ts';
import { titleOf } from '../titles.ts';
import { STICK_RADIUS, TouchOverlay } from './touch-overlay.ts';

interface Thumb {
  readonly id: number;
  /** `TOUCH_STICK`, or a button's control. */
  readonly control: number;
  /** A second button that it has slid onto, so that one thumb can swim and boost. */
  also: number;
  /** Where it landed. */
  readonly x: number;
  readonly y: number;
}

const isOnScreen = (control: number): boolean =>
  (control >= TOUCH_STICK && control < TOUCH_STICK + 4) || (control >= TOUCH_BUTTONS && control < KEYS);

/** The stick and buttons, and the fingers that are on them. */
export class TouchControls implements OnScreenControls {
  bound = false;
  private thumbs: Thumb[] = [];
  private overlay: TouchOverlay | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly state: ControlState,
  ) {}

  get held(): boolean {
    return this.thumbs.length > 0;
  }

  serve(claims: readonly Claim[], visible: boolean): void {
    const all = claims.some((it) => it.touchControls) ? claims.flatMap((it) => [...it.controls]) : [];
    const shown = all.filter(([control]) => isOnScreen(control));
    const labels = new Map(shown.map(([control, { name, label }]) => [control, label ?? titleOf(name)]));
    this.bound = labels.size > 0;
    if (visible && this.bound) return (this.overlay ??= new TouchOverlay(this.canvas)).show(labels);
    this.release();
    this.overlay?.remove();
    this.overlay = null;
  }

  follow(): void {
    this.overlay?.follow();
  }

  land(id: number, x: number, y: number): boolean {
    let control = this.overlay?.buttonAt(x, y) ?? -1;
    const stickIsFree = !this.thumbs.some((it) => it.control === TOUCH_STICK);
    if (control < 0 && stickIsFree && this.overlay?.grabStick(x, y)) control = TOUCH_STICK;
    if (control < 0) return false;
    this.thumbs.push({ id, control, also: -1, x, y });
    this.updateButtons();
    return true;
  }

  move(id: number, x: number, y: number): void {
    const thumb = this.thumbs.find((it) => it.id === id);
    if (!thumb) return;
    if (thumb.control === TOUCH_STICK) return this.tilt(x - thumb.x, y - thumb.y);
    thumb.also = this.overlay?.buttonAt(x, y) ?? -1;
    this.updateButtons();
  }

  lift(id: number): void {
    const thumb = this.thumbs.find((it) => it.id === id);
    if (!thumb) return;
    this.thumbs = this.thumbs.filter((it) => it !== thumb);
    this.updateButtons();
    if (thumb.control !== TOUCH_STICK) return;
    this.state.setStick(TOUCH_STICK, [0, 0]);
    this.overlay?.dropStick();
  }

  release(): void {
    for (const { id } of this.thumbs) this.lift(id);
  }

  private updateButtons(): void {
    for (let control = TOUCH_BUTTONS; control < KEYS; control++) {
      const held = this.thumbs.some((it) => it.control === control || it.also === control);
      this.state.set(control, held ? 1 : 0);
      this.overlay?.light(control, held);
    }
  }

  private tilt(x: number, y: number): void {
    const reach = Math.max(STICK_RADIUS, Math.hypot(x, y));
    this.state.setStick(TOUCH_STICK, [x / reach, y / reach]);
    this.overlay?.tiltStick(x / reach, y / reach);
  }
}
