// For the many short queries of a crowd. Each cell of a box lists the still solids within reach of it, which spares a
// walk down the world's tree. The answers are the world's own, and it is asked wherever the lists cannot help.
import { Vec3 } from 'playcanvas';
import { fillHit, nearestSolid, type CollisionWorld } from './collision-world.ts';
import { measureGap, sweepConvex } from './geometry/convex.ts';
import { Gap } from './geometry/gap.ts';
import { nearestOnMesh, sweepMesh } from './geometry/mesh-queries.ts';
import { Probe, type Filter, type Hit } from './queries.ts';
import type { Solid } from './solid.ts';

const MOST_CELLS = 8192;
const CELLS_PER_SOLID = 32;
/** With more solids than this in a cell's list, or more that move, the tree is quicker. */
const LONGEST_LIST = 48;
const MOST_MOVERS = 8;
/** Metres added to each solid's box, against rounding. */
const MARGIN = 1e-4;

const cast = new Probe();
const gap = new Gap();
const low = new Vec3();
const high = new Vec3();
/** The solids that a query must try, and the squared distance to the box of each. */
const picks = new Int32Array(LONGEST_LIST + MOST_MOVERS);
const gaps = new Float64Array(LONGEST_LIST + MOST_MOVERS);

export class SolidGrid {
  private solids: Solid[] = [];
  private stillCount = 0;
  private moverCount = 0;
  /** For each solid, the middle and the half size of its box. The movers come last. */
  private boxes = new Float64Array(0);
  /** Where each list starts, and all of them end to end. A cell has two: within half the reach, and the rest. */
  private starts = new Int32Array(0);
  private lists = new Int32Array(0);
  private readonly min = new Vec3();
  /** The box's size in cells, and that rounded up. */
  private readonly extent = new Vec3();
  private readonly cells = new Vec3();
  private perMetre = 0;
  /** The longest query that the lists hold for; negative while there are none. */
  private reach = -1;

  /** @param filter one that sees solids where they are now */
  constructor(
    private readonly world: CollisionWorld,
    private readonly filter: Filter,
  ) {}

  /** Call whenever a still solid comes, goes or changes. */
  forget(): void {
    this.reach = -1;
    if (this.solids.length > 0) this.solids = [];
  }

  /** Lists the still ones of the first `count` solids, which must be all that the filter sees within `reach` of the box. */
  build(
    found: readonly Solid[],
    count: number,
    min: Readonly<Vec3>,
    max: Readonly<Vec3>,
    reach: number,
  ): void {
    const { cells } = this;
    if (!(reach > 0 && min.distance(max) < Infinity)) return;
    this.solids = found.slice(0, count).filter((solid) => !solid.moves);
    this.stillCount = this.solids.length;
    this.boxes = new Float64Array((this.stillCount + MOST_MOVERS) * 6);
    this.min.copy(min);
    this.reach = reach;
    const most = Math.min(MOST_CELLS, 1 + this.stillCount * CELLS_PER_SOLID);
    for (this.perMetre = 4 / reach; ; this.perMetre *= 0.8) {
      this.extent.sub2(max, min).mulScalar(this.perMetre);
      cells.floor(this.extent).addScalar(1);
      if (cells.x * cells.y * cells.z <= most) break;
    }
    // A counting sort: each start is first its list's length, then its end, and counts down from there.
    const starts = (this.starts = new Int32Array(2 * cells.x * cells.y * cells.z + 1));
    this.solids.forEach((solid, index) => this.noteBox(solid, index));
    this.forEachReached((list) => starts[list]++);
    for (let list = 1; list < starts.length; list++) starts[list] += starts[list - 1];
    const lists = (this.lists = new Int32Array(starts[starts.length - 1]));
    this.forEachReached((list, index) => (lists[--starts[list]] = index));
  }

  /** Call once a frame, with the solids that are now within reach of the box. */
  followMovers(found: readonly Solid[], count: number): void {
    this.moverCount = 0;
    for (let i = 0; i < count && this.reach >= 0; i++) {
      if (!found[i].moves || this.moverCount++ >= MOST_MOVERS) continue;
      const index = this.stillCount + this.moverCount - 1;
      this.noteBox((this.solids[index] = found[i]), index);
    }
  }

  /** As `nearestSolid`, for a point. */
  nearest(probe: Probe, hit: Hit): boolean {
    const { length } = probe;
    // Where there are many solids, one is mostly found in the short list.
    probe.length = length / 2;
    const isNear = this.findNearest(probe, hit, this.pick(probe, false));
    probe.length = length;
    if (isNear) return true;
    const count = this.pick(probe, false);
    return count < 0
      ? nearestSolid(this.world, probe, this.filter, hit)
      : this.findNearest(probe, hit, count);
  }

  private findNearest(probe: Probe, hit: Hit, count: number): boolean {
    let least = probe.length;
    while (count > 0) {
      // The nearest box first, since it mostly rules out the rest.
      let best = 0;
      for (let i = 1; i < count; i++) if (gaps[i] < gaps[best]) best = i;
      if (gaps[best] > (least > 0 ? least * least : 0)) break;
      const solid = this.solids[picks[best]];
      picks[best] = picks[--count];
      gaps[best] = gaps[count];
      const { shape } = solid;
      gap.distance = least;
      if (shape.mesh) nearestOnMesh(shape, shape.mesh, probe, gap);
      else measureGap(shape, probe, gap);
      if (!(gap.distance < least && solid.leaf >= 0)) continue;
      least = gap.distance;
      fillHit(solid, shape, gap, hit);
    }
    return least < probe.length;
  }

  /** As the world's `sweep`, for a sphere or a ray. */
  sweep(probe: Probe, hit: Hit): boolean {
    const count = this.pick(probe, true);
    if (count < 0) return this.world.sweep(probe, this.filter, hit);
    if (count > 0) cast.copy(probe);
    let found = false;
    for (let i = 0; i < count; i++) {
      const solid = this.solids[picks[i]];
      const { shape } = solid;
      const met = shape.mesh ? sweepMesh(shape, shape.mesh, cast, gap) : sweepConvex(shape, cast, 0, gap);
      if (!met || solid.leaf < 0) continue;
      found = true;
      fillHit(solid, shape, gap, hit);
      hit.distance = cast.length = gap.travel;
    }
    return found;
  }

  /** Picks the solids whose boxes are near the probe's path, or within its length of its origin. -1 if it cannot. */
  private pick(probe: Probe, alongPath: boolean): number {
    const { origin, direction, length, radius } = probe;
    const { boxes, lists, cells, extent, min, perMetre, moverCount, stillCount } = this;
    const cellX = (origin.x - min.x) * perMetre;
    const cellY = (origin.y - min.y) * perMetre;
    const cellZ = (origin.z - min.z) * perMetre;
    const inside =
      cellX >= 0 && cellY >= 0 && cellZ >= 0 && cellX < extent.x && cellY < extent.y && cellZ < extent.z;
    if (!(inside && length + radius <= this.reach && moverCount <= MOST_MOVERS)) return -1;
    const cell = ((cellX | 0) + cells.x * ((cellY | 0) + cells.y * (cellZ | 0))) | 0;
    const start = this.starts[2 * cell];
    const end = this.starts[2 * cell + (length + radius <= this.reach / 2 ? 1 : 2)];
    if (end - start > LONGEST_LIST) return -1;

    const half = alongPath ? length / 2 : 0;
    const halfX = direction.x * half;
    const halfY = direction.y * half;
    const halfZ = direction.z * half;
    const x = origin.x + halfX;
    const y = origin.y + halfY;
    const z = origin.z + halfZ;
    const limit = alongPath ? radius * radius : length * length;
    let count = 0;
    for (let i = start; i < end + moverCount; i++) {
      const index = i < end ? lists[i] : stillCount + i - end;
      const box = index * 6;
      const beyondX = Math.abs(x - boxes[box]) - boxes[box + 3] - Math.abs(halfX);
      const beyondY = Math.abs(y - boxes[box + 1]) - boxes[box + 4] - Math.abs(halfY);
      const beyondZ = Math.abs(z - boxes[box + 2]) - boxes[box + 5] - Math.abs(halfZ);
      // Twice each part that is above 0, with no branch to guess wrong.
      const outX = beyondX + Math.abs(beyondX);
      const outY = beyondY + Math.abs(beyondY);
      const outZ = beyondZ + Math.abs(beyondZ);
      const squared = (outX * outX + outY * outY + outZ * outZ) * 0.25;
      picks[count] = index;
      gaps[count] = squared;
      count += +(squared <= limit);
    }
    return count;
  }

  private noteBox({ shape: { min, max } }: Solid, index: number): void {
    const { boxes } = this;
    const box = index * 6;
    boxes[box] = (min.x + max.x) / 2;
    boxes[box + 1] = (min.y + max.y) / 2;
    boxes[box + 2] = (min.z + max.z) / 2;
    boxes[box + 3] = (max.x - min.x) / 2 + MARGIN;
    boxes[box + 4] = (max.y - min.y) / 2 + MARGIN;
    boxes[box + 5] = (max.z - min.z) / 2 + MARGIN;
  }

  /** Visits each list that a still solid belongs in. */
  private forEachReached(visit: (list: number, index: number) => void): void {
    const { cells, min, perMetre } = this;
    const reach = (this.reach + MARGIN) * perMetre;
    const beyond = (cell: number, from: number, to: number) => Math.max(from - cell - 1, cell - to, 0);
    this.solids.forEach(({ shape }, index) => {
      low.sub2(shape.min, min).mulScalar(perMetre);
      high.sub2(shape.max, min).mulScalar(perMetre);
      for (let z = Math.max(0, Math.floor(low.z - reach)); z < cells.z && z <= high.z + reach; z++) {
        for (let y = Math.max(0, Math.floor(low.y - reach)); y < cells.y && y <= high.y + reach; y++) {
          const across = beyond(z, low.z, high.z) ** 2 + beyond(y, low.y, high.y) ** 2;
          for (let x = Math.max(0, Math.floor(low.x - reach)); x < cells.x && x <= high.x + reach; x++) {
            const share = (across + beyond(x, low.x, high.x) ** 2) / (reach * reach);
            if (share <= 1) visit(2 * (x + cells.x * (y + cells.y * z)) + (share <= 0.25 ? 0 : 1), index);
          }
        }
      }
    });
  }
}
