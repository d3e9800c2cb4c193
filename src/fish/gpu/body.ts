// The built-in fish: one unit long, centred, facing -Z.
import { Color, Vec3 } from 'playcanvas';
import type { LookSettings, SpeciesName } from '../attributes.ts';
import { Facets, pick, type Point } from './facets.ts';
import { buildGull } from './gull-body.ts';

/** Slices from the nose to the root of the tail: z, then shares of the half width, the back and the belly. */
const SLICES = [
  [-0.5, 0, 0, 0],
  [-0.43, 0.55, 0.42, 0.42],
  [-0.34, 0.85, 0.74, 0.72],
  [-0.26, 0.96, 0.9, 0.9],
  [-0.13, 1, 1, 1],
  [-0.04, 0.92, 0.95, 0.96],
  [0.09, 0.68, 0.72, 0.72],
  [0.17, 0.47, 0.5, 0.46],
  [0.3, 0.18, 0.22, 0.2],
];
const FAR_SLICES = [0, 2, 4, 8];
/** Corners from the back to the belly: shares of the half width and of the height. */
const RING = [
  [0, 1],
  [0.72, 0.68],
  [1, 0.2],
  [1, -0.08],
  [0.74, -0.64],
  [0, -1],
];
const FAR_RING = [0, 2, 5];

interface Build {
  /** Half its width and height, half its tail's span, z of the tail's middle, and the dorsal fin's height and end. */
  readonly size: readonly number[];
  /** Whether the facet behind a slice and below a corner of the ring has the mark's colour. */
  marked(slice: number, ring: number): boolean;
}

const BUILDS: Record<Exclude<SpeciesName, 'eagleRay' | 'gull'>, Build> = {
  sardine: { size: [0.05, 0.095, 0.125, 0.38, 0.06, 0.02], marked: () => false },
  barb: {
    size: [0.07, 0.215, 0.18, 0.4, 0.14, 0.1],
    marked: (slice, ring) => slice > 0 && slice % 2 === 0 && ring < 4,
  },
  snapper: {
    size: [0.06, 0.135, 0.19, 0.35, 0.05, 0.2],
    marked: (slice, ring) => ring === 2 || (slice === 7 && ring < 3),
  },
  grouper: {
    size: [0.125, 0.165, 0.12, 0.53, 0.065, 0.24],
    marked: (slice, ring) => ring < 4 && (slice * 2 + ring * ring) % 5 < 2 && slice > 0,
  },
};

/** Stations from a ray's spine to its wing tip: x, z of the leading and trailing edges, and half the thickness. */
const WING = [
  [0, -0.42, 0.16, 0.05],
  [0.055, -0.38, 0.13, 0.046],
  [0.075, -0.27, 0.07, 0.04],
  [0.19, -0.23, 0.02, 0.022],
  [0.3, -0.17, -0.01, 0.012],
  [0.4, -0.1, -0.01, 0.005],
  [0.5, 0.02, 0.02, 0],
];
const FAR_WING = [0, 2, 4, 6];
/** Shares of the way from the leading edge to the trailing one, and of the thickness. */
const CHORD = [
  [0, 0],
  [0.25, 1],
  [0.6, 0.85],
  [1, 0],
];

export class Body extends Facets {
  /** @param far a body of about a fifth of the triangles, with the same outline and overall colour */
  constructor(
    species: SpeciesName,
    private readonly look: LookSettings,
    private readonly far: boolean,
  ) {
    super();
    if (species === 'eagleRay') this.buildRay();
    else if (species === 'gull') buildGull(this, look, far);
    else this.buildFish(BUILDS[species]);
  }

  private buildFish({ size: [width, height, span, fork, dorsal, dorsalEnd], marked }: Build): void {
    const { backColor, bellyColor, finColor, markColor } = this.look;
    const slices = pick([...SLICES.keys()], this.far && FAR_SLICES);
    const rings = pick([...RING.keys()], this.far && FAR_RING);
    const corner = (slice: number, ring: number): Point => {
      const [z, half, back, belly] = SLICES[slice];
      const [x, y] = RING[ring];
      return [x * half * width, y * (y > 0 ? back : belly) * height, z];
    };
    for (let s = 1; s < slices.length; s++) {
      for (let r = 1; r < rings.length; r++) {
        const [front, rear, upper, lower] = [slices[s - 1], slices[s], rings[r - 1], rings[r]];
        // A far facet takes the average of the near ones that it covers.
        const color = new Color();
        let covered = 0;
        for (let slice = front; slice < rear; slice++) {
          for (let ring = upper; ring < lower; ring++) {
            const skin = new Color().lerp(backColor, bellyColor, [0, 0.25, 0.6, 0.9, 1][ring]);
            color.lerp(color, skin.linear(marked(slice, ring) ? markColor : skin), 1 / ++covered);
          }
        }
        this.pair(
          color.gamma(),
          corner(front, upper),
          corner(rear, upper),
          corner(rear, lower),
          corner(front, lower),
        );
      }
    }

    const root = height * 0.21;
    const tipZ = Math.min(0.5, 0.99 - fork);
    this.pair(finColor, [0, 0, fork], [0, -span, tipZ], [0, -root, 0.29], [0, root, 0.29], [0, span, tipZ]);
    const sail: Point[] = [
      [0, height * 0.9, -0.19],
      [0, height + dorsal, -0.08],
    ];
    if (!this.far) sail.push([0, height * (1 - dorsalEnd * 2) + dorsal * 0.6, dorsalEnd]);
    this.pair(finColor, ...sail, [0, height * 0.3, dorsalEnd]);
    if (this.far) return;

    this.pair(
      finColor,
      [0, -height * 0.7, 0.07],
      [0, -height * 0.3, 0.22],
      [0, -height * 0.7 - dorsal * 0.7, 0.21],
    );
    const pectoral: Point[] = [
      [width * 0.93, -height * 0.25, -0.27],
      [width * 1.25 + 0.02, -height * 0.3, -0.12],
      [width * 1.4 + 0.03, -height * 0.85, -0.15],
    ];
    this.pair(finColor, ...pectoral);
    this.pair(finColor, ...pectoral.reverse());
    this.eye(width * 0.7 + 0.005, height * 0.1, -0.39, width * 3.4, 0.017 + height * 0.03);
  }

  private buildRay(): void {
    const { backColor, bellyColor, finColor, markColor } = this.look;
    const wing = pick(WING, this.far && FAR_WING);
    const corner = (station: number, along: number, side: number): Point => {
      const [x, leading, trailing, half] = wing[station];
      const [share, thickness] = CHORD[along];
      return [x, side * half * thickness, leading + (trailing - leading) * share];
    };
    for (let s = 1; s < wing.length; s++) {
      for (let c = 1; c < CHORD.length; c++) {
        const facet = (side: number) => [
          corner(s - 1, c - 1, side),
          corner(s - 1, c, side),
          corner(s, c, side),
          corner(s, c - 1, side),
        ];
        const top = facet(1);
        this.pair(backColor, ...top);
        this.pair(bellyColor, ...facet(-0.6).reverse());
        if (this.far || s === 2 || s === 6) continue;
        // A spot lies in the middle of each of the facet's two triangles, just above it.
        for (const [a, b, d] of [top, [top[0], top[2], top[3]]].map((it) =>
          it.map((point) => new Vec3(...point)),
        )) {
          const middle = a.clone().add(b).add(d).divScalar(3);
          const toward = (to: Vec3): Point => {
            const { x, y, z } = to.sub(middle).normalize().mulScalar(0.014).add(middle);
            return [x, y + 0.002, z];
          };
          const far = middle.clone().mulScalar(2).sub(a);
          const [first, second, third] = [a, b, d].map(toward);
          this.pair(markColor, first, second, toward(far), third);
        }
      }
    }
    const whip = [0.12, 0.3, 0.45, 0.58];
    for (let i = 1; i < whip.length; i++) {
      const [wide, slim] = [(4 - i) * 0.004, (3 - i) * 0.004];
      const ring = (half: number, z: number): Point[] => [
        [0, half, z],
        [half, 0, z],
        [0, -half, z],
      ];
      const [front, rear] = [ring(wide, whip[i - 1]), ring(slim, whip[i])];
      for (const side of [0, 1])
        this.pair(finColor, front[side], rear[side], rear[side + 1], front[side + 1]);
    }
    if (!this.far) this.eye(0.061, 0.018, -0.335, 0.2, 0.012);
  }
}
