// A floor's tiles as grids that can be read at any point.
import { MAP_CELL } from '../../../audit/report.ts';
import { heatOf } from './colours.ts';
import { medianHeight, type Floor } from './floors.ts';

/** Empty squares round the tiles. */
const MARGIN = 2;

export class Field {
  /** The world's x and z at the grid's corner. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  /** 1 in a tile, and in one that the bot played. */
  readonly reached: Float32Array;
  readonly played: Float32Array;
  readonly heat: Float32Array;
  /** The height of the nearest tile, which further off gives way to the floor's own. */
  readonly height: Float32Array;

  constructor({ tiles }: Floor) {
    const [[left, right], [top, bottom]] = (['column', 'row'] as const).map((axis) => [
      tiles.reduce((least, it) => Math.min(least, it[axis]), Infinity) - MARGIN,
      tiles.reduce((most, it) => Math.max(most, it[axis]), -Infinity) + MARGIN,
    ]);
    [this.left, this.top] = [left * MAP_CELL, top * MAP_CELL];
    const [columns, rows] = ([this.columns, this.rows] = [right - left + 1, bottom - top + 1]);
    const grid = (): Float32Array => new Float32Array(columns * rows);
    [this.reached, this.played, this.heat, this.height] = [grid(), grid(), grid(), grid().fill(NaN)];

    const queue = tiles.map(({ column, row, height, played, suffered }) => {
      const index = (row - top) * columns + column - left;
      this.reached[index] = 1;
      this.height[index] = height;
      if (played > 0) [this.played[index], this.heat[index]] = [1, heatOf(suffered / played)];
      return index;
    });
    const usual = medianHeight(tiles);
    for (const index of queue) {
      const column = index % columns;
      for (const next of [
        index - columns,
        index + columns,
        column ? index - 1 : -1,
        column < columns - 1 ? index + 1 : -1,
      ]) {
        if (!Number.isNaN(this.height[next])) continue;
        this.height[next] = this.reached[index] ? this.height[index] : (this.height[index] + usual) / 2;
        queue.push(next);
      }
    }
  }

  /** The square that holds a point, or -1. */
  indexAt(x: number, z: number): number {
    const column = Math.floor((x - this.left) / MAP_CELL);
    const row = Math.floor((z - this.top) / MAP_CELL);
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows
      ? -1
      : row * this.columns + column;
  }

  /** Blends the four squares round a point. */
  read(grid: Float32Array, x: number, z: number): number {
    const { columns, rows } = this;
    const u = Math.max(0, Math.min(columns - 1.001, (x - this.left) / MAP_CELL - 0.5));
    const v = Math.max(0, Math.min(rows - 1.001, (z - this.top) / MAP_CELL - 0.5));
    const index = Math.floor(v) * columns + Math.floor(u);
    const across = u - Math.floor(u);
    const near = grid[index] + (grid[index + 1] - grid[index]) * across;
    const far = grid[index + columns] + (grid[index + columns + 1] - grid[index + columns]) * across;
    return near + (far - near) * (v - Math.floor(v));
  }
}
