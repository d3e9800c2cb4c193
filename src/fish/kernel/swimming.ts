// Turns steering forces into what a fish can do: yaw, pitch and a change of speed, all limited and eased.
import { Fish, School, World } from '../layout';
import { beginBounds, endBounds, widenBounds } from './bounds';
import { isLowDetail } from './detail';
import { all, Lanes, lanesBelow, least, magnitude, most, root, WIDTH, withSignOf } from './lanes';
import { clamp, dot, fraction, mix, negative, squared, TINY, wave, within } from './maths';
import { fishAt, float, get, integer, pointer, set, setInteger, shared, WORLD } from './slots';
import { blocked, fear, lingering, sumForces, forceX, forceY, forceZ } from './steering';
import { findWayIn, inX, inY, inZ } from './volume';

/** The share of the turn rate that a sideways force of 1 asks for. */
const EAGERNESS: f32 = 0.4;
/** Seconds in which the turn and the speed follow what is asked. */
const TURN_LAG: f32 = 0.12;
const SPEED_LAG: f32 = 0.3;
/** Cruising speeds that fear adds. */
const DASH: f32 = 1.6;
/** Seconds in which fear fades. */
const CALMING: f32 = 0.8;
/** Each second, the share of the way to the vertical by which a fish that is too steep levels out. */
const LEVELLING: f32 = 1;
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
  const leftward = dot(x, y, z, leftX, leftY, leftZ) + wave(wander * all(2)) * all(0.15);
  // A force that points straight back has no side, so the fish goes on round the way that it leans.
  const backward = most(negative(dot(forceX, forceY, forceZ, levelX, levelY, levelZ)), all(0));
  const aboutTurn = withSignOf(leftward + get(fish, Fish.YawRate) * all(0.5), backward * all(0.7));
  const upward = dot(x, y, z, upX, upY, upZ) * level - rise * all(1.5);

  const limit = shared(school, School.TurnRate) * (all(1) + get(fish, Fish.Fear));
  const easing = dt * all(1 / TURN_LAG);
  const wantedYaw = within((leftward + aboutTurn) * all(EAGERNESS), all(1)) * limit;
  const wantedPitch = within(upward * all(EAGERNESS), all(1)) * limit * all(0.5);
  set(fish, Fish.YawRate, mix(get(fish, Fish.YawRate), wantedYaw, easing));
  set(fish, Fish.PitchRate, mix(get(fish, Fish.PitchRate), wantedPitch, easing));
}

function pace(school: usize, fish: usize, wander: Lanes, dt: Lanes): void {
  const cruise = shared(school, School.Speed);
  const x = get(fish, Fish.FlockingX) + forceX;
  const y = get(fish, Fish.FlockingY) + forceY;
  const z = get(fish, Fish.FlockingZ) + forceZ;
  const forward = dot(x, y, z, get(fish, Fish.HeadingX), get(fish, Fish.HeadingY), get(fish, Fish.HeadingZ));
  const keenest = all(0.4) - blocked * all(0.7);
  const hurry = clamp((forward - shared(school, School.Roaming) * all(0.8)) * all(0.2), all(-0.55), keenest);
  const own = get(fish, Fish.Pace) * all(0.08) + wave(wander) * all(0.1);
  const calm = (all(1) + hurry + own) * (all(1) - lingering * shared(school, School.Idleness));
  const wanted = (calm + get(fish, Fish.Fear) * all(DASH)) * mix(all(0.45), all(1), get(fish, Fish.Health));
  const share = get(fish, Fish.Speed) / cruise;
  set(fish, Fish.Speed, mix(share, wanted, dt * all(1 / SPEED_LAG)) * cruise);

  const effort = clamp(share * all(0.4) + (wanted - share) * all(1.5), all(0), all(1));
  set(fish, Fish.Effort, mix(get(fish, Fish.Effort), effort, dt * all(1 / TURN_LAG)));
  const rate = shared(school, School.BeatRate) * (all(1) + get(fish, Fish.Pace) * all(0.06));
  set(fish, Fish.Beat, rate * least(all(0.3) + share * all(0.7), all(2)) * shared(WORLD, World.Step));
}

/** Decides how to swim for the next `dt`. */
function steer(school: usize, fish: usize, dt: Lanes): void {
  const wander = fraction(get(fish, Fish.Wander) + (all(0.22) + get(fish, Fish.Size) * all(0.07)) * dt);
  set(fish, Fish.Wander, wander);
  sumForces(school, fish);
  set(fish, Fish.Fear, most(fear, get(fish, Fish.Fear) - dt * all(1 / CALMING)));
  turn(school, fish, wander, dt);
  pace(school, fish, wander, dt);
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
  findWayIn(school, School.Wall, x + headingX * travel, y + headingY * travel, z + headingZ * travel);
  const moveX = headingX * travel + inX;
  const moveY = headingY * travel + inY;
  const moveZ = headingZ * travel + inZ;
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
