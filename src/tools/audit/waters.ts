import { Vec3, type BoundingBox } from 'playcanvas';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { MAP_CELL } from './report.ts';
import type { Sounder } from './sounder.ts';

/** A larger sea is surveyed in larger cells. */
const MOST_CELLS = 600_000;
/** Metres within which a solid bears on the camera. */
export const NEAR = 6;
/** The share of its radius that a diver is taken to need, since it slides along what it touches. */
const SQUEEZE = 0.9;
const ASIDE = [0, -0.24, 0.24, -0.48, 0.48];
/** The six ways to the next cube, each with the offsets across it at which a way is looked for, in sides of a cube. */
const STEPS = [Vec3.LEFT, Vec3.RIGHT, Vec3.DOWN, Vec3.UP, Vec3.FORWARD, Vec3.BACK].map(
  (step): [Readonly<Vec3>, Vec3[]] => {
    const [one, other] = [new Vec3(step.y, step.z, step.x), new Vec3(step.z, step.x, step.y)];
    return [step, ASIDE.flatMap((a) => ASIDE.map((b) => one.clone().mulScalar(a).addScaled(other, b)))];
  },
);

const sample = new WaterSample();

export interface Pool {
  readonly point: Vec3;
  /** Metres to the nearest solid, up to `NEAR`. */
  readonly clearance: number;
  readonly next: Pool[];
}

/** Where a diver can swim: a grid of cubes, flooded from where it enters the water. */
export class Waters {
  readonly cells = new Map<number, Pool>();
  readonly side: number;

  constructor(
    private readonly water: Water,
    private readonly sounder: Sounder,
    private readonly region: BoundingBox,
    private readonly radius: number,
  ) {
    const { x, y, z } = region.halfExtents;
    this.side = Math.max(MAP_CELL, Math.cbrt((8 * x * y * z) / MOST_CELLS));
  }

  /** With no water in the scene, all is water to a diver. */
  depthAt(point: Readonly<Vec3>): number {
    return this.water.bodies.length === 0 ? Infinity : this.water.sample(point, sample).depth;
  }

  /** Returns the cells that were not known. */
  floodFrom(start: Vec3): Pool[] {
    const found = this.cells.has(this.keyOf(start)) ? [] : [this.add(start.clone())];
    for (const cell of found) {
      for (const [step, offsets] of STEPS) {
        const middle = this.middleOf(cell.point).addScaled(step, this.side);
        const known = this.cells.get(this.keyOf(middle));
        if (known && this.isOpen(cell, known.point)) cell.next.push(known);
        const point = known ? null : this.findWay(cell, middle, step, offsets);
        if (point) found.push(cell.next[cell.next.push(this.add(point)) - 1]);
      }
    }
    return found;
  }

  private add(point: Vec3): Pool {
    const cell = { point, clearance: this.sounder.clearance(point, NEAR), next: [] };
    this.cells.set(this.keyOf(point), cell);
    return cell;
  }

  /** A point in the next cube that can be swum to: its middle, or else one straight through a gap beside that. */
  private findWay(from: Pool, middle: Vec3, step: Readonly<Vec3>, offsets: Vec3[]): Vec3 | null {
    const { sounder, radius, side } = this;
    for (const offset of offsets) {
      const point = middle.clone().addScaled(offset, side);
      point.y += Math.min(0, this.depthAt(point) - radius);
      if (!this.region.containsPoint(point) || this.keyOf(point) !== this.keyOf(middle)) continue;
      if (offset === offsets[0] && this.isOpen(from, point)) return point;
      const before = point.clone().addScaled(step, from.point.dot(step) - point.dot(step));
      if (sounder.isClear(before, point, SQUEEZE * radius) && this.isOpen(from, before)) return point;
    }
    return null;
  }

  private isOpen({ point, clearance }: Pool, to: Vec3): boolean {
    return (
      clearance > point.distance(to) + this.radius || this.sounder.isClear(point, to, SQUEEZE * this.radius)
    );
  }

  private middleOf({ x, y, z }: Vec3): Vec3 {
    return new Vec3(x, y, z).divScalar(this.side).floor().addScalar(0.5).mulScalar(this.side);
  }

  private keyOf({ x, y, z }: Vec3): number {
    const { side } = this;
    return (Math.floor(x / side) * 2 ** 16 + Math.floor(y / side)) * 2 ** 16 + Math.floor(z / side);
  }
}
