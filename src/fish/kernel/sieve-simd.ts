// Picks out of a group's runs the entries that may be near it. It tries eight at a time, in coarse 16-bit places, and
// has no branch that depends on a fish. The build offers this file or sieve-scalar.ts as './sieve'.
import { GridEntry, School } from '../layout';
import { CHUNKS, column, ENTRY_BYTES, NEAR, PICKS, RUNS } from './entries';
import { all } from './lanes';
import { float, integer, pointer, setInteger } from './slots';

/** Coarse units in a grid cell's height. Places wrap round, which can only make a far fish seem near. */
const GRAIN: f32 = 100;
/** Units that rounding may add to a distance. */
const ROUNDING: f32 = 2;

/** One coordinate of four entries, each in the low half of its lane. */
function coarse(school: usize, entries: usize, axis: i32): v128 {
  const perMetre = all(GRAIN / float(school, School.CellSize));
  return i32x4.trunc_sat_f32x4_s(column(entries, GridEntry.X + axis) * perMetre);
}

function coarseAt(school: usize, axis: i32): usize {
  return pointer(school, School.CoarsePlaces) + axis * (integer(school, School.Count) + 4) * 2;
}

/** Call it once the grid is sorted. */
export function prepareSieve(school: usize): void {
  const count = integer(school, School.Count);
  const entries = pointer(school, School.GridEntries);
  for (let place = 0; place < count; place += 4) {
    for (let axis = 0; axis < 3; axis++) {
      const places = coarse(school, entries + place * ENTRY_BYTES, axis);
      const packed = i16x8.shuffle(places, places, 0, 2, 4, 6, 0, 2, 4, 6);
      v128.store64_lane(coarseAt(school, axis) + place * 2, packed, 0);
    }
  }
  for (let bits = 0; bits < 16; bits++) {
    for (let left = bits, pick = bits * 4; left; left &= left - 1)
      setInteger(PICKS, pick++, ctz(left) * ENTRY_BYTES);
  }
}

/** Cuts the runs into chunks of eight, keeps one in every `stride`, and returns where that list ends. */
function listChunks(runsEnd: usize, stride: i32, skip: i32): usize {
  let chunk = CHUNKS;
  for (let run = RUNS; run < runsEnd; run += 8) {
    const from = integer(run, 0);
    const to = integer(run, 1);
    const count = (to - from + 7) >> 3;
    if (count <= 4 && stride === 1) {
      // Writing four and keeping fewer is quicker than a loop whose end cannot be foreseen.
      const bounds = (i64(to) << 32) | i64(from);
      store<i64>(chunk, bounds);
      store<i64>(chunk, bounds + 8, 8);
      store<i64>(chunk, bounds + 16, 16);
      store<i64>(chunk, bounds + 24, 24);
      chunk += count * 8;
      continue;
    }
    for (; skip < count; skip += stride, chunk += 8) {
      setInteger(chunk, 0, from + skip * 8);
      setInteger(chunk, 1, to);
    }
    skip -= count;
  }
  return chunk;
}

function squaredGap(a: v128, b: v128): v128 {
  const gap = i16x8.sub(a, b);
  return i16x8.mul(gap, gap);
}

function sum(a: v128, b: v128, c: v128): v128 {
  return i16x8.add_sat_u(i16x8.add_sat_u(a, b), c);
}

/** Adds to the list the entries, of four from `first`, whose bits are set. Returns its new end. */
function pick(near: usize, first: v128, bits: i32): usize {
  v128.store(near, i32x4.add(first, v128.load(PICKS + bits * 16)));
  return near + popcnt(bits) * 4;
}

/** Lists at `NEAR` the school's entries in the runs that may be within `radius` of any of a group. Returns the end. */
export function sift(
  school: usize,
  group: usize,
  runsEnd: usize,
  radius: f32,
  stride: i32,
  skip: i32,
): usize {
  const chunksEnd = listChunks(runsEnd, stride, skip);
  if (chunksEnd === CHUNKS) return NEAR;
  const x = coarse(school, group, 0);
  const y = coarse(school, group, 1);
  const z = coarse(school, group, 2);
  const ax = i16x8.splat(i16x8.extract_lane_s(x, 0));
  const ay = i16x8.splat(i16x8.extract_lane_s(y, 0));
  const az = i16x8.splat(i16x8.extract_lane_s(z, 0));
  const bx = i16x8.splat(i16x8.extract_lane_s(x, 2));
  const by = i16x8.splat(i16x8.extract_lane_s(y, 2));
  const bz = i16x8.splat(i16x8.extract_lane_s(z, 2));
  const cx = i16x8.splat(i16x8.extract_lane_s(x, 4));
  const cy = i16x8.splat(i16x8.extract_lane_s(y, 4));
  const cz = i16x8.splat(i16x8.extract_lane_s(z, 4));
  const dx = i16x8.splat(i16x8.extract_lane_s(x, 6));
  const dy = i16x8.splat(i16x8.extract_lane_s(y, 6));
  const dz = i16x8.splat(i16x8.extract_lane_s(z, 6));
  const units = (radius * GRAIN) / float(school, School.CellSize) + ROUNDING;
  const limit = i16x8.splat(i16(units * units));
  const entries = i32(pointer(school, School.GridEntries));
  const xs = coarseAt(school, 0);
  const ys = coarseAt(school, 1);
  const zs = coarseAt(school, 2);
  let near = NEAR;
  let chunk = CHUNKS;
  // V8 lifts what does not change out of a loop only if its test comes last.
  do {
    const from = integer(chunk, 0);
    const otherX = v128.load(xs + from * 2);
    const otherY = v128.load(ys + from * 2);
    const otherZ = v128.load(zs + from * 2);
    const a = sum(squaredGap(otherX, ax), squaredGap(otherY, ay), squaredGap(otherZ, az));
    const b = sum(squaredGap(otherX, bx), squaredGap(otherY, by), squaredGap(otherZ, bz));
    const c = sum(squaredGap(otherX, cx), squaredGap(otherY, cy), squaredGap(otherZ, cz));
    const d = sum(squaredGap(otherX, dx), squaredGap(otherY, dy), squaredGap(otherZ, dz));
    const nearest = i16x8.min_u(i16x8.min_u(a, b), i16x8.min_u(c, d));
    const inRun = (1 << min(integer(chunk, 1) - from, 8)) - 1;
    const bits = i16x8.bitmask(i16x8.le_u(nearest, limit)) & inRun;
    const first = entries + from * ENTRY_BYTES;
    near = pick(near, i32x4.splat(first), bits & 15);
    near = pick(near, i32x4.splat(first + 4 * ENTRY_BYTES), bits >> 4);
  } while ((chunk += 8) < chunksEnd);
  return near;
}
