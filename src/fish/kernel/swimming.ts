// Turns steering forces into what a fish can do: yaw, pitch and a change of speed, all limited and eased.
import { Fish, School, World } from '../layout';
import {
  ABOUT_TURN,
  BIRD_RESOLVE,
  CALMING,
  EAGERNESS,
  LEAN,
  LEVELLING,
  PITCH_SHARE,
  RIGHTING,
  STRAYING,
  WANDER_RATE,
  WANDER_VARIETY,
} from '../rules';
import { beginBounds, endBounds, widenBounds } from './bounds';
import { feelCurrent } from './currents';
import { isLowDetail } from './detail';
import { all, Lanes, lanesBelow, magnitude, most, root, WIDTH, withSignOf } from './lanes';
import { dot, fraction, mix, negative, squared, TINY, wave, within } from './maths';
import { paceBird, paceFish } from './pace';
import { fishAt, float, get, integer, pointer, set, setInteger, shared, WORLD } from './slots';
import { faceCurrent, fear, sumForces, forceX, forceY, forceZ } from './steering';
import { findWayIn, inX, inY, inZ } from './volume';

const BATCH = 64;

function turn(school: usize, fish: usize, wander: Lanes, dt: Lanes): void {
  const upX = shared(WORLD, World.UpX);
  const upY = shared(WORLD, World.UpY);
  const upZ = shared(WORLD, World.UpZ);
  const headingX = get(fish, Fish.HeadingX);
  const headingY = get(fish, Fish.HeadingY);
  const headingZ = get(fish, Fish.HeadingZ);
  const rise = dot(headingX, headingY, headingZ, upX, upY, upZ);
  const level = root(most(all(1) - rise * rise, all(TINY)));
  const perLevel = all(1) / level;
  const levelX = (headingX - upX * rise) * perLevel;
  const levelY = (headingY - upY * rise) * perLevel;
  const levelZ = (headingZ - upZ * rise) * perLevel;
  const leftX = upY * levelZ - upZ * levelY;
  const leftY = upZ * levelX - upX * levelZ;
  const leftZ = upX * levelY - upY * levelX;

  const x = get(fish, Fish.FlockingX) + forceX;
  const y = get(fish, Fish.FlockingY) + forceY;
  const z = get(fish, Fish.FlockingZ) + forceZ;
  const leftward = dot(x, y, z, leftX, leftY, leftZ) + wave(wander * all(2)) * all(STRAYING);
  // A force that points straight back has no side, so the fish goes on round the way that it leans.
  const backward = most(negative(dot(forceX, forceY, forceZ, levelX, levelY, levelZ)), all(0));
  const resolve = backward * shared(school, School.Flies) * all(BIRD_RESOLVE);
  const lean = get(fish, Fish.YawRate) * (all(LEAN) + resolve / shared(school, School.TurnRate));
  const aboutTurn = withSignOf(leftward + lean, backward * all(ABOUT_TURN) + resolve);
  const upward = dot(x, y, z, upX, upY, upZ) * level - rise * all(RIGHTING);

  const limit = shared(school, School.TurnRate) * (all(1) + get(fish, Fish.Fear));
  const easing = dt / shared(school, School.TurnLag);
  const wantedYaw = within((leftward + aboutTurn) * all(EAGERNESS), all(1)) * limit;
  const wantedPitch = within(upward * all(EAGERNESS), all(1)) * limit * all(PITCH_SHARE);
  set(fish, Fish.YawRate, mix(get(fish, Fish.YawRate), wantedYaw, easing));
  set(fish, Fish.PitchRate, mix(get(fish, Fish.PitchRate), wantedPitch, easing));
}

/** Decides how to swim for the next `dt`. */
function steer(school: usize, fish: usize, dt: Lanes): void {
  const wander = fraction(
    get(fish, Fish.Wander) + (all(WANDER_RATE) + get(fish, Fish.Size) * all(WANDER_VARIETY)) * dt,
  );
  set(fish, Fish.Wander, wander);
  sumForces(school, fish);
  set(fish, Fish.Fear, most(fear, get(fish, Fish.Fear) - dt * all(1 / CALMING)));
  if (float(school, School.Flies) > 0) paceBird(school, fish, dt);
  else paceFish(school, fish, dt);
  // After the pace, which allows for the current in its own way.
  if (integer(school, School.Current)) faceCurrent(school, fish);
  turn(school, fish, wander, dt);
}

/** Turns and moves as last decided. */
function advance(school: usize, fish: usize): void {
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

  const travel = get(fish, Fish.Speed) * dt;
  const x = get(fish, Fish.X);
  const y = get(fish, Fish.Y);
  const z = get(fish, Fish.Z);
  let moveX = headingX * travel;
  let moveY = headingY * travel;
  let moveZ = headingZ * travel;
  if (integer(school, School.Current)) {
    moveX = moveX + get(fish, Fish.FlowX) * dt;
    moveY = moveY + get(fish, Fish.FlowY) * dt;
    moveZ = moveZ + get(fish, Fish.FlowZ) * dt;
  }
  findWayIn(school, School.Wall, x + moveX, y + moveY, z + moveZ);
  moveX = moveX + inX;
  moveY = moveY + inY;
  moveZ = moveZ + inZ;
  set(fish, Fish.LastX, x);
  set(fish, Fish.LastY, y);
  set(fish, Fish.LastZ, z);
  set(fish, Fish.X, x + moveX);
  set(fish, Fish.Y, y + moveY);
  set(fish, Fish.Z, z + moveZ);
  set(fish, Fish.Leeway, get(fish, Fish.Leeway) - root(squared(moveX, moveY, moveZ)));
  set(fish, Fish.Phase, fraction(get(fish, Fish.Phase) + get(fish, Fish.Beat)));
}

/** Moves every fish, and lists those that must now look for solids. */
export function swim(school: usize): void {
  const count = integer(school, School.Count);
  const halves = i32(isLowDetail(school));
  const dt = all(float(WORLD, World.Step) * f32(halves + 1));
  let overdue = 0;
  beginBounds(school);
  // Short passes over a batch that stays in the cache let the processor work on several blocks at once.
  for (let start = 0; start < count; start += BATCH) {
    const end = min(start + BATCH, count);
    if (integer(school, School.Current)) {
      for (let index = start; index < end; index += WIDTH) feelCurrent(school, fishAt(school, index));
    }
    if (((start / BATCH + integer(school, School.Steps)) & halves) === 0) {
      for (let index = start; index < end; index += WIDTH) steer(school, fishAt(school, index), dt);
    }
    for (let index = start; index < end; index += WIDTH) advance(school, fishAt(school, index));
    for (let index = start; index < end; index += WIDTH) {
      const fish = fishAt(school, index);
      widenBounds(fish);
      for (let lanes = lanesBelow(get(fish, Fish.Leeway), all(0)); lanes; lanes &= lanes - 1) {
        if (index + ctz(lanes) < count)
          setInteger(pointer(school, School.Keys), overdue++, index + ctz(lanes));
      }
    }
  }
  endBounds(school);
  setInteger(school, School.Overdue, overdue);
}
