// A herring gull as it glides: arms raised, hands swept back and drooping.
import type { LookSettings } from '../attributes.ts';
import { pick, type Facets, type Point } from './facets.ts';

/** Slices from the tip of the bill to the end of the tail: z, the height of the middle, half the width and the depth. */
const SLICES = [
  [-0.5, 0.028, 0, 0],
  [-0.475, 0.04, 0.008, 0.014],
  [-0.405, 0.046, 0.014, 0.017],
  [-0.375, 0.054, 0.035, 0.039],
  [-0.32, 0.056, 0.047, 0.051],
  [-0.24, 0.036, 0.052, 0.058],
  [-0.13, 0.005, 0.08, 0.084],
  [0.02, -0.004, 0.084, 0.084],
  [0.16, 0.004, 0.064, 0.056],
  [0.29, 0.016, 0.048, 0.02],
  [0.46, 0.022, 0.115, 0.005],
  [0.5, 0.022, 0.06, 0],
];
const FAR_SLICES = [0, 2, 4, 7, 9, 11];
/** The slices at which the bill ends, and between which the back is grey. */
const BILL = 2;
const MANTLE = [6, 8];
/** Corners from the back to the belly: shares of the half width and of the depth. */
const RING = [
  [0, 1],
  [0.75, 0.66],
  [1, 0],
  [0.72, -0.7],
  [0, -1],
];
const FAR_RING = [0, 2, 4];

/** Stations from the shoulder to the wing's tip: x, y, z of the leading and trailing edges, and half the thickness. */
const WING = [
  [0.04, 0.045, -0.16, 0.15, 0.024],
  [0.27, 0.115, -0.19, 0.11, 0.02],
  [0.5, 0.16, -0.245, 0.055, 0.016],
  [0.7, 0.145, -0.195, 0.055, 0.011],
  [0.87, 0.115, -0.115, 0.075, 0.007],
  [1, 0.085, -0.02, 0.105, 0.004],
  [1.12, 0.05, 0.14, 0.14, 0],
];
const FAR_WING = [0, 2, 4, 6];
export const GULL_HALF_SPAN = 1.12;
/** The feathers beyond this x are black. */
const PRIMARIES = 0.87;
/** How much of the belly's colour the thick part of a wing has from below. */
const LINING_SHADE = 0.8;
/** Shares of the way from the leading edge to the trailing one, and of the thickness above and below. */
const CHORD = [
  [0, 0, 0],
  [0.25, 1.6, -0.2],
  [0.86, 0.4, 0.1],
  [1, 0, 0],
];
const FAR_CHORD = [0, 1, 3];

function buildTrunk(facets: Facets, look: LookSettings, far: boolean): void {
  const slices = pick([...SLICES.keys()], far && FAR_SLICES);
  const rings = pick(RING, far && FAR_RING);
  const corner = (slice: number, [across, upward]: number[]): Point => {
    const [z, y, width, depth] = SLICES[slice];
    return [across * width, y + upward * depth, z];
  };
  for (let s = 1; s < slices.length; s++) {
    for (let r = 1; r < rings.length; r++) {
      const [front, rear, upper, lower] = [slices[s - 1], slices[s], rings[r - 1], rings[r]];
      const mantle = r === 1 && front >= MANTLE[0] && front < MANTLE[1];
      const color = rear <= BILL ? look.markColor : mantle ? look.backColor : look.bellyColor;
      facets.pair(
        color,
        corner(front, upper),
        corner(rear, upper),
        corner(rear, lower),
        corner(front, lower),
      );
    }
  }
  if (!far) facets.eye(0.039, 0.07, -0.358, 0.2, 0.009);
}

function buildWings(facets: Facets, { backColor, bellyColor, finColor }: LookSettings, far: boolean): void {
  const lining = bellyColor.clone().mulScalar(LINING_SHADE);
  const wing = pick(WING, far && FAR_WING);
  const chord = pick(CHORD, far && FAR_CHORD);
  for (let s = 1; s < wing.length; s++) {
    for (let c = 1; c < chord.length; c++) {
      const corner = (station: number, along: number, side: number): Point => {
        const [x, y, leading, trailing, half] = wing[station];
        return [x, y + half * chord[along][side], leading + (trailing - leading) * chord[along][0]];
      };
      const facet = (side: number): Point[] => [
        corner(s - 1, c - 1, side),
        corner(s - 1, c, side),
        corner(s, c, side),
        corner(s, c - 1, side),
      ];
      const tip = wing[s - 1][0] >= PRIMARIES;
      const trailingEdge = c === CHORD.length - 1;
      facets.pair(tip ? finColor : trailingEdge ? bellyColor : backColor, ...facet(1));
      facets.translucentPair(tip ? finColor : trailingEdge ? bellyColor : lining, ...facet(2).reverse());
    }
  }
}

export function buildGull(facets: Facets, look: LookSettings, far: boolean): void {
  buildTrunk(facets, look, far);
  buildWings(facets, look, far);
}
