// What each species changes in a school's attributes. The sardine is the attributes' own defaults.
import { Color } from 'playcanvas';
import { initialValue, type Values } from '../core/attributes/declare.ts';
import { schoolAttributes, type SpeciesName } from './attributes.ts';

const rgb = (hex: number): Color => new Color((hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255);

const colors = (back: number, belly: number, fin: number, mark: number): Values => ({
  backColor: rgb(back),
  bellyColor: rgb(belly),
  finColor: rgb(fin),
  markColor: rgb(mark),
});

const PRESETS: Record<SpeciesName, () => Values> = {
  sardine: () => ({}),
  barb: () => ({
    maxFlockSize: 12,
    fishLength: 0.14,
    speed: 0.45,
    neighborRadius: 0.6,
    look: colors(0xe89a2c, 0xffe9b0, 0xf03818, 0x14141a),
    flocking: { spacing: 1.5, alignment: 0.7, swirl: 0.4 },
    motion: { turnRate: 240, shyDistance: 1, idleness: 0.6 },
  }),
  snapper: () => ({
    maxFlockSize: 40,
    fishLength: 0.55,
    speed: 1.1,
    neighborRadius: 2,
    look: colors(0x6f86b8, 0xfaeef0, 0xffd21c, 0xffd21c),
    flocking: { spacing: 1.6 },
    motion: { turnRate: 110, idleness: 0.35 },
  }),
  grouper: () => ({
    count: 2,
    maxFlockSize: 1,
    fishLength: 2,
    speed: 0.7,
    neighborRadius: 4,
    look: { ...colors(0x8f7c48, 0xd8ca9a, 0x6e5e38, 0x6f5e36), sizeVariety: 0.15 },
    flocking: { swirl: 0.8 },
    motion: { turnRate: 40, maxPitch: 15, shyDistance: 0, idleness: 0.85 },
    wildlife: { strikeDistance: 1.5 },
  }),
  eagleRay: () => ({
    count: 3,
    maxFlockSize: 3,
    fishLength: 3,
    speed: 1.5,
    neighborRadius: 8,
    look: { ...colors(0x27344f, 0xf4f4f0, 0x1c2438, 0xf0f6ff), sizeVariety: 0.15 },
    flocking: { swirl: 0.1 },
    motion: { turnRate: 40, maxPitch: 20, shyDistance: 0 },
  }),
};

/** The Editor stores colours and numbers a little rounded. */
function isSame(a: unknown, b: unknown): boolean {
  if (a instanceof Color && b instanceof Color)
    return isSame(a.r, b.r) && isSame(a.g, b.g) && isSame(a.b, b.b);
  return typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < 1e-6;
}

function swapValues(values: Values, defaults: Values, from: Values = {}, to: Values = {}): void {
  for (const name in { ...from, ...to }) {
    const value = values[name];
    const usual = defaults[name];
    if (typeof usual === 'number' || usual instanceof Color) {
      const next = to[name] ?? usual;
      if (isSame(value, from[name] ?? usual)) values[name] = next instanceof Color ? next.clone() : next;
    } else if (value && typeof value === 'object') {
      swapValues(value as Values, usual as Values, from[name] as Values, to[name] as Values);
    }
  }
}

/** Gives the new species' value to each attribute that still has the old one's. The rest are the designer's. */
export function changeSpecies(values: Values, from: SpeciesName, to: SpeciesName): void {
  swapValues(values, initialValue(schoolAttributes), PRESETS[from](), PRESETS[to]());
}
