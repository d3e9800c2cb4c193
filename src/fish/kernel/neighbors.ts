// Reynolds' three rules for a group: up to one fish for each lane, close together, that share a walk over the grid.
import { GridEntry, Limit, School } from '../layout';
import { CORE } from '../rules';
import { column, DISTANCES, NEAR, RUNS } from './entries';
import { all, Lanes, most, whereEqual } from './lanes';
import { squared, TINY } from './maths';
import { sift } from './sieve';
import { get, integer, pointer, set, setInteger, shared } from './slots';

/** Set by `listNear`: how long the list is, and how many fish each one listed stands for. */
let nearBytes: usize = 0;
let stride = 1;

/** Lists a school's entries that may be within `radius` of a group, from a box of cells with this lowest key. */
// prettier-ignore
export function listNear(school: usize, group: usize, radius: f32, corner: i32, length: i32, rowsY: i32, rowsZ: i32): void {
  const size = integer(school, School.CellCount);
  const cells = pointer(school, School.Cells);
  const rowY = integer(school, School.StrideY);
  const rowZ = integer(school, School.StrideZ);
  let run = RUNS;
  let total = 0;
  for (let z = 0; z < rowsZ; z++, corner += rowZ) {
    for (let y = 0, row = corner; y < rowsY; y++, row += rowY, run += 8) {
      const key = row & (size - 1);
      const from = integer(cells, key);
      let to = integer(cells, (key + length) & (size - 1));
      if (key + length >= size) {
        setInteger(run, 0, 0);
        setInteger(run, 1, to);
        run += 8;
        total += to;
        to = integer(school, School.Count);
      }
      setInteger(run, 0, from);
      setInteger(run, 1, to);
      total += to - from;
    }
  }
  stride = 1 + total / Limit.Walk;
  // A sample starts one further on in each round, so that no fish is passed over for long.
  const skip = stride > 1 ? integer(school, School.Rounds) % stride : 0;
  nearBytes = sift(school, group, run, radius, stride, skip) - NEAR;
}

/**
 * Writes three rows of separation from the listed fish, and notes how far each is. The push fades to nothing at
 * `space`, so a newcomer causes no jolt.
 */
export function sumPushes(group: usize, space: f32, strength: f32, out: usize): void {
  const x = column(group, GridEntry.X);
  const y = column(group, GridEntry.Y);
  const z = column(group, GridEntry.Z);
  const spaceSquared = all(space * space);
  const core = all(space * space * CORE);
  const end = nearBytes;
  let sumX = all(0);
  let sumY = all(0);
  let sumZ = all(0);
  let near: usize = 0;
  if (end)
    do {
      const other = load<usize>(near, NEAR);
      const awayX = x - shared(other, GridEntry.X);
      const awayY = y - shared(other, GridEntry.Y);
      const awayZ = z - shared(other, GridEntry.Z);
      const distanceSquared = squared(awayX, awayY, awayZ);
      store<Lanes>(near * 4, distanceSquared, DISTANCES);
      const intrusion = most(spaceSquared - distanceSquared, all(0));
      const push = (intrusion * intrusion) / (distanceSquared + core);
      sumX = sumX + awayX * push;
      sumY = sumY + awayY * push;
      sumZ = sumZ + awayZ * push;
    } while ((near += 4) < end);
  const scale = all((strength * f32(stride)) / (space * space * space * space));
  set(out, 0, sumX * scale);
  set(out, 1, sumY * scale);
  set(out, 2, sumZ * scale);
}

/** After `sumPushes`, adds cohesion and alignment: from a fish's own weighted values to its flockmates' average. */
export function followFlockmates(group: usize, radius: f32, out: usize): void {
  const radiusSquared = all(radius * radius);
  const flock = column(group, GridEntry.Flock);
  const end = nearBytes;
  let weightedX = all(0);
  let weightedY = all(0);
  let weightedZ = all(0);
  let weights = all(0);
  let near: usize = 0;
  if (end)
    do {
      const other = load<usize>(near, NEAR);
      const closeness = most(radiusSquared - load<Lanes>(near * 4, DISTANCES), all(0));
      const weight = whereEqual(flock, shared(other, GridEntry.Flock), closeness);
      weightedX = weightedX + shared(other, GridEntry.WeightedX) * weight;
      weightedY = weightedY + shared(other, GridEntry.WeightedY) * weight;
      weightedZ = weightedZ + shared(other, GridEntry.WeightedZ) * weight;
      weights = weights + weight;
    } while ((near += 4) < end);
  const perWeight = all(1) / (weights + all(TINY));
  set(out, 0, get(out, 0) + (weightedX - column(group, GridEntry.WeightedX) * weights) * perWeight);
  set(out, 1, get(out, 1) + (weightedY - column(group, GridEntry.WeightedY) * weights) * perWeight);
  set(out, 2, get(out, 2) + (weightedZ - column(group, GridEntry.WeightedZ) * weights) * perWeight);
}
