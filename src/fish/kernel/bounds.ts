// The box round a school, gathered in the sums: three rows of lows, then three of highs.
import { Fish, School } from '../layout';
import { expected } from './grid';
import { all, least, most, WIDTH } from './lanes';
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

export function widenBounds(fish: usize): void {
  for (let axis = 0; axis < 3; axis++) {
    const last = get(fish, Fish.LastX + axis);
    const now = get(fish, Fish.X + axis);
    const soon = expected(fish, axis);
    set(SUMS, axis, least(get(SUMS, axis), least(least(now, last), soon)));
    set(SUMS, axis + 3, most(get(SUMS, axis + 3), most(most(now, last), soon)));
  }
}

export function endBounds(school: usize): void {
  for (let row = 0; row < 6; row++) {
    let found = getOne(SUMS, row);
    for (let lane = 1; lane < WIDTH; lane++) {
      const value = getOne(SUMS + lane * 4, row);
      found = row < 3 ? min(found, value) : max(found, value);
    }
    setFloat(school, School.MinX + row, found);
  }
}

/** Call it after moving, adding or removing fish. */
export function enclose(school: usize): void {
  beginBounds(school);
  for (let index = 0; index < integer(school, School.Count); index += WIDTH)
    widenBounds(fishAt(school, index));
  endBounds(school);
}
