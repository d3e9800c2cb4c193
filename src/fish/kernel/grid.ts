// Each school sorts its fish into a neighbour grid. The cells of a row along X have consecutive keys, so a
// fish's neighbours lie in nine runs of the sorted list, however large or far away the volume is.
import { Fish, School, World } from '../layout';
import { ANTICIPATION, CROWD, DISTANT_CROWD } from '../rules';
import { beginBounds, endBounds, widenBounds } from './bounds';
import { ENTRY_BYTES, MAX_ROWS } from './entries';
import { accumulate, addresses, all, cellKeys, Lanes, scatter, WIDTH } from './lanes';
import { prepareSieve } from './sieve';
import { fishAt, float, get, integer, pointer, setFloat, setInteger, shared, WORLD } from './slots';
import { isLowDetail, meanWait } from './turns';

/** Cells along X in one reach. Thin cells let a run end close to where the reach does. */
export const SLICES = 4;
const CENSUS_SIZE = 256;
/** A fish's turn is followed on for so many times its wait, since turns lag; but for more steps it would overshoot. */
const TURN_LEAD: f32 = 1.9;
const LONGEST_LEAD: f32 = 6;
/** The share of those steps for which its travel is followed too. More makes nimble fish shiver. */
const TRAVEL_LEAD: f32 = 0.3;

export function cellOf(coordinate: f32, perMetre: f32): i32 {
  return i32(floor(coordinate * perMetre));
}

/** How many entries come before a cell. Keys past the table's end go on counting, into a second lap. */
function before(cells: usize, size: i32, count: i32, key: i32): i32 {
  return integer(cells, key & (size - 1)) + (key >= size ? count : 0);
}

export function flockingRadius(school: usize): f32 {
  return min(float(school, School.NeighborRadius), float(school, School.CellSize));
}

/** A fish's heading after so many more steps, going by its present turn. */
function heading(fish: usize, axis: i32, lead: Lanes): Lanes {
  const now = get(fish, Fish.HeadingX + axis);
  return now + (now - get(fish, Fish.LastHeadingX + axis)) * lead;
}

function expected(fish: usize, axis: i32, lead: Lanes): Lanes {
  const seconds = all(ANTICIPATION) + lead * all(TRAVEL_LEAD) * shared(WORLD, World.Step);
  return get(fish, Fish.X + axis) + heading(fish, axis, lead) * get(fish, Fish.Speed) * seconds;
}

/** Measured from the volume's centre, so that a distant school loses no precision. */
function lure(school: usize, fish: usize, axis: i32, place: Lanes, cohesion: Lanes, lead: Lanes): Lanes {
  const offset = place - shared(school, School.CenterX + axis);
  return offset * cohesion + heading(fish, axis, lead) * shared(school, School.Alignment);
}

/** How many reaches span the school along an axis, with one to spare at each end. */
function reachesAcross(school: usize, axis: i32): f32 {
  return (
    ceil(
      (float(school, School.MaxX + axis) - float(school, School.MinX + axis)) /
        float(school, School.CellSize),
    ) + 2
  );
}

/** A compact school gets a cell for each place in its box, which keeps neighbours close in memory. Others are hashed. */
function shapeGrid(school: usize): void {
  const row = max<f32>(reachesAcross(school, 0), f32(MAX_ROWS + 1)) * f32(SLICES);
  const slab = max<f32>(reachesAcross(school, 1), f32(MAX_ROWS)) * row;
  const box = max<f32>(reachesAcross(school, 2), f32(MAX_ROWS)) * slab;
  const capacity = f32(integer(school, School.CellCapacity));
  const fits = box <= capacity;
  setInteger(school, School.CellCount, fits ? 1 << (32 - clz(i32(box) - 1)) : i32(capacity));
  // Hashed rows above each other stay close, to share the cache. The golden ratio spreads slabs evenly over the table.
  setInteger(school, School.StrideY, fits ? i32(row) : i32(sqrt(capacity) * 0.7) | 1);
  setInteger(school, School.StrideZ, fits ? i32(slab) : i32(capacity * 0.618034) | 1);
}

function findKeys(school: usize, lead: Lanes): void {
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const keys = pointer(school, School.Keys);
  const perMetre = f32(1) / float(school, School.CellSize);
  const rowY = integer(school, School.StrideY);
  const rowZ = integer(school, School.StrideZ);
  beginBounds(school);
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    const x = expected(fish, 0, lead);
    const y = expected(fish, 1, lead);
    const z = expected(fish, 2, lead);
    widenBounds(0, x, x);
    widenBounds(1, y, y);
    widenBounds(2, z, z);
    const found = cellKeys(
      x * all(perMetre * f32(SLICES)),
      y * all(perMetre),
      z * all(perMetre),
      rowY,
      rowZ,
      size,
    );
    store<Lanes>(keys + index * 4, found);
  }
  endBounds(school, School.GridMin);
}

/** A counting sort. It leaves each fish's place in the list where its key was. */
function sortKeys(school: usize): void {
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  const keys = pointer(school, School.Keys);
  memory.fill(cells, 0, size * 4);
  // The loops that jump about in memory do nothing else, so that many of their waits overlap.
  for (let index = 0; index < count; index++) {
    const key = integer(keys, index);
    setInteger(cells, key, integer(cells, key) + 1);
  }
  accumulate(cells, size);
  for (let index = count - 1; index >= 0; index--) {
    const key = integer(keys, index);
    const place = integer(cells, key) - 1;
    setInteger(cells, key, place);
    setInteger(keys, count + place, key);
    setInteger(keys, index, place);
  }
}

function writeEntries(school: usize, lead: Lanes): void {
  const count = integer(school, School.Count);
  const entries = pointer(school, School.GridEntries);
  const cohesion = all(float(school, School.Cohesion) / flockingRadius(school));
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    const places = pointer(school, School.Keys) + index * 4;
    // A spare lane's entry goes past the end of the list.
    const a = entries + integer(places, 0) * ENTRY_BYTES;
    const b = entries + select(integer(places, 1), count, index + 1 < count) * ENTRY_BYTES;
    const c = entries + select(integer(places, 2), count, index + 2 < count) * ENTRY_BYTES;
    const d = entries + select(integer(places, 3), count, index + 3 < count) * ENTRY_BYTES;
    const x = expected(fish, 0, lead);
    const y = expected(fish, 1, lead);
    const z = expected(fish, 2, lead);
    scatter(a, b, c, d, x, y, z, get(fish, Fish.Flock));
    const lureX = lure(school, fish, 0, x, cohesion, lead);
    const lureY = lure(school, fish, 1, y, cohesion, lead);
    const lureZ = lure(school, fish, 2, z, cohesion, lead);
    scatter(a + 16, b + 16, c + 16, d + 16, lureX, lureY, lureZ, addresses(fish));
  }
}

export function buildGrid(school: usize): void {
  // Fish go by how things will be when they act, or their flock would shiver.
  const lead = all(min(meanWait(school) * TURN_LEAD, LONGEST_LEAD));
  setFloat(school, School.CellSize, float(school, School.Reach));
  setInteger(school, School.Searched, 0);
  shapeGrid(school);
  findKeys(school, lead);
  sortKeys(school);
  writeEntries(school, lead);
  prepareSieve(school);
}

/** The key of each entry, in their order. */
export function sortedKeys(school: usize): usize {
  return pointer(school, School.Keys) + integer(school, School.Count) * 4;
}

/**
 * Shortens the next round's reach in a crowd, and lets it out again after. A fish then heeds its nearest
 * thirty or so exactly, which costs the same at any density and, unlike a sample, does not make it twitch.
 */
export function adaptReach(school: usize): void {
  const share: f32 = isLowDetail(school) ? DISTANT_CROWD : 1;
  const rowY = integer(school, School.StrideY);
  const rowZ = integer(school, School.StrideZ);
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  let asked: f32 = 0;
  let seen = 0;
  for (let place = 0; place < count; place += 1 + count / CENSUS_SIZE, asked++) {
    const key = integer(sortedKeys(school), place) - SLICES;
    for (let row = 0; row < 9; row++) {
      const from = (key + ((row % 3) - 1) * rowY + (row / 3 - 1) * rowZ) & (size - 1);
      seen += before(cells, size, count, from + 2 * SLICES + 1) - integer(cells, from);
    }
  }
  const easing = sqrt(sqrt(sqrt((CROWD * share * asked) / f32(seen))));
  const widest = max(float(school, School.NeighborRadius), float(school, School.PersonalSpace));
  const narrowest = float(school, School.PersonalSpace) / 16;
  setFloat(school, School.Reach, min(max(float(school, School.Reach) * easing, narrowest), widest));
}
