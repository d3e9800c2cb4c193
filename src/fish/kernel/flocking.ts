// Searches a school's grid, group by group, for the force of the three flocking rules.
import { Fish, GridEntry, School, World } from '../layout';
import { FRESH_NEWS } from '../rules';
import { isDue, stepsBetween } from './detail';
import { column, ENTRY_BYTES, FOUND, FOUND_END } from './entries';
import { flockingRadius, SLICES, sortedKeys } from './grid';
import { all, scatter, WIDTH } from './lanes';
import { followFlockmates, listNear, sumPushes } from './neighbors';
import { avoidOtherSchools } from './other-schools';
import { float, get, integer, pointer, setInteger, setOne, SUMS, WORLD } from './slots';
import { interval } from './turns';

/** Cells between the first and last fish of a group. */
const MAX_SPREAD = 2 * SLICES;
/** Fish passed over together when the first is not due. They lie side by side, so they mostly share its turn. */
const SKIP = 16;

/** Leaves the group's forces in the sums. */
function senseGroup(school: usize, group: usize, members: i32, low: i32, high: i32): void {
  const reach = float(school, School.CellSize);
  const corner = low - SLICES - integer(school, School.StrideY) - integer(school, School.StrideZ);
  listNear(school, group, reach, corner, high - low + 2 * SLICES + 1, 3, 3);
  const space = float(school, School.PersonalSpace);
  sumPushes(group, min(space, reach), float(school, School.Separation) * space, SUMS);
  followFlockmates(group, flockingRadius(school), SUMS);
  if (integer(WORLD, World.SchoolCount) > 1) avoidOtherSchools(school, group, members);
}

/** Stores out of order hold up all later ones while they wait for memory, so they are saved up and made together. */
function handOut(end: usize): void {
  for (let found = FOUND; found < end; found += 16) {
    const fish = pointer(found, 3);
    setOne(fish, Fish.FlockingX, float(found, 0));
    setOne(fish, Fish.FlockingY, float(found, 1));
    setOne(fish, Fish.FlockingZ, float(found, 2));
  }
}

/** Searches on, up to the entry at `end`. Fish that are not due keep their last force. */
export function sense(school: usize, end: i32): void {
  const keys = sortedKeys(school);
  let place = integer(school, School.Searched);
  let distant = place > 0 ? integer(school, School.Distant) : 0;
  let found = FOUND;
  for (let members = 1; place < end; place += members) {
    const group = pointer(school, School.GridEntries) + place * ENTRY_BYTES;
    const steps = stepsBetween(school, group);
    const due = isDue(school, group, steps);
    const low = integer(keys, place);
    members = min(due ? WIDTH : SKIP, end - place);
    while (due && integer(keys, place + members - 1) - low > MAX_SPREAD) members--;
    if (steps > 1) distant += members;
    if (!due) continue;

    const gain = min<f32>(sqrt(FRESH_NEWS / f32(max(steps, interval(school)))), 1);
    senseGroup(school, group, members, low, integer(keys, place + members - 1));
    const x = get(SUMS, 0) * all(gain);
    const y = get(SUMS, 1) * all(gain);
    const z = get(SUMS, 2) * all(gain);
    scatter(found, found + 16, found + 32, found + 48, x, y, z, column(group, GridEntry.Fish));
    found += members * 16;
    if (found + WIDTH * 16 <= FOUND_END) continue;
    handOut(found);
    found = FOUND;
  }
  handOut(found);
  setInteger(school, School.Searched, place);
  setInteger(school, School.Distant, distant);
}
