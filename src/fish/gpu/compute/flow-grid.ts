import { Vec3 } from 'playcanvas';
import type { ForceField } from '../../../core/records/forces.ts';
import type { Currents } from '../../flocks/currents.ts';
import { FRAME } from './records.ts';
import { Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

/** The most points in the grid, and how many are sampled in a step. */
const POINTS = 16_384;
const SAMPLES_PER_STEP = 512;
/** Halvings that find each side of the box round the force zones. */
const HALVINGS = 8;
const AXES = ['x', 'y', 'z'] as const;

const point = new Vec3();
const low = new Vec3();
const high = new Vec3();

/** An uneven current, sampled on a grid a part at a time. The GPU gets each sweep once it is whole. */
export class FlowGrid {
  private readonly origin = new Vec3();
  private readonly spacing = new Vec3();
  private readonly size = new Vec3();
  /** Null while the current is even. */
  private words: Words | null = null;
  private next = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly frame: Words,
    private readonly currents: Currents,
  ) {}

  stop(): void {
    this.words = null;
    this.next = 0;
  }

  /** Call in each step in which the current in a box is uneven. */
  sample(min: Readonly<Vec3>, max: Readonly<Vec3>, field: ForceField | null): void {
    const { origin, spacing, size, frame } = this;
    if (this.next === 0) this.fit(min, max, this.currents.partialCount > 0 ? null : field);
    const zones = field?.stirs(min, max) ? field : null;
    const total = size.x * size.y * size.z;
    const end = this.words ? Math.min(this.next + SAMPLES_PER_STEP, total) : total;
    const words = (this.words ??= new Words(POINTS * 4));
    for (let at = this.next; at < end; at++) {
      point.set(at % size.x, Math.floor(at / size.x) % size.y, Math.floor(at / (size.x * size.y)));
      words.setVector(at * 4, this.currents.flowAt(point.mul(spacing).add(origin), zones));
    }
    this.next = end % total;
    if (end < total) return;
    this.workshop.write('flows', words.integers, total * 4);
    frame.setVector(FRAME.at.flowOrigin, origin);
    frame.setVector(FRAME.at.flowSpacing, spacing);
    frame.setVector(FRAME.at.flowSize, size);
  }

  /** Spends the points on the part of a box that force zones reach. Beyond the grid, its edge holds. */
  private fit(min: Readonly<Vec3>, max: Readonly<Vec3>, field: ForceField | null): void {
    const { spacing, size } = this;
    low.copy(min);
    high.copy(max);
    for (let side = 0; field && side < 6; side++) {
      const axis = AXES[side >> 1];
      const moved = side & 1 ? high : low;
      const opposite = side & 1 ? low : high;
      const end = opposite[axis];
      // The side moves in for as long as no zone is in the slab that it leaves out.
      let stride = end - moved[axis];
      for (let i = 0; i < HALVINGS; i++) {
        opposite[axis] = moved[axis] + (stride /= 2);
        if (!field.stirs(low, high)) moved[axis] = opposite[axis];
      }
      opposite[axis] = end;
    }
    this.origin.copy(low);
    high.sub(low).addScalar(1e-3);
    // Cubes, as small as the points allow.
    let edge = Math.cbrt((high.x * high.y * high.z) / POINTS);
    do
      size
        .copy(high)
        .divScalar((edge *= 1.05))
        .ceil()
        .addScalar(1);
    while (size.x * size.y * size.z > POINTS);
    spacing.div2(high, point.copy(size).subScalar(1));
  }
}
