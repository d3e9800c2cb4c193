// A box round a school, gathered in the sums: three rows of lows, then three of highs.
import { Fish, School } from '../layout';
import { all, Lanes, least, most, WIDTH } from './lanes';
import { fishAt, get, getOne, integer, set, setFloat, setOne, SUMS } from './slots';

export function beginBounds(school: usize): void {
  const count = integer(school, School.Count);
  // The spare lanes of the last block shadow the last fish, so that no loop needs a special end.
  for (let index = count; index & 3; index++) {
    for (let slot = 0; slot < Fish.SLOTS; slot++) {
      setOne(fishAt(school, index), slot, getOne(fishAt(school, count - 1), slot));
    }
  }
  for (let row = 0; row < 6; row++) set(SUMS, row, all(row < 3 ? Infinity : -Infinity));
}

/** Takes in two places along one axis. */
export function widenBounds(axis: i32, a: Lanes, b: Lanes): void {
  set(SUMS, axis, least(get(SUMS, axis), least(a, b)));
  set(SUMS, axis + 3, most(get(SUMS, axis + 3), most(a, b)));
}

/** Writes the box into six of the school's slots. */
export function endBounds(school: usize, slot: i32): void {
  for (let row = 0; row < 6; row++) {
    let found = getOne(SUMS, row);
    for (let lane = 1; lane < WIDTH; lane++) {
      const value = getOne(SUMS + lane * 4, row);
      found = row < 3 ? min(found, value) : max(found, value);
    }
    setFloat(school, slot + row, found);
  }
}

export function measureBounds(school: usize): void {
  beginBounds(school);
  for (let index = 0; index < integer(school, School.Count); index += WIDTH) {
    const fish = fishAt(school, index);
    for (let axis = 0; axis < 3; axis++)
      widenBounds(axis, get(fish, Fish.X + axis), get(fish, Fish.LastX + axis));
  }
  endBounds(school, School.MinX);
}
