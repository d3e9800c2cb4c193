import { MAP_CELL } from './report.ts';

/** Floors are mostly at round heights, so the cells' sides are not. */
const OFFSET = [0, 0.7, 0];

export const cellOf = (position: readonly number[], side = MAP_CELL): number[] =>
  position.map((it, axis) => Math.floor((it + OFFSET[axis]) / side));

export const cellKey = (position: readonly number[], side = MAP_CELL): string =>
  cellOf(position, side).join();

export const gapBetween = (a: readonly number[], b: readonly number[]): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const rounded = (value: number, digits = 2): number => +value.toFixed(digits) + 0;
export const roundedAll = (values: readonly number[]): number[] => values.map((it) => rounded(it));
export const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((sum, it) => sum + valueOf(it), 0);
