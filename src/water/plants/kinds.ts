import { Color } from 'playcanvas';

/** What a kind of plant is like, apart from its shape. Lengths are in metres. */
export interface Kind {
  /** The values of the attributes that are left automatic. */
  readonly count: number;
  readonly height: number;
  readonly clumping: number;
  readonly parting: number;
  /** Foot and tip. Each clump wears one pair. */
  readonly colors: readonly (readonly [Color, Color])[];
  readonly aquatic: boolean;
  /** Between the middles of two clumps, in heights of a plant. */
  readonly clumpGap: number;
  /** The share of them that settle for open ground, and do not look on for a rock. */
  readonly onOpenGround: number;
  /** How far each of its forms bends; a model bends as the first. */
  readonly suppleness: readonly number[];
  /** Nearer to the camera than this it dissolves, so that it never fills the view. */
  readonly dissolve: number;
}

const pairs = (...hexes: string[]): [Color, Color][] =>
  hexes.map((it) => it.split(' ').map((hex) => new Color().fromString(hex)) as [Color, Color]);

export const KINDS = {
  seaGrass: {
    count: 1200,
    height: 1.4,
    clumping: 0.4,
    parting: 1.8,
    colors: pairs('#0b5f5c #c4ea62'),
    aquatic: true,
    clumpGap: 2.5,
    onOpenGround: 1,
    suppleness: [1, 1, 1, 1],
    dissolve: 1.6,
  },
  kelp: {
    count: 40,
    height: 10,
    clumping: 0.5,
    parting: 2.2,
    colors: pairs('#12705f #d8d648'),
    aquatic: true,
    clumpGap: 0.45,
    onOpenGround: 1,
    suppleness: [1, 1, 1, 1],
    dissolve: 1.8,
  },
  coral: {
    count: 70,
    height: 1.8,
    clumping: 0.8,
    parting: 1,
    colors: pairs(
      '#e83f6f #ffb3b8',
      '#f2572b #ffc15e',
      '#f0a01e #fff08a',
      '#8d45c9 #f2a6f5',
      '#16a596 #b4ffe0',
      '#c81f52 #ff8a6c',
    ),
    aquatic: true,
    clumpGap: 1.4,
    onOpenGround: 0.25,
    suppleness: [0, 0, 0, 0, 0, 0.3, 0.8],
    dissolve: 0.9,
  },
  grass: {
    count: 5000,
    height: 0.5,
    clumping: 0.3,
    parting: 0.7,
    colors: pairs('#3d8a3c #c6e26a'),
    aquatic: false,
    clumpGap: 5,
    onOpenGround: 1,
    suppleness: [0.8, 0.8, 0.8, 0.8],
    dissolve: 0.6,
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
