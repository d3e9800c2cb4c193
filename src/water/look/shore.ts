import { Vec3 } from 'playcanvas';
import { nearestSolid, type CollisionWorld } from '../../collision/collision-world.ts';
import { Filter, Hit, Probe, Trait } from '../../collision/queries.ts';
import type { WaterBody } from '../../core/records/water-body.ts';

/** Cells along a side of the map, metres along a side of a cell, and the metres that a full cell stands for. */
export const SHORE_CELLS = 256;
export const SHORE_CELL = 0.5;
export const SHORE_REACH = 2;
/** Cells along a side of a block. Open water costs one query a block. */
const BLOCK = 8;
const BLOCKS = SHORE_CELLS / BLOCK;
const BLOCK_SIDE = BLOCK * SHORE_CELL;
const BLOCK_REACH = BLOCK_SIDE / Math.SQRT2 + SHORE_REACH;
/** Frames after which a block is asked about again, unless something in it moves. */
const PATIENCE = 48;
/** Metres by which the tide or a solid may move before a block's cells are measured again. */
const TOLERANCE = 0.04;

const [probe, hit, column] = [new Probe(), new Hit(), new Vec3()];
let metMoving = false;
const filter = new Filter(Trait.THICK | Trait.THIN);
filter.ignores = ({ moves, traits }) => {
  metMoving ||= moves;
  return !(traits & Trait.PHYSICAL);
};

/** The order in which blocks are visited: outward from the middle, as pairs of offsets. */
const SPIRAL = Array.from({ length: BLOCKS * BLOCKS }, (_, i) => [
  (i % BLOCKS) - BLOCKS / 2,
  Math.floor(i / BLOCKS) - BLOCKS / 2,
])
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
  .flat();

class Block {
  /** Which block of the world this is at present. */
  x = NaN;
  z = NaN;
  due = 0;
  /** When its cells were last measured: the water's level, the gap from its middle, and the world's version. */
  level = NaN;
  gap = Infinity;
  version = -1;
}

/** A map, which wraps round a camera, of how near each point of the water's surface is to a solid. */
export class Shore {
  /** 255 against a solid, and 0 from `SHORE_REACH` on. */
  readonly cells = new Uint8Array(SHORE_CELLS * SHORE_CELLS);
  private readonly blocks = Array.from({ length: BLOCKS * BLOCKS }, () => new Block());
  private frame = 0;
  private changed = false;

  /** Makes about `budget` queries, nearest first. Returns whether any cell has changed. */
  update(world: CollisionWorld, bodies: readonly WaterBody[], eye: Readonly<Vec3>, budget: number): boolean {
    const { origin } = bodies[0];
    const middleX = Math.round((eye.x - origin.x) / BLOCK_SIDE);
    const middleZ = Math.round((eye.z - origin.z) / BLOCK_SIDE);
    let left = budget;
    this.frame++;
    this.changed = false;
    for (let i = 0; i < SPIRAL.length; i += 2) {
      const x = middleX + SPIRAL[i];
      const z = middleZ + SPIRAL[i + 1];
      const block = this.blocks[(z & (BLOCKS - 1)) * BLOCKS + (x & (BLOCKS - 1))];
      if (block.x !== x || block.z !== z) {
        block.x = x;
        block.z = z;
        block.due = 0;
        this.clear(block);
      }
      // One that has waited long goes before those that keep changing.
      if (this.frame < block.due || (left <= 0 && (left < -budget || this.frame < block.due + PATIENCE)))
        continue;
      left -= this.survey(world, bodies, block);
      block.due = this.frame + (metMoving ? 1 + (i >> 6) : PATIENCE + (i % PATIENCE));
    }
    return this.changed;
  }

  /** Returns how many queries it made. */
  private survey(world: CollisionWorld, bodies: readonly WaterBody[], block: Block): number {
    const { origin } = bodies[0];
    const { cells } = this;
    column.x = origin.x + (block.x + 0.5) * BLOCK_SIDE;
    column.z = origin.z + (block.z + 0.5) * BLOCK_SIDE;
    metMoving = false;
    probe.length = BLOCK_REACH;
    let gap = Infinity;
    let level = 0;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      if (body.gapAside(column) > BLOCK_SIDE) continue;
      level += column.y = body.calmLevel;
      probe.origin.copy(column);
      if (nearestSolid(world, probe, filter, hit)) gap = Math.min(gap, hit.distance);
    }
    // Deep inside a solid, foam would be hidden.
    if (Math.abs(gap) > BLOCK_REACH - (gap < 0 ? SHORE_REACH / 2 : 0)) return (this.clear(block), 1);
    const moved = Math.abs(level - block.level) + Math.abs(gap - block.gap);
    if (!metMoving && moved < TOLERANCE && block.version === world.version) return 1;

    block.level = level;
    block.gap = gap;
    block.version = world.version;
    this.changed = true;
    probe.length = SHORE_REACH;
    for (let z = block.z * BLOCK; z < (block.z + 1) * BLOCK; z++) {
      for (let x = block.x * BLOCK; x < (block.x + 1) * BLOCK; x++) {
        column.x = origin.x + (x + 0.5) * SHORE_CELL;
        column.z = origin.z + (z + 0.5) * SHORE_CELL;
        const isNear = toSurface(bodies) && nearestSolid(world, probe, filter, hit);
        cells[cellAt(x, z)] = isNear ? Math.min(255, 255 * (1 - hit.distance / SHORE_REACH)) : 0;
      }
    }
    return 1 + BLOCK * BLOCK;
  }

  private clear(block: Block): void {
    if (block.gap === Infinity) return;
    block.gap = Infinity;
    this.changed = true;
    for (let row = 0; row < BLOCK; row++) {
      const start = cellAt(block.x * BLOCK, block.z * BLOCK + row);
      this.cells.fill(0, start, start + BLOCK);
    }
  }
}

const cellAt = (x: number, z: number): number =>
  (z & (SHORE_CELLS - 1)) * SHORE_CELLS + (x & (SHORE_CELLS - 1));

/** Puts the probe on the highest surface over `column`; beside a pool, on that of the nearest. */
function toSurface(bodies: readonly WaterBody[]): boolean {
  let least = Infinity;
  probe.origin.copy(column);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const off = body.gapAside(column);
    if (off > least || (off === least && body.calmLevel < probe.origin.y)) continue;
    least = off;
    probe.origin.y = body.calmLevel;
  }
  return least < Infinity;
}
