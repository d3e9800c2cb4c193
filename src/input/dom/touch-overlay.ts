import { clamp } from '../../math/scalar.ts';
import { KEYS, TOUCH_BUTTONS, TOUCH_STICK } from '../control-names.ts';

/** Pixels that the knob travels from the middle of the stick. */
export const STICK_RADIUS = 48;
/** Each button's size, and its distances from the right and bottom edges, in pixels: two arcs round the thumb. */
const BUTTON_PLACES = [
  [84, 24, 36],
  [64, 112, 100],
  [56, 32, 148],
  [56, 128, 20],
  [56, 104, 184],
  [56, 24, 228],
];
/** A thumb that lands this many pixels beside a button meant it. */
const BUTTON_REACH = 10;
/** A transform can move the canvas with no change in its offsets. */
const FRAMES_BETWEEN_MEASURES = 30;

const DISC =
  'position:absolute;box-sizing:border-box;border-radius:50%;border:2px solid #fff9;' +
  'box-shadow:0 1px 8px #0005;';
const IDLE = '#08182859';
const HELD = '#ffffff73';
const square = (size: number): string => `width:${size}px;height:${size}px;`;
const fromEdge = (edge: string, pixels: number): string =>
  `${edge}:calc(${pixels}px + env(safe-area-inset-${edge},0px));`;

/** Fits a label's longest word across a button, taking a bold letter to be 0.65 of the font size wide. */
function fontSizeFor(label: string, buttonSize: number): number {
  const letters = Math.max(...label.split(' ').map((word) => word.length));
  return clamp((buttonSize - 12) / (0.65 * letters), 8, 15);
}

/** Draws the stick and buttons over the canvas. It takes no events, so the game's own HTML keeps all of its. */
export class TouchOverlay {
  private readonly root: HTMLElement;
  private readonly stick: HTMLElement;
  private readonly knob: HTMLElement;
  private readonly buttons: HTMLElement[];
  private readonly box = { left: 0, top: 0, width: 100, height: 100 };
  private layoutHash = 0;
  private framesToMeasure = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const add = (parent: HTMLElement | null, name: string, style: string): HTMLElement => {
      const element = canvas.ownerDocument.createElement('div');
      element.className = `fathom-touch${name}`;
      element.style.cssText = style;
      parent?.append(element);
      return element;
    };
    this.root = add(
      null,
      '',
      `position:absolute;left:0;top:0;${square(100)}margin:0;overflow:hidden;pointer-events:none;` +
        'user-select:none;-webkit-user-select:none;color:#fff;font:600 15px/1.1 system-ui,sans-serif;' +
        'text-align:center;text-shadow:0 1px 3px #000a',
    );
    this.root.ariaHidden = 'true';
    const place = fromEdge('left', 28) + fromEdge('bottom', 36);
    this.stick = add(this.root, '-stick', `${DISC}${square(124)}${place}background:${IDLE}`);
    this.knob = add(this.stick, '-knob', `${DISC}${square(56)}left:32px;top:32px;background:#fffa`);
    this.buttons = BUTTON_PLACES.map(([size, right, bottom]) =>
      add(
        this.root,
        '-button',
        `${DISC}${square(size)}${fromEdge('right', right)}${fromEdge('bottom', bottom)}background:${IDLE};` +
          'place-content:center;overflow:hidden;transition:background .08s',
      ),
    );
  }

  /** Shows the controls that are bound, with their labels. */
  show(controls: ReadonlyMap<number, string>): void {
    const hasStick = [0, 1, 2, 3].some((direction) => controls.has(TOUCH_STICK + direction));
    this.stick.style.display = hasStick ? 'block' : 'none';
    this.buttons.forEach((button, index) => {
      const label = controls.get(TOUCH_BUTTONS + index);
      button.style.display = label === undefined ? 'none' : 'grid';
      button.textContent = label ?? '';
      button.style.fontSize = `${fontSizeFor(label ?? '', BUTTON_PLACES[index][0])}px`;
    });
    this.measure();
  }

  remove(): void {
    this.root.remove();
  }

  /** Keeps to the canvas. Offsets are whole numbers, so looking at them in each frame makes no garbage. */
  follow(): void {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.canvas;
    const hash = offsetLeft + 31 * (offsetTop + 31 * (offsetWidth + 31 * offsetHeight));
    if (hash !== this.layoutHash || --this.framesToMeasure <= 0) this.measure();
    this.layoutHash = hash;
  }

  /** The control of the button at a point of the window, or -1. */
  buttonAt(x: number, y: number): number {
    for (let control = TOUCH_BUTTONS; control < KEYS; control++) {
      const { left, top, width } = this.buttons[control - TOUCH_BUTTONS].getBoundingClientRect();
      const radius = width / 2;
      if (width > 0 && Math.hypot(x - left - radius, y - top - radius) < radius + BUTTON_REACH)
        return control;
    }
    return -1;
  }

  /** Brings the stick under a thumb that lands near it. Returns whether it did. */
  grabStick(x: number, y: number): boolean {
    const { left, top, width } = this.stick.getBoundingClientRect();
    const offsetX = x - left - width / 2;
    const offsetY = y - top - width / 2;
    if (!(Math.hypot(offsetX, offsetY) < width * 0.9)) return false;
    this.stick.style.transform = `translate(${offsetX}px,${offsetY}px)`;
    return true;
  }

  dropStick(): void {
    this.stick.style.transform = this.knob.style.transform = '';
  }

  tiltStick(x: number, y: number): void {
    this.knob.style.transform = `translate(${x * STICK_RADIUS}px,${y * STICK_RADIUS}px)`;
  }

  light(control: number, held: boolean): void {
    this.buttons[control - TOUCH_BUTTONS].style.background = held ? HELD : IDLE;
  }

  /** Moves by the difference on screen, which is right inside any scrolled, positioned or scaled parent. */
  private measure(): void {
    const { canvas, root, box } = this;
    this.framesToMeasure = FRAMES_BETWEEN_MEASURES;
    if (root.parentNode !== canvas.parentNode) canvas.after(root);
    root.style.zIndex = getComputedStyle(canvas).zIndex;
    const goal = canvas.getBoundingClientRect();
    const now = root.getBoundingClientRect();
    const scale = now.width / box.width || 1;
    root.style.visibility = goal.width > 0 ? '' : 'hidden';
    if (goal.width === 0) return;
    root.style.left = `${(box.left += (goal.left - now.left) / scale)}px`;
    root.style.top = `${(box.top += (goal.top - now.top) / scale)}px`;
    root.style.width = `${(box.width = goal.width / scale)}px`;
    root.style.height = `${(box.height = goal.height / scale)}px`;
  }
}
