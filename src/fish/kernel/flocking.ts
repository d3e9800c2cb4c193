// Reynolds' three rules for boids: separation, cohesion and alignment.
import { Fish, School, GridEntry } from '../layout';
import { isDue, stepsBetween } from './detail';
import { flockingRadius, ENTRY_BYTES, SLICES, sortedKeys, strideY, strideZ } from './grid';
import { all, Lanes, most, whereEqual, WIDTH } from './lanes';
import { TINY } from './maths';
import {
  ADDRESS,
  column,
  findRuns,
  keepWithin,
  listNear,
  NEAR,
  NEAR_BYTES,
  nearEnd,
  pushX,
  pushY,
  pushZ,
  sumPushes,
} from './neighbors';
import { float, get, getOne, integer, pointer, set, setInteger, setOne, shared, SUMS } from './slots';
import { avoidOtherSchools } from './other-schools';

/** Cells between the first and last fish of a group. */
const MAX_SPREAD = 2 * SLICES;
/** Fish passed over together when the first is not due. They lie side by side, so they mostly share its turn. */
const SKIP = 8;

/** Starts the sums with cohesion and alignment: from a fish's own weighted values to its flockmates' average. */
function followFlockmates(group: usize, radius: f32): void {
  const radiusSquared = all(radius * radius);
  const flock = column(group, GridEntry.Flock);
  const end = nearEnd;
  let weightedX = all(0);
  let weightedY = all(0);
  let weightedZ = all(0);
  let weights = all(0);
  for (let near = NEAR; near < end; near += NEAR_BYTES) {
    const other = pointer(near, ADDRESS);
    const closeness = most(radiusSquared - load<Lanes>(near), all(0));
    const weight = whereEqual(flock, shared(other, GridEntry.Flock), closeness);
    weightedX = weightedX + shared(other, GridEntry.WeightedX) * weight;
    weightedY = weightedY + shared(other, GridEntry.WeightedY) * weight;
    weightedZ = weightedZ + shared(other, GridEntry.WeightedZ) * weight;
    weights = weights + weight;
  }
  const perWeight = all(1) / (weights + all(TINY));
  set(SUMS, 0, (weightedX - column(group, GridEntry.WeightedX) * weights) * perWeight);
  set(SUMS, 1, (weightedY - column(group, GridEntry.WeightedY) * weights) * perWeight);
  set(SUMS, 2, (weightedZ - column(group, GridEntry.WeightedZ) * weights) * perWeight);
}

function keepApart(school: usize, group: usize): void {
  const personalSpace = float(school, School.PersonalSpace);
  const space = min(personalSpace, float(school, School.Reach));
  if (space < float(school, School.Reach)) keepWithin(space);
  sumPushes(group, space, float(school, School.Separation) * personalSpace);
  set(SUMS, 0, get(SUMS, 0) + pushX);
  set(SUMS, 1, get(SUMS, 1) + pushY);
  set(SUMS, 2, get(SUMS, 2) + pushZ);
}

/** Works out the flocking force of every fish that is due. The others keep their last. */
export function sense(school: usize): void {
  const count = integer(school, School.Count);
  const keys = sortedKeys(school);
  const toCorner = SLICES + strideY(school) + strideZ(school);
  let distant = 0;
  for (let place = 0, members = 1; place < count; place += members) {
    const group = pointer(school, School.GridEntries) + place * ENTRY_BYTES;
    const steps = stepsBetween(school, group);
    const due = isDue(school, group, steps);
    const low = integer(keys, place);
    members = min(due ? WIDTH : SKIP, count - place);
    while (due && integer(keys, place + members - 1) - low > MAX_SPREAD) members--;
    if (steps > 1) distant += members;
    if (!due) continue;

    const length = integer(keys, place + members - 1) - low + 2 * SLICES + 1;
    listNear(school, group, findRuns(school, low - toCorner, length, 3, 3), float(school, School.Reach));
    followFlockmates(group, flockingRadius(school));
    keepApart(school, group);
    avoidOtherSchools(school, group, members);
    // A fish that acts on old news must act more gently, or its flock shivers.
    const gain = all(steps < 4 ? 1 : steps < 8 ? 0.75 : 0.55);
    for (let axis = 0; axis < 3; axis++) set(SUMS, axis, get(SUMS, axis) * gain);
    for (let lane = 0; lane < members; lane++) {
      const fish = pointer(group + lane * ENTRY_BYTES, GridEntry.Fish);
      setOne(fish, Fish.FlockingX, getOne(SUMS + lane * 4, 0));
      setOne(fish, Fish.FlockingY, getOne(SUMS + lane * 4, 1));
      setOne(fish, Fish.FlockingZ, getOne(SUMS + lane * 4, 2));
    }
  }
  setInteger(school, School.Distant, distant);
  setInteger(school, School.Rounds, integer(school, School.Rounds) + 1);
}
