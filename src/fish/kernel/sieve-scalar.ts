// The twin of sieve-simd.ts, for one fish at a time.
import { GridEntry, School } from '../layout';
import { ENTRY_BYTES, NEAR, RUNS } from './entries';
import { squared } from './maths';
import { float, integer, pointer, setInteger } from './slots';

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it reads the entries as they are
export function prepareSieve(school: usize): void {}

export function sift(
  school: usize,
  group: usize,
  runsEnd: usize,
  radius: f32,
  stride: i32,
  skip: i32,
): usize {
  const entries = pointer(school, School.GridEntries);
  const x = float(group, GridEntry.X);
  const y = float(group, GridEntry.Y);
  const z = float(group, GridEntry.Z);
  let near = NEAR;
  for (let run = RUNS; run < runsEnd; run += 8) {
    const end = integer(run, 1);
    let place = integer(run, 0) + skip;
    for (; place < end; place += stride) {
      const other = entries + place * ENTRY_BYTES;
      const distanceSquared = squared(
        x - float(other, GridEntry.X),
        y - float(other, GridEntry.Y),
        z - float(other, GridEntry.Z),
      );
      setInteger(near, 0, i32(other));
      near += i32(distanceSquared < radius * radius) * 4;
    }
    skip = place - end;
  }
  return near;
}
