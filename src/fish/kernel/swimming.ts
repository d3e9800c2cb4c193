// Moves the fish. They ease toward what they last decided in every step, so that thinking by turns does not show.
import { Fish, Limit, School, World } from '../layout';
import { BIRD_SPEED_LAG, EFFORT_LAG, FLAP_LAG, LEVELLING, SPEED_LAG } from '../rules';
import { beginBounds, endBounds, widenBounds } from './bounds';
import { feelCurrent } from './currents';
import { decide } from './deciding';
import { all, Lanes, lanesBelow, magnitude, most, root, WIDTH } from './lanes';
import { dot, fraction, mix, squared, TINY, within } from './maths';
import { preload, fishAt, float, get, integer, pointer, set, setInteger, shared, WORLD } from './slots';
import { isAlarmed } from './steering';
import { interval, steeringEnd, steeringStart } from './turns';
import { findWayIn, inX, inY, inZ } from './volume';

function ease(fish: usize, slot: i32, wanted: i32, share: Lanes): void {
  set(fish, slot, mix(get(fish, slot), get(fish, wanted), share));
}

function turn(school: usize, fish: usize): void {
  preload(fish, 0);
  preload(fish, 8);
  const dt = shared(WORLD, World.Step);
  const upX = shared(WORLD, World.UpX);
  const upY = shared(WORLD, World.UpY);
  const upZ = shared(WORLD, World.UpZ);
  let headingX = get(fish, Fish.HeadingX);
  let headingY = get(fish, Fish.HeadingY);
  let headingZ = get(fish, Fish.HeadingZ);
  set(fish, Fish.LastHeadingX, headingX);
  set(fish, Fish.LastHeadingY, headingY);
  set(fish, Fish.LastHeadingZ, headingZ);
  const rise = dot(headingX, headingY, headingZ, upX, upY, upZ);
  const levelX = headingX - upX * rise;
  const levelY = headingY - upY * rise;
  const levelZ = headingZ - upZ * rise;
  const level = squared(levelX, levelY, levelZ) + all(TINY);
  const steepest = most(shared(school, School.MaxRise), magnitude(rise) - dt * all(LEVELLING));
  const newRise = within(rise + get(fish, Fish.PitchRate) * root(level) * dt, steepest);
  const yaw = get(fish, Fish.YawRate) * dt;
  const scale = root((all(1) - newRise * newRise) / ((all(1) + yaw * yaw) * level));
  headingX = (levelX + (upY * levelZ - upZ * levelY) * yaw) * scale + upX * newRise;
  headingY = (levelY + (upZ * levelX - upX * levelZ) * yaw) * scale + upY * newRise;
  headingZ = (levelZ + (upX * levelY - upY * levelX) * yaw) * scale + upZ * newRise;
  set(fish, Fish.HeadingX, headingX);
  set(fish, Fish.HeadingY, headingY);
  set(fish, Fish.HeadingZ, headingZ);
}

function travel(school: usize, fish: usize): void {
  preload(fish, 20);
  const dt = shared(WORLD, World.Step);
  const stroke = get(fish, Fish.Speed) * dt;
  let x = get(fish, Fish.X);
  let y = get(fish, Fish.Y);
  let z = get(fish, Fish.Z);
  set(fish, Fish.LastX, x);
  set(fish, Fish.LastY, y);
  set(fish, Fish.LastZ, z);
  x = x + get(fish, Fish.HeadingX) * stroke;
  y = y + get(fish, Fish.HeadingY) * stroke;
  z = z + get(fish, Fish.HeadingZ) * stroke;
  if (integer(school, School.Current)) {
    x = x + get(fish, Fish.FlowX) * dt;
    y = y + get(fish, Fish.FlowY) * dt;
    z = z + get(fish, Fish.FlowZ) * dt;
  }
  inline.always(findWayIn(school, School.Wall, x, y, z));
  set(fish, Fish.X, x + inX);
  set(fish, Fish.Y, y + inY);
  set(fish, Fish.Z, z + inZ);
}

/** How far a fish has just moved along an axis. The school's box takes that move in. */
function moved(fish: usize, axis: i32): Lanes {
  const now = get(fish, Fish.X + axis);
  const last = get(fish, Fish.LastX + axis);
  widenBounds(axis, now, last);
  return now - last;
}

/** Lets the fish of a batch decide whose turn it is, and those near a threat, which cannot wait for theirs. */
function think(school: usize, start: i32, end: i32): void {
  const from = max(start, steeringStart(school));
  const to = min(end, steeringEnd(school));
  const dt = all(float(WORLD, World.Step) * f32(interval(school)));
  if (integer(school, School.Current)) {
    for (let index = from; index < to; index += WIDTH) feelCurrent(school, fishAt(school, index));
  }
  for (let index = from; index < to; index += WIDTH) decide(school, fishAt(school, index), dt);
  if (!integer(school, School.ThreatCount)) return;
  for (let index = start; index < end; index += WIDTH) {
    if ((index < from || index >= to) && isAlarmed(school, fishAt(school, index & ~3)))
      decide(school, fishAt(school, index), all(0));
  }
}

/** Moves every fish, and lists those that must now look for solids. */
export function swim(school: usize): void {
  const count = integer(school, School.Count);
  const dt = float(WORLD, World.Step);
  const flies = float(school, School.Flies) > 0;
  const speeding = all(dt / (flies ? BIRD_SPEED_LAG : SPEED_LAG));
  const turning = all(dt / float(school, School.TurnLag));
  const working = all(dt / (flies ? FLAP_LAG : EFFORT_LAG));
  let overdue = 0;
  beginBounds(school);
  // Short passes over a batch that stays in the cache let the processor work on several blocks at once.
  for (let start = 0; start < count; start += Limit.Batch) {
    const end = min(start + Limit.Batch, count);
    if (integer(WORLD, World.Span)) think(school, start, end);
    for (let index = start; index < end; index += WIDTH) {
      const fish = fishAt(school, index);
      ease(fish, Fish.Speed, Fish.WantedSpeed, speeding);
      ease(fish, Fish.YawRate, Fish.WantedYawRate, turning);
      ease(fish, Fish.PitchRate, Fish.WantedPitchRate, turning);
      ease(fish, Fish.Effort, Fish.WantedEffort, working);
      set(fish, Fish.Phase, fraction(get(fish, Fish.Phase) + get(fish, Fish.Beat)));
    }
    for (let index = start; index < end; index += WIDTH) turn(school, fishAt(school, index));
    for (let index = start; index < end; index += WIDTH) travel(school, fishAt(school, index));
    for (let index = start; index < end; index += WIDTH) {
      const fish = fishAt(school, index);
      const distance = root(squared(moved(fish, 0), moved(fish, 1), moved(fish, 2)));
      set(fish, Fish.Leeway, get(fish, Fish.Leeway) - distance);
      for (let lanes = lanesBelow(get(fish, Fish.Leeway), all(0)); lanes; lanes &= lanes - 1) {
        if (index + ctz(lanes) < count)
          setInteger(pointer(school, School.Keys), overdue++, index + ctz(lanes));
      }
    }
  }
  endBounds(school, School.MinX);
  setInteger(school, School.Overdue, overdue);
}
