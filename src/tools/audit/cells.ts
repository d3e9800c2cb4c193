import type { Vec3 } from 'playcanvas';
import { MAP_CELL } from './report.ts';

/** Floors are mostly at round heights, so the cells' sides are not. */
const OFFSET = [0, 0.7, 0];

/** The walker for whom the audit's lengths are chosen, in metres. */
const USUAL_HEIGHT = 1.8;

/** By how much those lengths shrink for a small walker. It is a power of two, so that its cells nest in the map's. */
export const scaleFor = (height = USUAL_HEIGHT): number =>
  2 ** Math.max(-3, Math.ceil(Math.log2(Math.min(1, height / USUAL_HEIGHT))));

/** Metres along a cell in which faults are counted. */
export const sideFor = (scale: number): number => MAP_CELL * scale;

/** The key of the map's cell that holds a cell of this side. */
export const mapKeyOf = (key: string, side: number): string =>
  key
    .split(',')
    .map((it) => Math.floor((Number(it) * side) / MAP_CELL))
    .join();

export const cellOf = (position: readonly number[], side = MAP_CELL): number[] =>
  position.map((it, axis) => Math.floor((it + OFFSET[axis]) / side));

export const cellKey = (position: readonly number[], side = MAP_CELL): string =>
  cellOf(position, side).join();

export const gapBetween = (a: readonly number[], b: readonly number[]): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const rounded = (value: number, digits = 2): number => +value.toFixed(digits) + 0;
export const roundedAll = (values: readonly number[]): number[] => values.map((it) => rounded(it));
export const plain = (point: Readonly<Vec3>): number[] => roundedAll([point.x, point.y, point.z]);
export const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, it) => sum + valueOf(it), 0);
