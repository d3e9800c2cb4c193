// How fast a fish swims or a bird flies, and how hard it works at it. Speeds are in cruising speeds.
import { Fish, School, World } from '../layout';
import { HOLDING_PACE, holdingIn, STAMINA } from './currents';
import { all, Lanes, least, most } from './lanes';
import { clamp, dot, mix, negative, wave, within } from './maths';
import { get, integer, set, shared, WORLD } from './slots';
import { blocked, forceX, forceY, forceZ, lingering } from './steering';

/** Seconds in which the speed and the effort follow what is asked. */
const SPEED_LAG: f32 = 0.3;
const BIRD_SPEED_LAG: f32 = 0.8;
const EFFORT_LAG: f32 = 0.12;
/** What fear adds, and the share that is left with no health. */
const DASH: f32 = 1.6;
const LIMP: f32 = 0.45;
/** The slowest that a fish swims as it lets a current take it back. */
const SCULLING: f32 = 0.15;

/** A bird flies no slower than this, and fear adds only so much. */
const STALL: f32 = 0.7;
const BIRD_DASH: f32 = 0.5;
/** What it makes good against a wind that would otherwise hold it still. */
const HEADWAY: f32 = 0.5;
/** The speed that a vertical dive would add, and a vertical climb take. */
const DIVE_GAIN: f32 = 0.6;
/** A bird flaps in full from this sine of a climb, and from this far under the slowest glide. */
const FULL_CLIMB: f32 = 0.1;
const SLOWEST_GLIDE: f32 = 0.86;
const FULL_SHORTFALL: f32 = 0.06;
/** The effort of ordinary flapping, and the seconds in which it starts and stops. */
const FLAPPING: f32 = 0.4;
const FLAP_LAG: f32 = 0.2;

/** The steering force along the heading. */
function urge(fish: usize): Lanes {
  const x = get(fish, Fish.FlockingX) + forceX;
  const y = get(fish, Fish.FlockingY) + forceY;
  const z = get(fish, Fish.FlockingZ) + forceZ;
  return dot(x, y, z, get(fish, Fish.HeadingX), get(fish, Fish.HeadingY), get(fish, Fish.HeadingZ));
}

/** Its speed when nothing frightens it. */
function cruising(school: usize, fish: usize, forward: Lanes): Lanes {
  const keenest = all(0.4) - blocked * all(0.7);
  const hurry = clamp((forward - shared(school, School.Roaming) * all(0.8)) * all(0.2), all(-0.55), keenest);
  const own = get(fish, Fish.Pace) * all(0.08) + wave(get(fish, Fish.Wander)) * all(0.1);
  return (all(1) + hurry + own) * (all(1) - lingering * shared(school, School.Idleness));
}

/** How fast the current comes at it from ahead. */
function opposing(school: usize, fish: usize): Lanes {
  const x = get(fish, Fish.FlowX);
  const y = get(fish, Fish.FlowY);
  const z = get(fish, Fish.FlowZ);
  const along = dot(x, y, z, get(fish, Fish.HeadingX), get(fish, Fish.HeadingY), get(fish, Fish.HeadingZ));
  return negative(along) / shared(school, School.Speed);
}

/** In a brisk current a fish matches the water's speed, give or take what its flock asks of it. */
function stemming(school: usize, fish: usize, forward: Lanes, calm: Lanes): Lanes {
  const x = get(fish, Fish.FlowX);
  const y = get(fish, Fish.FlowY);
  const z = get(fish, Fish.FlowZ);
  const slip = within(forward + wave(get(fish, Fish.Wander)) * all(0.2), all(2)) * all(HOLDING_PACE);
  const held = clamp(slip + opposing(school, fish), all(SCULLING), all(STAMINA));
  return mix(calm, held, holdingIn(school, x, y, z));
}

function beat(school: usize, fish: usize, share: Lanes): void {
  const rate = shared(school, School.BeatRate) * (all(1) + get(fish, Fish.Pace) * all(0.06));
  set(fish, Fish.Beat, rate * share * shared(WORLD, World.Step));
}

export function paceFish(school: usize, fish: usize, dt: Lanes): void {
  const cruise = shared(school, School.Speed);
  const forward = urge(fish);
  let calm = cruising(school, fish, forward);
  if (integer(school, School.Current)) calm = stemming(school, fish, forward, calm);
  const wanted = (calm + get(fish, Fish.Fear) * all(DASH)) * mix(all(LIMP), all(1), get(fish, Fish.Health));
  const share = get(fish, Fish.Speed) / cruise;
  set(fish, Fish.Speed, mix(share, wanted, dt * all(1 / SPEED_LAG)) * cruise);

  const effort = clamp(share * all(0.4) + (wanted - share) * all(1.5), all(0), all(1));
  set(fish, Fish.Effort, mix(get(fish, Fish.Effort), effort, dt * all(1 / EFFORT_LAG)));
  beat(school, fish, least(all(0.3) + share * all(0.7), all(2)));
}

/** A bird trades height for speed, flaps when it climbs, is slow or takes fright, and otherwise glides. */
export function paceBird(school: usize, fish: usize, dt: Lanes): void {
  const cruise = shared(school, School.Speed);
  const rise =
    get(fish, Fish.HeadingX) * shared(WORLD, World.UpX) +
    get(fish, Fish.HeadingY) * shared(WORLD, World.UpY) +
    get(fish, Fish.HeadingZ) * shared(WORLD, World.UpZ);
  const fear = get(fish, Fish.Fear);
  const calm = cruising(school, fish, urge(fish)) - rise * all(DIVE_GAIN);
  const wanted = (calm + fear * all(BIRD_DASH)) * mix(all(LIMP), all(1), get(fish, Fish.Health));
  let slowest = all(STALL);
  if (integer(school, School.Current))
    slowest = clamp(opposing(school, fish) + all(HEADWAY), slowest, all(STAMINA));
  const share = mix(get(fish, Fish.Speed) / cruise, most(wanted, slowest), dt * all(1 / BIRD_SPEED_LAG));
  set(fish, Fish.Speed, share * cruise);

  // A slow bird that is on its way down lets its weight do the work.
  const need =
    rise * all(1 / FULL_CLIMB) + most(all(SLOWEST_GLIDE) - share, all(0)) * all(1 / FULL_SHORTFALL);
  // It flaps or it glides: half a stroke looks like neither.
  const effort = mix(clamp(need * all(4) - all(2), all(0), all(1)) * all(FLAPPING), all(1), fear);
  set(fish, Fish.Effort, mix(get(fish, Fish.Effort), effort, dt * all(1 / FLAP_LAG)));
  beat(school, fish, all(1) + fear * all(0.5));
}
