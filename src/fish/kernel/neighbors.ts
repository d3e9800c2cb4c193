// Finds the fish near a group: up to one fish for each lane, close together, that share a walk over the grid.
// The walk only lists them, without a branch. The rules then go over short lists and keep to the registers.
import { Limit, School, GridEntry } from '../layout';
import { CORE } from '../rules';
import { before, ENTRY_BYTES, strideY, strideZ } from './grid';
import { all, anyBelow, gather, Lanes, most } from './lanes';
import { squared } from './maths';
import { integer, pointer, SCRATCH, setInteger, shared } from './slots';

/** The most rows, each way, that one walk may cover. */
export const MAX_ROWS = 4;

/** The first and last address of each run. One that passes the end of the list is split in two. */
const RUNS = SCRATCH;
/** For each near fish: its squared distance from each of the group, and the address of its entry. */
export const NEAR = RUNS + MAX_ROWS * MAX_ROWS * 16;
export const NEAR_BYTES = 32;
/** The slot of that address. */
export const ADDRESS = 4;

/** Set by `listNear`: where the list ends, and how many fish each one listed stands for. */
export let nearEnd: usize = NEAR;
let stride = 1;

/** Set by `sumPushes`. */
export let pushX = all(0);
export let pushY = all(0);
export let pushZ = all(0);

/** One slot of each of a group's entries. */
export function column(group: usize, slot: i32): Lanes {
  const at = group + slot * 4;
  return gather(at, at + ENTRY_BYTES, at + 2 * ENTRY_BYTES, at + 3 * ENTRY_BYTES);
}

/** Notes the runs of a box of cells, from the key of its lowest corner, and returns where the notes end. */
export function findRuns(school: usize, corner: i32, length: i32, rowsY: i32, rowsZ: i32): usize {
  const count = integer(school, School.Count);
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  const entries = pointer(school, School.GridEntries);
  const rowY = strideY(school);
  const rowZ = strideZ(school);
  let run = RUNS;
  let total = 0;
  for (let z = 0; z < rowsZ; z++) {
    for (let y = 0; y < rowsY; y++) {
      const key = (corner + y * rowY + z * rowZ) & (size - 1);
      const from = integer(cells, key);
      let to = before(cells, size, count, key + length);
      total += to - from;
      if (to > count) {
        setInteger(run, 0, i32(entries));
        setInteger(run, 1, i32(entries) + (to - count) * ENTRY_BYTES);
        run += 8;
        to = count;
      }
      setInteger(run, 0, i32(entries) + from * ENTRY_BYTES);
      setInteger(run, 1, i32(entries) + to * ENTRY_BYTES);
      run += to > from ? 8 : 0;
    }
  }
  stride = 1 + total / Limit.Walk;
  return run;
}

/** Lists the entries of the runs that are within `radius` of any of the group. */
export function listNear(school: usize, group: usize, runsEnd: usize, radius: f32): void {
  const x = column(group, GridEntry.X);
  const y = column(group, GridEntry.Y);
  const z = column(group, GridEntry.Z);
  const radiusSquared = all(radius * radius);
  const hop = stride * ENTRY_BYTES;
  let near = NEAR;
  // A sample starts one further on in each step, so that no fish is passed over for long.
  let skip: usize = stride > 1 ? (integer(school, School.Steps) % stride) * ENTRY_BYTES : 0;
  for (let run = RUNS; run < runsEnd; run += 8) {
    const end = pointer(run, 1);
    let other = pointer(run, 0) + skip;
    for (; other < end; other += hop) {
      const distanceSquared = squared(
        x - shared(other, GridEntry.X),
        y - shared(other, GridEntry.Y),
        z - shared(other, GridEntry.Z),
      );
      store<Lanes>(near, distanceSquared);
      setInteger(near, ADDRESS, i32(other));
      near += anyBelow(distanceSquared, radiusSquared) * NEAR_BYTES;
    }
    skip = other - end;
  }
  nearEnd = near;
}

/** Drops from the list the fish that are further than `radius` from all of the group. */
export function keepWithin(radius: f32): void {
  const radiusSquared = all(radius * radius);
  const end = nearEnd;
  let kept = NEAR;
  for (let near = NEAR; near < end; near += NEAR_BYTES) {
    const distanceSquared = load<Lanes>(near);
    store<Lanes>(kept, distanceSquared);
    setInteger(kept, ADDRESS, integer(near, ADDRESS));
    kept += anyBelow(distanceSquared, radiusSquared) * NEAR_BYTES;
  }
  nearEnd = kept;
}

/** Separation from the listed fish. It fades to nothing at `space`, so a newcomer causes no jolt. */
export function sumPushes(group: usize, space: f32, strength: f32): void {
  const x = column(group, GridEntry.X);
  const y = column(group, GridEntry.Y);
  const z = column(group, GridEntry.Z);
  const spaceSquared = all(space * space);
  const core = all(space * space * CORE);
  const end = nearEnd;
  let sumX = all(0);
  let sumY = all(0);
  let sumZ = all(0);
  for (let near = NEAR; near < end; near += NEAR_BYTES) {
    const other = pointer(near, ADDRESS);
    const distanceSquared = load<Lanes>(near);
    const intrusion = most(spaceSquared - distanceSquared, all(0));
    const push = (intrusion * intrusion) / (distanceSquared + core);
    sumX = sumX + (x - shared(other, GridEntry.X)) * push;
    sumY = sumY + (y - shared(other, GridEntry.Y)) * push;
    sumZ = sumZ + (z - shared(other, GridEntry.Z)) * push;
  }
  const scale = all((strength * f32(stride)) / (space * space * space * space));
  pushX = sumX * scale;
  pushY = sumY * scale;
  pushZ = sumZ * scale;
}
