import { Vec3 } from 'playcanvas';
import { Filter, Hit, Probe, Trait, type Solids } from '../../collision/queries.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import { Random } from '../../math/random.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';

export const SHAFTS = 128;
/** Metres along the side of the square of shafts that wraps round the camera, and the longest that one is. */
const TILE = 96;
const LONGEST = 42;
/** Metres over the water from which a roof still shades it. */
const HEADROOM = 60;
/** How many are checked again in a frame, and the seconds in which one takes up a new length. */
const RECHECKS = 2;
const LAG = 0.3;

const random = new Random(7);
const places = Float64Array.from({ length: 2 * SHAFTS }, () => TILE * random.next());
const [probe, hit, top] = [new Probe(), new Hit(), new Vec3()];
const filter = new Filter(Trait.THICK);
filter.ignores = ({ moves, traits }) => moves || !(traits & Trait.PHYSICAL);

/** The shafts of sunlight round one camera. Each stays where it is in the world, and ends at the first solid. */
export class Shafts {
  /** For each: its x and z at the surface, its length and its brightness. */
  readonly values = new Float32Array(4 * SHAFTS);
  /** The way to the sun, as it is under water. */
  readonly beam = new Vec3(0, 1, 0);
  strength = 0;
  count = SHAFTS;
  dt = 0;
  private readonly lengths = new Float32Array(SHAFTS);
  private body: WaterBody | null = null;
  private turn = 0;

  update(solids: Solids, body: WaterBody, eye: Readonly<Vec3>): void {
    const { values, lengths, beam, count } = this;
    const { origin } = body;
    const level = body.calmLevel;
    const slant = (level - eye.y) / beam.y;
    const middleX = eye.x + beam.x * slant;
    const middleZ = eye.z + beam.z * slant;
    const easing = 1 - Math.exp(-this.dt / LAG);
    this.turn = (this.turn + RECHECKS) % count;
    for (let i = 0; i < count; i++) {
      const awayX = origin.x + places[2 * i] - middleX;
      const awayZ = origin.z + places[2 * i + 1] - middleZ;
      const x = awayX - TILE * Math.round(awayX / TILE);
      const z = awayZ - TILE * Math.round(awayZ / TILE);
      top.x = middleX + x;
      top.y = level;
      top.z = middleZ + z;
      const isNew =
        body !== this.body || Math.abs(top.x - values[4 * i]) + Math.abs(top.z - values[4 * i + 1]) > 1;
      if (isNew || (i >= this.turn && i < this.turn + RECHECKS)) this.measure(solids, body, i);
      values[4 * i] = top.x;
      values[4 * i + 1] = top.z;
      values[4 * i + 2] += (lengths[i] - values[4 * i + 2]) * (isNew ? 1 : easing);
      const far = ramp(Math.sqrt(x * x + z * z), TILE / 5, TILE / 2);
      values[4 * i + 3] = this.strength * (1 - smoothstep(far)) * Math.min(1, values[4 * i + 2] / 4);
    }
    this.body = body;
  }

  private measure(solids: Solids, body: WaterBody, index: number): void {
    const { beam } = this;
    const longest = Math.min(LONGEST, (top.y - body.bottom) / beam.y);
    probe.origin.copy(top).addScaled(beam, HEADROOM);
    probe.direction.copy(beam).mulScalar(-1);
    probe.length = HEADROOM + longest;
    const free = solids.sweep(probe, filter, hit) ? Math.max(0, hit.distance - HEADROOM) : longest;
    this.lengths[index] = body.covers(top) ? free : 0;
  }
}
