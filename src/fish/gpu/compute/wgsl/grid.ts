import { SCAN_BLOCK } from '../records.ts';

/**
 * The hashed neighbour grid. The cells of a row along X have consecutive keys, so a fish's neighbours lie in nine runs
 * of the sorted entries. `sums` holds a total for each block of cells, and then one for each cell.
 */
export const grid = (access: 'read' | 'read_write', sum = 'u32'): string => /* wgsl */ `
struct Grid { reach: f32, sums: array<${sum}> }
var<storage, ${access}> grid: Grid;

// What neighbours see of a fish. One average of "lure" gives both cohesion and alignment.
struct Entry { position: vec3f, flock: u32, lure: vec3f, fish: u32 }

const BLOCK = ${SCAN_BLOCK}u;
// Cells along X in one reach. Thin cells let a run end close to where the reach does.
const SLICES = 4u;

// Metres that a fish senses now. It shrinks in a crowd.
fn reach() -> f32 {
  let widest = max(school.neighborRadius, school.personalSpace);
  return select(widest, clamp(grid.reach, school.personalSpace / 16, widest), grid.reach > 0);
}
fn flockingRadius() -> f32 { return min(school.neighborRadius, reach()); }

// How far apart the keys of two rows are. The golden ratio spreads any number of slabs evenly over the table.
fn strides() -> vec3u {
  let size = f32(frame.cellCount);
  return vec3u(1, u32(sqrt(size) * 0.7) | 1, u32(size * 0.618034) | 1);
}
fn cellOf(point: vec3f) -> vec3u { return vec3u(vec3i(floor(point * vec3f(f32(SLICES), 1, 1) / reach()))); }
fn keyOf(cell: vec3u) -> u32 { return dot(cell, strides()) & (frame.cellCount - 1); }
`;

/** For the passes that follow the prefix sum. */
export const RUNS = /* wgsl */ `
// How many entries come before a cell. Keys past the table's end go on counting, into a second lap.
fn before(key: u32) -> u32 {
  let cell = key & (frame.cellCount - 1);
  return grid.sums[cell / BLOCK] + grid.sums[BLOCK + cell] + select(0, frame.count, key > cell);
}

// The first entry of one of the nine runs round a cell, and the one after its last.
fn runOf(cell: vec3u, row: u32) -> vec2u {
  let key = keyOf(cell + vec3u(0, row % 3, row / 3) - vec3u(SLICES, 1, 1));
  return vec2u(before(key), before(key + 2 * SLICES + 1));
}

fn entriesRound(cell: vec3u) -> u32 {
  var total = 0u;
  for (var row = 0u; row < 9; row++) {
    let run = runOf(cell, row);
    total += run.y - run.x;
  }
  return total;
}
`;
