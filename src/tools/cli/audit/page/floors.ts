// Sorts the cells into floors. Ground that rolls or climbs stays on one; only what lies over other ground needs another.
import { MAP_CELL, type Cell } from '../../../audit/report.ts';

/** A square of one floor's map. */
export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly height: number;
  played: number;
  suffered: number;
}

export interface Floor {
  readonly swims: boolean;
  readonly tiles: Tile[];
}

/** Tiles by their square. */
type Sheet = Map<string, Tile>;

/** Cells of one square that are nearer in height are one place, met on a slope or in a jump. */
const STOREY = 1.9;
/** The most that the ground rises from a square to the next. */
const RISE = 1.5 * MAP_CELL;
/** Fewer tiles than this are a ledge, not a floor. */
const LEAST_TILES = 5;
const WATER = { layers: 4, leastDepth: 3 * MAP_CELL };

const keyOf = ({ column, row }: Pick<Tile, 'column' | 'row'>): string => `${column},${row}`;

const tileOf = ({ position: [x, height, z], played, suffered }: Cell): Tile => ({
  column: Math.floor(x / MAP_CELL),
  row: Math.floor(z / MAP_CELL),
  height,
  played,
  suffered,
});

function addTo(sheet: Sheet, tile: Tile): void {
  const held = sheet.get(keyOf(tile));
  if (!held) return void sheet.set(keyOf(tile), tile);
  held.played += tile.played;
  held.suffered += tile.suffered;
}

function overlap(a: Sheet, b: Sheet): boolean {
  if (a.size > b.size) return overlap(b, a);
  for (const key of a.keys()) if (b.has(key)) return true;
  return false;
}

export const medianHeight = (tiles: Iterable<Tile>): number => {
  const heights = Float64Array.from(tiles, (it) => it.height).sort();
  return heights[heights.length >> 1];
};

/** Joins neighbours, the most level first, unless that would put one tile over another. */
function growSheets(rising: Tile[]): Sheet[] {
  const stacks = new Map<string, Tile[]>();
  for (const tile of rising) {
    const stack = stacks.get(keyOf(tile)) ?? [];
    stacks.set(keyOf(tile), stack);
    const last = stack.at(-1);
    if (!last || tile.height - last.height >= STOREY) stack.push(tile);
    else addTo(new Map([[keyOf(last), last]]), tile);
  }
  const tiles = [...stacks.values()].flat();
  const sheetOf = new Map(tiles.map((it): [Tile, Sheet] => [it, new Map([[keyOf(it), it]])]));
  const pairs = tiles.flatMap((a) =>
    [keyOf({ ...a, column: a.column + 1 }), keyOf({ ...a, row: a.row + 1 })]
      .flatMap((key) => stacks.get(key) ?? [])
      .map((b) => ({ a, b, rise: Math.abs(a.height - b.height) }))
      .filter(({ rise }) => rise <= RISE),
  );
  for (const { a, b } of pairs.sort((p, q) => p.rise - q.rise)) {
    const [small, large] = [a, b].map((it) => sheetOf.get(it) as Sheet).sort((p, q) => p.size - q.size);
    if (overlap(small, large)) continue;
    for (const [key, tile] of small) sheetOf.set(tile, large.set(key, tile));
  }
  return [...new Set(sheetOf.values())];
}

/** Each sheet, the largest first, goes on the nearest floor that has room for it. */
function stackSheets(sheets: Sheet[]): Sheet[] {
  const floors: { sheet: Sheet; height: number }[] = [];
  for (const sheet of sheets.sort((a, b) => b.size - a.size)) {
    const height = medianHeight(sheet.values());
    floors.sort((a, b) => Math.abs(a.height - height) - Math.abs(b.height - height));
    const floor = floors.find((it) => !overlap(it.sheet, sheet)) ?? (sheet.size < LEAST_TILES && floors[0]);
    if (floor) for (const tile of sheet.values()) addTo(floor.sheet, tile);
    else floors.push({ sheet, height });
  }
  return floors.map(({ sheet }) => sheet);
}

/** Water has no floors, so it is cut into layers of one depth. Each is drawn at its top, where most is open. */
function sliceWater(rising: Tile[]): Sheet[] {
  if (rising.length === 0) return [];
  const [low, high] = [rising[0].height, rising[rising.length - 1].height];
  const count = Math.max(1, Math.min(WATER.layers, Math.round((high - low) / WATER.leastDepth)));
  const layers = Array.from({ length: count }, (): Sheet => new Map());
  for (const tile of rising.reverse()) {
    addTo(layers[Math.min(count - 1, Math.floor((count * (tile.height - low)) / (high - low || 1)))], tile);
  }
  return layers.filter(({ size }) => size > 0);
}

/** The lowest first. */
export function findFloors(cells: readonly Cell[]): Floor[] {
  const floors = [false, true].flatMap((swims) => {
    const rising = cells
      .filter((it) => it.swims === swims)
      .map(tileOf)
      .sort((a, b) => a.height - b.height);
    const sheets = swims ? sliceWater(rising) : stackSheets(growSheets(rising));
    return sheets.map((sheet) => ({ swims, tiles: [...sheet.values()] }));
  });
  return floors.sort((a, b) => medianHeight(a.tiles) - medianHeight(b.tiles));
}

/** The number of the floor that has the nearest tile. */
export function floorAt(floors: readonly Floor[], [x, y, z]: readonly number[]): number {
  const distanceTo = ({ column, row, height }: Tile): number =>
    ((column + 0.5) * MAP_CELL - x) ** 2 + (height - y) ** 2 + ((row + 0.5) * MAP_CELL - z) ** 2;
  const distances = floors.map(({ tiles }) =>
    tiles.reduce((least, it) => Math.min(least, distanceTo(it)), Infinity),
  );
  return distances.indexOf(Math.min(...distances));
}
