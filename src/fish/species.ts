// Each species' own values, which a school takes for the attributes that are automatic.
import { Color } from 'playcanvas';

const rgb = (hex: number): Color => new Color((hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255);

const colors = (back: number, belly: number, fin: number, mark: number) => ({
  backColor: rgb(back),
  bellyColor: rgb(belly),
  finColor: rgb(fin),
  markColor: rgb(mark),
});

const sardine = {
  count: 500,
  maxFlockSize: 2000,
  fishLength: 0.3,
  speed: 1.2,
  neighborRadius: 1,
  backColor: new Color(0.13, 0.36, 0.6),
  bellyColor: new Color(0.92, 0.95, 0.96),
  finColor: new Color(0.62, 0.76, 0.86),
  markColor: new Color(0.1, 0.1, 0.1),
  sizeVariety: 0.25,
  alignment: 1,
  spacing: 1.3,
  swirl: 0.3,
  turnRate: 150,
  maxPitch: 35,
  shyDistance: 2,
  idleness: 0,
  strikeDistance: 0,
};

/** By the attribute's own name, without its group's. */
export type Species = Readonly<typeof sardine>;

const SPECIES: Record<string, Species | undefined> = {
  barb: {
    ...sardine,
    ...colors(0xe89a2c, 0xffe9b0, 0xf03818, 0x14141a),
    maxFlockSize: 12,
    fishLength: 0.14,
    speed: 0.45,
    neighborRadius: 0.6,
    alignment: 0.7,
    spacing: 1.5,
    swirl: 0.4,
    turnRate: 240,
    shyDistance: 1,
    idleness: 0.6,
  },
  snapper: {
    ...sardine,
    ...colors(0x6f86b8, 0xfaeef0, 0xffd21c, 0xffd21c),
    maxFlockSize: 40,
    fishLength: 0.55,
    speed: 1.1,
    neighborRadius: 2,
    spacing: 1.6,
    turnRate: 110,
    idleness: 0.35,
  },
  grouper: {
    ...sardine,
    ...colors(0x8f7c48, 0xd8ca9a, 0x6e5e38, 0x6f5e36),
    count: 2,
    maxFlockSize: 1,
    fishLength: 2,
    speed: 0.7,
    neighborRadius: 4,
    sizeVariety: 0.15,
    swirl: 0.8,
    turnRate: 40,
    maxPitch: 15,
    shyDistance: 0,
    idleness: 0.85,
    strikeDistance: 1.5,
  },
  eagleRay: {
    ...sardine,
    ...colors(0x27344f, 0xf4f4f0, 0x1c2438, 0xf0f6ff),
    count: 3,
    maxFlockSize: 3,
    fishLength: 3,
    speed: 1.5,
    neighborRadius: 8,
    sizeVariety: 0.15,
    swirl: 0.1,
    turnRate: 40,
    maxPitch: 20,
    shyDistance: 0,
  },
  gull: {
    ...sardine,
    ...colors(0xaab4bf, 0xfbfbf8, 0x1b1c20, 0xf5b81e),
    count: 24,
    maxFlockSize: 12,
    fishLength: 0.6,
    speed: 7,
    neighborRadius: 8,
    sizeVariety: 0.12,
    alignment: 0.35,
    spacing: 5,
    swirl: 0.5,
    turnRate: 70,
    maxPitch: 20,
    shyDistance: 5,
  },
};

/** Birds bank and glide, and keep out of the water. */
export const isBird = (name: string): boolean => name === 'gull';

/** An unknown name gives the sardine. */
export const speciesNamed = (name: unknown): Species => SPECIES[name as string] ?? sardine;
