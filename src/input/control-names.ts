import type { Report } from '../core/report.ts';

const words = (list: string): string[] => list.split(' ');
const prefixed = (prefix: string, endings: Iterable<string>): string[] =>
  [...endings].map((it) => prefix + it);
const DIGITS = '0123456789';
const DIRECTIONS = words('Left Right Up Down');
const MODIFIERS = words('Shift Control Alt');

/** Every control that a binding can name. A control's number is its place here. */
export const CONTROL_NAMES: readonly string[] = /* @__PURE__ */ (() => [
  ...words('LeftStick RightStick TouchStick').flatMap((stick) => prefixed(stick, DIRECTIONS)),
  // In the order of the browser's standard gamepad, and of the bits of `MouseEvent.buttons`.
  ...prefixed('Pad', words('A B X Y LB RB LT RT Back Start LS RS Up Down Left Right')),
  ...prefixed('Mouse', words('Left Right Middle')),
  ...prefixed('Touch', '123456'),
  ...prefixed('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...prefixed('Digit', DIGITS),
  ...prefixed('Arrow', DIRECTIONS),
  ...MODIFIERS.flatMap((key) => prefixed(key, words('Left Right'))),
  ...prefixed('Numpad', [...DIGITS, ...words('Add Subtract Multiply Divide Decimal Enter')]),
  ...prefixed('F', words('1 2 3 4 5 6 7 8 9 10 11 12')),
  ...words('Space Enter Tab Escape Backspace CapsLock Insert Delete Home End PageUp PageDown Minus Equal'),
  ...words('BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash IntlBackslash'),
])();

/** Where each device's controls start. A stick has four: left, right, up and down. */
export const LEFT_STICK = 0;
export const RIGHT_STICK = 4;
export const TOUCH_STICK = 8;
export const PAD_BUTTONS = 12;
export const MOUSE_BUTTONS = 28;
export const TOUCH_BUTTONS = 31;
export const KEYS = 37;

export const isOnPad = (control: number): boolean =>
  control < TOUCH_STICK || (control >= PAD_BUTTONS && control < MOUSE_BUTTONS);

function find(name: string): number {
  const wanted = name.toLowerCase();
  return CONTROL_NAMES.findIndex((it) => it.toLowerCase() === wanted);
}

function fixFor(name: string): string {
  const guesses = [
    ...words('Key Digit Arrow Pad').map((prefix) => prefix + name),
    name.replace(/^(left|right)(.+)/i, '$2$1'),
    name.replace(/^ctrl/i, 'Control').replace(/^gamepad/i, 'Pad'),
  ];
  const guess = guesses.flatMap(controlsNamed)[0];
  if (guess !== undefined) return `Write ${CONTROL_NAMES[guess]}`;
  return 'Use names such as KeyW, ArrowUp, Space, Shift, MouseRight, PadA, LeftStickUp or Touch1';
}

/** "Shift", "Control" and "Alt" stand for the keys on both sides. */
function controlsNamed(name: string): number[] {
  const isModifier = MODIFIERS.some((it) => it.toLowerCase() === name.toLowerCase());
  return (isModifier ? [`${name}Left`, `${name}Right`] : [name]).map(find).filter((it) => it >= 0);
}

/** The controls in a binding such as "KeyW ArrowUp PadA", or "None". Unknown names are reported and skipped. */
export function parseBinding(binding: string, attribute: string, report: Report): number[] {
  const names = binding.split(/[\s,]+/).filter((it) => it && it.toLowerCase() !== 'none');
  const unknown = names.filter((name) => controlsNamed(name).length === 0);
  if (unknown.length > 0) {
    const list = unknown.map((it) => JSON.stringify(it)).join(', ');
    report(attribute, `names ${list}, which no device has`, [...new Set(unknown.map(fixFor))].join('. '));
  }
  return [...new Set(names.flatMap(controlsNamed))];
}
