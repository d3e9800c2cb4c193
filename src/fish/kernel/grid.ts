// Each school sorts its fish into a hashed neighbour grid. The cells of a row along X have consecutive keys, so a
// fish's neighbours lie in nine runs of the sorted list, however large or far away the volume is.
import { Fish, School, GridEntry } from '../layout';
import { ANTICIPATION, CROWD } from '../rules';
import { addresses, all, Lanes, roundDown, scatter, WIDTH } from './lanes';
import {
  fishAt,
  float,
  get,
  getOne,
  integer,
  pointer,
  set,
  setFloat,
  setInteger,
  shared,
  SUMS,
} from './slots';

export const ENTRY_BYTES = GridEntry.SLOTS * 4;
/** Cells along X in one reach. Thin cells let a run end close to where the reach does. */
export const SLICES = 4;
const CENSUS_SIZE = 256;

/** How far apart the keys of two rows are. Rows above each other stay close, to share the cache. */
export function strideY(school: usize): i32 {
  return i32(sqrt(f32(integer(school, School.CellCount))) * 0.7) | 1;
}

/** The golden ratio spreads any number of slabs evenly over the table. */
export function strideZ(school: usize): i32 {
  return i32(f32(integer(school, School.CellCount)) * 0.618034) | 1;
}

export function cellOf(coordinate: f32, perMetre: f32): i32 {
  return i32(floor(coordinate * perMetre));
}

/** How many entries come before a cell. Keys past the table's end go on counting, into a second lap. */
export function before(cells: usize, size: i32, count: i32, key: i32): i32 {
  return integer(cells, key & (size - 1)) + (key >= size ? count : 0);
}

export function flockingRadius(school: usize): f32 {
  return min(float(school, School.NeighborRadius), float(school, School.Reach));
}

export function expected(fish: usize, axis: i32): Lanes {
  const velocity = get(fish, Fish.HeadingX + axis) * get(fish, Fish.Speed);
  return get(fish, Fish.X + axis) + velocity * all(ANTICIPATION);
}

/** Measured from the volume's centre, so that a distant school loses no precision. */
function lure(school: usize, fish: usize, axis: i32, cohesion: Lanes): Lanes {
  const offset = expected(fish, axis) - shared(school, School.CenterX + axis);
  return offset * cohesion + get(fish, Fish.HeadingX + axis) * shared(school, School.Alignment);
}

/** Where a fish's entry goes. A spare lane's goes past the end of the list. */
function entryOf(school: usize, index: i32): usize {
  const count = integer(school, School.Count);
  const place = index < count ? integer(pointer(school, School.Keys), index) : count;
  return pointer(school, School.GridEntries) + place * ENTRY_BYTES;
}

export function buildGrid(school: usize): void {
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  const keys = pointer(school, School.Keys);
  const perMetre = f32(1) / float(school, School.Reach);
  const rowY = strideY(school);
  const rowZ = strideZ(school);

  memory.fill(cells, 0, size * 4);
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    set(SUMS, 0, roundDown(expected(fish, 0) * all(perMetre * f32(SLICES))));
    set(SUMS, 1, roundDown(expected(fish, 1) * all(perMetre)));
    set(SUMS, 2, roundDown(expected(fish, 2) * all(perMetre)));
    for (let lane = 0; lane < WIDTH; lane++) {
      const cell = SUMS + lane * 4;
      const key = i32(getOne(cell, 0)) + i32(getOne(cell, 1)) * rowY + i32(getOne(cell, 2)) * rowZ;
      setInteger(keys, index + lane, key & (size - 1));
    }
  }
  // The loops that jump about in memory do nothing else, so that many of their waits overlap.
  for (let index = 0; index < count; index++) {
    const key = integer(keys, index);
    setInteger(cells, key, integer(cells, key) + 1);
  }
  for (let key = 0, total = 0; key < size; key++) setInteger(cells, key, (total += integer(cells, key)));
  for (let index = count - 1; index >= 0; index--) {
    const key = integer(keys, index);
    const place = integer(cells, key) - 1;
    setInteger(cells, key, place);
    setInteger(keys, count + place, key);
    setInteger(keys, index, place);
  }

  const cohesion = all(float(school, School.Cohesion) / flockingRadius(school));
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    const a = entryOf(school, index);
    const b = entryOf(school, index + 1);
    const c = entryOf(school, index + 2);
    const d = entryOf(school, index + 3);
    scatter(a, b, c, d, expected(fish, 0), expected(fish, 1), expected(fish, 2), get(fish, Fish.Flock));
    const x = lure(school, fish, 0, cohesion);
    const y = lure(school, fish, 1, cohesion);
    const z = lure(school, fish, 2, cohesion);
    scatter(a + 16, b + 16, c + 16, d + 16, x, y, z, addresses(fish));
  }
}

/** The key of each entry, in their order. */
export function sortedKeys(school: usize): usize {
  return pointer(school, School.Keys) + integer(school, School.Count) * 4;
}

/**
 * Shortens the next step's reach in a crowd, and lets it out again after. A fish then heeds its nearest
 * thirty or so exactly, which costs the same at any density and, unlike a sample, does not make it twitch.
 */
export function adaptReach(school: usize, share: f32): void {
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  let asked: f32 = 0;
  let seen = 0;
  for (let place = 0; place < count; place += 1 + count / CENSUS_SIZE, asked++) {
    const key = integer(sortedKeys(school), place) - SLICES;
    for (let row = 0; row < 9; row++) {
      const from = (key + ((row % 3) - 1) * strideY(school) + (row / 3 - 1) * strideZ(school)) & (size - 1);
      seen += before(cells, size, count, from + 2 * SLICES + 1) - integer(cells, from);
    }
  }
  const easing = sqrt(sqrt(sqrt((CROWD * share * asked) / f32(seen))));
  const widest = max(float(school, School.NeighborRadius), float(school, School.PersonalSpace));
  const narrowest = float(school, School.PersonalSpace) / 16;
  setFloat(school, School.Reach, min(max(float(school, School.Reach) * easing, narrowest), widest));
}
