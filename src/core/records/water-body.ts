import { Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../math/scalar.ts';

/** For each wave: its share of the height, its share of the length, and its degrees off the main heading. */
const SPECTRUM = [
  [0.5, 1, 0],
  [0.3, 0.63, 47],
  [0.2, 0.41, -68],
];
/** The distance between two rows of equilateral facets, as a share of their side. */
export const ROW_SPACING = Math.sqrt(3) / 2;

/** Adds `amplitude * sin(perX * x + perZ * z - rate * time)` to the surface, with x and z from the body's `origin`. */
export class Wave {
  amplitude = 0;
  perX = 0;
  perZ = 0;
  rate = 0;
}

/** Metres from trough to crest and from crest to crest, metres a second, and the yaw that they travel along. */
export interface WaveSettings {
  height: number;
  length: number;
  speed: number;
  heading: number;
}

/** What the water is like at one point. Heights are along the world's Y, to which all water lies level. */
export class WaterSample {
  /** The body that holds the point, or else the nearest one under it. */
  body: WaterBody | null = null;
  /** Of that body's surface; minus infinity when there is none. */
  height = -Infinity;
  /** Metres under the surface: negative above it. */
  depth = -Infinity;
  /** Metres a second; zero out of the water. */
  readonly current = new Vec3();
}

/**
 * One body of water, as plain numbers: an upright box or cylinder, or a sea without end.
 * Its surface is at `level + tide * sin(tideRate * time)`, plus its waves, and never below `lowest`.
 */
export class WaterBody {
  /** The middle of its outline, and the world direction of the outline's own X axis. */
  x = 0;
  z = 0;
  axisX = 1;
  axisZ = 0;
  /** Half the outline's size along its own axes. A round one has the radius `halfX`. */
  halfX = Infinity;
  halfZ = Infinity;
  round = false;
  bottom = -Infinity;
  level = 0;
  tide = 0;
  tideRate = 0;
  readonly waves = SPECTRUM.map(() => new Wave());
  /** The sum of the waves' amplitudes. */
  swell = 0;
  /** No facet rises by more than this in a metre. */
  steepness = 0;
  /** Above 0, the surface is flat triangles of this side, with their corners on the waves. */
  facetSize = 0;
  readonly current = new Vec3();

  /** @param origin where the waves and the facets are measured from */
  constructor(
    readonly clock: { readonly time: number },
    readonly origin: Readonly<Vec3> = Vec3.ZERO,
  ) {}

  /** The height about which the waves now swing. */
  get calmLevel(): number {
    return this.level + this.tide * Math.sin(this.tideRate * this.clock.time);
  }

  get lowest(): number {
    return this.calmLevel - this.swell;
  }

  setWaves({ height, length, speed, heading }: Readonly<WaveSettings>): void {
    this.swell = height / 2;
    this.steepness = 0;
    SPECTRUM.forEach(([heightShare, lengthShare, turn], index) => {
      const wave = this.waves[index];
      const perMetre = (2 * Math.PI) / (length * lengthShare);
      wave.amplitude = this.swell * heightShare;
      wave.perX = -Math.sin((heading + turn) * DEG_TO_RAD) * perMetre;
      wave.perZ = -Math.cos((heading + turn) * DEG_TO_RAD) * perMetre;
      this.steepness += (wave.amplitude * perMetre) / ROW_SPACING;
      // As on real water, shorter waves travel more slowly.
      wave.rate = perMetre * speed * Math.sqrt(lengthShare);
    });
  }

  /** Whether the point is in the water or anywhere over it. */
  covers(point: Readonly<Vec3>): boolean {
    const x = point.x - this.x;
    const z = point.z - this.z;
    if (!(point.y >= this.bottom)) return false;
    if (this.round) return x * x + z * z <= this.halfX * this.halfX;
    const { axisX, axisZ } = this;
    return Math.abs(x * axisX + z * axisZ) <= this.halfX && Math.abs(z * axisX - x * axisZ) <= this.halfZ;
  }

  /** Roughly the level metres from a point to the outline; 0 within it. */
  gapAside(point: Readonly<Vec3>): number {
    const { axisX, axisZ } = this;
    const x = point.x - this.x;
    const z = point.z - this.z;
    if (this.round) return Math.max(0, Math.sqrt(x * x + z * z) - this.halfX);
    return Math.max(
      0,
      Math.abs(x * axisX + z * axisZ) - this.halfX,
      Math.abs(z * axisX - x * axisZ) - this.halfZ,
    );
  }

  /** Sets the `height` and `depth` of `out` for this body's surface, as if it had no edge. */
  measure(point: Readonly<Vec3>, out: WaterSample): void {
    const { waves, facetSize } = this;
    const { time } = this.clock;
    let height = this.level + this.tide * Math.sin(this.tideRate * time);
    const x = point.x - this.origin.x;
    const z = point.z - this.origin.z;
    // In facets, along a row and across the rows. Each cell of that slanted grid is two triangles.
    const v = facetSize > 0 ? z / (facetSize * ROW_SPACING) : 0;
    const u = facetSize > 0 ? x / facetSize - v / 2 : 0;
    const along = u - Math.floor(u);
    const across = v - Math.floor(v);
    const beyond = along + across - 1;
    for (let i = 0; i < waves.length && this.swell > 0; i++) {
      const { amplitude, perX, perZ, rate } = waves[i];
      const perU = perX * facetSize;
      const perV = perU / 2 + perZ * facetSize * ROW_SPACING;
      const corner = perX * x + perZ * z - rate * time - perU * along - perV * across;
      height +=
        amplitude *
        (Math.abs(beyond) * Math.sin(beyond > 0 ? corner + perU + perV : corner) +
          (beyond > 0 ? 1 - across : along) * Math.sin(corner + perU) +
          (beyond > 0 ? 1 - along : across) * Math.sin(corner + perV));
    }
    out.height = height;
    out.depth = height - point.y;
  }

  /** Moves a point to the nearest place that is `margin` inside the water, or as far inside as there is. */
  pullInside(point: Vec3, margin: number): Vec3 {
    const { axisX, axisZ } = this;
    const within = (value: number, half: number): number =>
      Math.sign(value) * Math.min(Math.abs(value), Math.max(0, half - margin));
    const [x, z] = [point.x - this.x, point.z - this.z];
    const share = this.round ? within(Math.hypot(x, z), this.halfX) / (Math.hypot(x, z) || 1) : 1;
    const along = within((x * axisX + z * axisZ) * share, this.halfX);
    const across = within((z * axisX - x * axisZ) * share, this.halfZ);
    const y = Math.min(Math.max(point.y, this.bottom + margin), this.lowest - margin);
    return point.set(
      this.x + along * axisX - across * axisZ,
      Math.max(y, this.bottom),
      this.z + along * axisZ + across * axisX,
    );
  }
}
