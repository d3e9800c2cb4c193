// The Editor has no empty number or colour. So "automatic" is -1, or black with an alpha of 0.
import { Color } from 'playcanvas';
import type { Attribute, Values } from './declare.ts';

export const AUTOMATIC = -1;
const CLEAR = new Color(0, 0, 0, 0);

export const isAutomatic = (value: unknown): boolean =>
  value === AUTOMATIC || (value instanceof Color && value.equals(CLEAR));

/** Makes a number or a colour automatic until it is set. Code that reads it meanwhile gets its default, or what `derive` gives. */
export function automatic<Sane extends number | Color>(
  attribute: Attribute<Sane>,
  derive?: (script: Values) => Sane,
): Attribute<Sane> {
  const usual = attribute.initial as Sane;
  const valueFor = derive ?? (() => usual);
  const initial = attribute.type === 'number' ? AUTOMATIC : CLEAR;
  const readerFor = (script: Values) => {
    let marker: unknown;
    // A game may edit the colour that it has read in place, which sets it.
    let original = CLEAR;
    let lent = CLEAR;
    return (held: unknown, asWritten: boolean): unknown => {
      if (!isAutomatic(held)) return held;
      const value = valueFor(script);
      if (!(value instanceof Color)) return asWritten ? held : value;
      if (held === marker && !lent.equals(original)) return lent;
      if (held !== marker || value !== original) lent = (original = value).clone();
      marker = held;
      return asWritten ? held : lent;
    };
  };
  return Object.assign(attribute, { initial, automatic: { valueFor, readerFor } });
}

/** For a migration: the stored form of an automatic value, given the stored form of any other. */
export const storedAutomatic = (like: unknown): number | number[] =>
  Array.isArray(like) ? [0, 0, 0, 0] : AUTOMATIC;

/** Whether a stored number or colour is one that format 1 never held. */
export const isStoredAutomatic = (stored: unknown): boolean =>
  stored === AUTOMATIC || (Array.isArray(stored) && stored[3] === 0);

/** Whether a stored number or colour is `value`. The Editor rounds them a little. */
export function isStoredAs(stored: unknown, value: number | Color): boolean {
  const parts = value instanceof Color ? [value.r, value.g, value.b] : [value];
  return parts.every((it, index) => Math.abs(it - ([stored].flat()[index] as number)) < 1e-6);
}

/** Makes automatic what a migration has, except where the game has set it since the scene loaded. */
export function applyAutomatic(values: Values, stored: Readonly<Values>, migrated: Readonly<Values>): void {
  for (const [name, next] of Object.entries(migrated)) {
    const value = values[name];
    if (value?.constructor === Object)
      applyAutomatic(value as Values, stored[name] as Values, next as Values);
    else if (isStoredAs(stored[name], value as number | Color))
      values[name] = value instanceof Color ? CLEAR.clone() : AUTOMATIC;
  }
}
