import { Vec3, type BoundingBox } from 'playcanvas';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { MAP_CELL } from './report.ts';
import type { Sounder } from './sounder.ts';

/** A larger sea is surveyed in larger cells. */
const MOST_CELLS = 600_000;
/** Metres within which a solid bears on the camera. */
export const NEAR = 6;
const STEPS = [Vec3.LEFT, Vec3.RIGHT, Vec3.DOWN, Vec3.UP, Vec3.FORWARD, Vec3.BACK];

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
    const first = this.cells.has(this.keyOf(start)) ? null : this.place(start.clone(), null);
    const found = first ? [first] : [];
    for (const cell of found) {
      for (const step of STEPS) {
        const middle = this.middleOf(cell.point).addScaled(step, this.side);
        const known = this.cells.get(this.keyOf(middle));
        const other = known ? (this.isOpen(cell, known.point) ? known : null) : this.place(middle, cell);
        if (other) cell.next.push(other);
        if (other && !known) found.push(other);
      }
    }
    return found;
  }

  /** Adds a cell, with its point moved clear of the solids and under the surface if need be. */
  private place(point: Vec3, from: Pool | null): Pool | null {
    const { sounder, radius } = this;
    const key = this.keyOf(point);
    point.y += Math.min(0, this.depthAt(point) - radius);
    if (!this.region.containsPoint(point)) return null;
    let clearance = sounder.clearance(point, NEAR);
    for (let tries = 0; tries < 3 && clearance < 1.2 * radius; tries++) {
      const away = from && !sounder.isClear(from.point, point) ? sounder.hit.normal : null;
      if (away) point.copy(sounder.hit.point).addScaled(away, 1.4 * radius);
      else if (sounder.clearance(point, NEAR) < NEAR)
        point.addScaled(sounder.hit.normal, 1.4 * radius - clearance);
      clearance = sounder.clearance(point, NEAR);
    }
    if (
      clearance < radius ||
      this.keyOf(point) !== key ||
      !(this.depthAt(point) > 0) ||
      (from && !this.isOpen(from, point))
    )
      return null;
    const cell = { point, clearance, next: [] };
    this.cells.set(key, cell);
    return cell;
  }

  private isOpen({ point, clearance }: Pool, to: Vec3): boolean {
    return clearance > point.distance(to) + this.radius || this.sounder.isClear(point, to, 0.9 * this.radius);
  }

  private middleOf({ x, y, z }: Vec3): Vec3 {
    return new Vec3(x, y, z).divScalar(this.side).floor().addScalar(0.5).mulScalar(this.side);
  }

  private keyOf({ x, y, z }: Vec3): number {
    const { side } = this;
    return (Math.floor(x / side) * 2 ** 16 + Math.floor(y / side)) * 2 ** 16 + Math.floor(z / side);
  }
}
