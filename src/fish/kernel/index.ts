// The fish kernel, in AssemblyScript. It owns no memory: src/fish/flocks/boid-arrays.ts lays out what it works on.
import { Fish, School, World } from '../layout';
import { measureBounds } from './bounds';
import { sense } from './flocking';
import { adaptReach, buildGrid } from './grid';
import { all, Lanes, lanesBelow, least, magnitude, most, root, WIDTH } from './lanes';
import { squared } from './maths';
import { roam } from './roaming';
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
  WORLD,
} from './slots';
import { swim } from './swimming';
import { endTurn, searchedAfter, startsRound } from './turns';

export { present } from './present';
export { resetTurns, steeringEnd, steeringStart } from './turns';

/** The first half of a step: the three rules. All schools sense before any moves, so their order does not matter. */
export function senseAll(): void {
  if (!integer(WORLD, World.Span)) return;
  const head = pointer(WORLD, World.FirstSchool);
  for (let school = head; school; school = pointer(school, School.Next)) {
    if (!startsRound(school)) continue;
    buildGrid(school);
    adaptReach(school);
  }
  for (let school = head; school; school = pointer(school, School.Next)) {
    sense(school, searchedAfter(school));
    setInteger(school, School.Moved, 0);
  }
}

export function moveAll(): void {
  for (let school = pointer(WORLD, World.FirstSchool); school; school = pointer(school, School.Next)) {
    roam(school);
    swim(school);
    if (integer(WORLD, World.Span)) endTurn(school);
    setInteger(school, School.Steps, (integer(school, School.Steps) + 1) & i32.MAX_VALUE);
  }
}

/** Call it after moving, adding or removing fish. They all sense afresh in the next step. */
export function enclose(school: usize): void {
  measureBounds(school);
  setInteger(school, School.Moved, 1);
}

/** Moves a school's fish bodily. */
export function carry(school: usize): void {
  for (let index = 0; index < integer(school, School.Count); index += WIDTH) {
    const fish = fishAt(school, index);
    for (let axis = 0; axis < 3; axis++) {
      const by = shared(WORLD, World.X + axis);
      set(fish, Fish.X + axis, get(fish, Fish.X + axis) + by);
      set(fish, Fish.LastX + axis, get(fish, Fish.LastX + axis) + by);
    }
  }
  measureBounds(school);
}

function beyond(fish: usize, axis: i32): Lanes {
  const offset = magnitude(get(fish, Fish.X + axis) - shared(WORLD, World.X + axis));
  return most(offset - shared(WORLD, World.HalfX + axis), all(0));
}

/** Takes from each fish the leeway that a solid, now within the world's box, may have used up by moving. */
export function disturb(school: usize): void {
  for (let index = 0; index < integer(school, School.Count); index += WIDTH) {
    const fish = fishAt(school, index);
    const leeway = get(fish, Fish.Leeway);
    const gap = root(squared(beyond(fish, 0), beyond(fish, 1), beyond(fish, 2)));
    const worst = most(gap - shared(school, School.Sight), leeway - shared(WORLD, World.Distance));
    set(fish, Fish.Leeway, least(leeway, worst));
  }
}

/** The index of the fish nearest to the world's point, or -1 if none is within its `Distance`, which is lowered. */
export function nearest(school: usize): i32 {
  const count = integer(school, School.Count);
  let best = float(WORLD, World.Distance) * float(WORLD, World.Distance);
  let found = -1;
  for (let index = 0; index < count; index += WIDTH) {
    const fish = fishAt(school, index);
    const distances = squared(
      get(fish, Fish.X) - shared(WORLD, World.X),
      get(fish, Fish.Y) - shared(WORLD, World.Y),
      get(fish, Fish.Z) - shared(WORLD, World.Z),
    );
    if (!lanesBelow(distances, all(best))) continue;
    set(SUMS, 0, distances);
    for (let lane = 0; lane < min(WIDTH, count - index); lane++) {
      if (float(SUMS, lane) >= best || getOne(fish + lane * 4, Fish.Presence) < 1) continue;
      best = float(SUMS, lane);
      found = index + lane;
    }
  }
  setFloat(WORLD, World.Distance, sqrt(best));
  return found;
}
