// Each flock's target travels from goal to goal, and now and then lingers while the fish circle it.
import { Flock, Outline, School, World } from '../layout';
import {
  CIRCLING_BRAKE,
  DRIFT_TIME,
  EDDY_PACE,
  FLOCK_LAG,
  FURTHEST_DRIFT,
  GOAL_TIME,
  GOAL_VARIETY,
  HOLDING_PACE,
  TARGET_STAMINA,
  TRAVEL_PACE,
} from '../rules';
import { findFlow, flowX, flowY, flowZ, holdingIn } from './currents';
import { all, first } from './lanes';
import { TINY } from './maths';
import { float, integer, pointer, setFloat, setInteger, shared, WORLD } from './slots';
import { isAnchored, keepStation } from './station';
import { findWayIn, inX, inY, inZ } from './volume';

export const FLOCK_BYTES = Flock.SLOTS * 4;

/** From -1 to 1. */
function roll(flock: usize): f32 {
  let bits = u32(integer(flock, Flock.Random)) + 0x9e3779b9;
  setInteger(flock, Flock.Random, bits);
  bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
  return f32(i32(bits ^ (bits >>> 16))) / 2147483648;
}

function pickGoal(school: usize, flock: usize): void {
  const range = school + School.Range * 4;
  const x = roll(flock) * float(range, Outline.HalfX);
  const y =
    roll(flock) * (float(range, Outline.HalfY) + float(range, Outline.Cap)) + float(range, Outline.Shift);
  const z = roll(flock) * float(range, Outline.HalfZ);
  for (let axis = 0; axis < 3; axis++) {
    const axes = school + (School.Axes + axis) * 4;
    setFloat(flock, Flock.GoalX + axis, x * float(axes, 0) + y * float(axes, 3) + z * float(axes, 6));
  }
  const lingers = abs(roll(flock)) < float(school, School.Swirl);
  // A flock keeps circling the way that it last did: reversing a mill would tear it apart.
  setFloat(flock, Flock.GoalSwirl, copysign<f32>(lingers ? 1 : 0, float(flock, Flock.GoalSwirl)));
  const crossing = (float(range, Outline.HalfX) + float(range, Outline.HalfZ)) / float(school, School.Speed);
  setFloat(flock, Flock.GoalTime, (GOAL_TIME + (lingers ? 0 : crossing)) * (1 + GOAL_VARIETY * roll(flock)));
}

/** Leaves the flow at the target in `flowX`, `flowY` and `flowZ`, and returns how far its fish hold their place. */
function feelFlow(school: usize, flock: usize): f32 {
  findFlow(
    school,
    shared(flock, Flock.X),
    shared(flock, Flock.Y),
    shared(flock, Flock.Z),
    shared(flock, Flock.FlowX),
    shared(flock, Flock.FlowY),
    shared(flock, Flock.FlowZ),
    all(0),
    all(1),
  );
  return first(holdingIn(school, flowX, flowY, flowZ));
}

/** A bait ball's goal never runs out. It is the volume's centre, unless there are others to share the volume with. */
function keepGoal(school: usize, flock: usize): void {
  setFloat(flock, Flock.GoalSwirl, float(flock, Flock.GoalSwirl) * 0);
  if (integer(school, School.FlockCount) > 1) return;
  for (let axis = 0; axis < 3; axis++) setFloat(flock, Flock.GoalX + axis, 0);
}

function moveTarget(school: usize, flock: usize): void {
  const dt = float(WORLD, World.Step);
  const speed = float(school, School.Speed);
  const radius = float(flock, Flock.Radius);
  const eddy = float(flock, Flock.Eddy) + (EDDY_PACE * speed * dt) / radius;
  setFloat(flock, Flock.Eddy, eddy - floor(eddy));
  const led = integer(school, School.Led) !== 0;
  const anchored = isAnchored(school);
  if (!anchored) setFloat(flock, Flock.GoalTime, float(flock, Flock.GoalTime) - dt);
  if (float(flock, Flock.GoalTime) <= 0) pickGoal(school, flock);
  if (anchored) keepGoal(school, flock);

  const flows = integer(school, School.Current) !== 0;
  const holding: f32 = flows ? feelFlow(school, flock) : 0;
  const currentX: f32 = flows ? first(flowX) : 0;
  const currentY: f32 = flows ? first(flowY) : 0;
  const currentZ: f32 = flows ? first(flowZ) : 0;
  const current = sqrt(currentX * currentX + currentY * currentY + currentZ * currentZ + TINY);
  const range = school + School.Range * 4;
  const furthest = FURTHEST_DRIFT * max(float(range, Outline.HalfX), float(range, Outline.HalfZ));
  const drift: f32 = led || anchored ? 0 : min(DRIFT_TIME, furthest / current);
  const goalX = float(flock, Flock.GoalX) + float(school, School.CenterX) + currentX * drift;
  const goalY = float(flock, Flock.GoalY) + float(school, School.CenterY) + currentY * drift;
  const goalZ = float(flock, Flock.GoalZ) + float(school, School.CenterZ) + currentZ * drift;
  findWayIn(school, led ? School.Comfort : School.Range, all(goalX), all(goalY), all(goalZ));
  const toX = goalX + first(inX) - float(flock, Flock.X);
  const toY = goalY + first(inY) - float(flock, Flock.Y);
  const toZ = goalZ + first(inZ) - float(flock, Flock.Z);
  const distance = sqrt(toX * toX + toY * toY + toZ * toZ + TINY);

  // A large flock needs longer to come round.
  const lag = max(f32(1) / float(school, School.TurnRate) + (FLOCK_LAG * radius) / speed, dt);
  setFloat(flock, Flock.Lag, lag);
  const arrival = min<f32>(distance / (speed * lag), 1);
  const goalSwirl = float(flock, Flock.GoalSwirl);
  if (arrival < 1 && goalSwirl === 0) setFloat(flock, Flock.GoalTime, min(float(flock, Flock.GoalTime), lag));
  // With nowhere left to go, as in a tight volume, the only way to keep swimming is round.
  const circling = max(abs(goalSwirl), 1 - arrival) * (1 - holding);
  const swirl = float(flock, Flock.Swirl);
  setFloat(flock, Flock.Swirl, swirl + ((copysign(circling, goalSwirl) - swirl) * dt) / lag);

  const pace = (TRAVEL_PACE * arrival * (1 - CIRCLING_BRAKE * abs(swirl))) / distance;
  const travel = speed * (1 - holding * (1 - HOLDING_PACE));
  const swept = max<f32>(1 - (TARGET_STAMINA * speed) / current, 0);
  for (let axis = 0; axis < 3; axis++) {
    const wanted = (axis === 0 ? toX : axis === 1 ? toY : toZ) * pace;
    const course = float(flock, Flock.CourseX + axis);
    setFloat(flock, Flock.CourseX + axis, course + ((wanted - course) * dt) / lag);
    const carried = (axis === 0 ? currentX : axis === 1 ? currentY : currentZ) * swept;
    setFloat(flock, Flock.X + axis, float(flock, Flock.X + axis) + (course * travel + carried) * dt);
  }
  const x = float(flock, Flock.X);
  const y = float(flock, Flock.Y);
  const z = float(flock, Flock.Z);
  findWayIn(school, School.Comfort, all(x), all(y), all(z));
  setFloat(flock, Flock.X, x + first(inX));
  setFloat(flock, Flock.Y, y + first(inY));
  setFloat(flock, Flock.Z, z + first(inZ));
}

export function roam(school: usize): void {
  for (let index = 0; index < integer(school, School.FlockCount); index++) {
    const flock = pointer(school, School.Flocks) + index * FLOCK_BYTES;
    moveTarget(school, flock);
    if (isAnchored(school)) keepStation(school, flock, index);
  }
}
