// How fast a fish swims or a bird flies, and how hard it works at it. Speeds are in cruising speeds.
import { Fish, School, World } from '../layout';
import {
  BEAT_VARIETY,
  BIRD_DASH,
  CAUTION,
  CRUISING_EFFORT,
  DASH,
  DASH_BEAT,
  DIVE_GAIN,
  FLAPPING,
  FLAP_EDGE,
  FULL_CLIMB,
  FULL_SHORTFALL,
  HEADWAY,
  HOLDING_PACE,
  HOLDING_SURGE,
  HURRY,
  IDLE_BEAT,
  KEENEST,
  LAZIEST,
  LIMP,
  MOST_SLIP,
  PACE_VARIETY,
  PANIC_FLAP,
  SCULLING,
  SLOWEST_GLIDE,
  SPURT_EFFORT,
  STALL,
  STAMINA,
  SURGE,
  USUAL_URGE,
} from '../rules';
import { holdingIn } from './currents';
import { all, Lanes, least, most } from './lanes';
import { clamp, dot, mix, negative, wave, within } from './maths';
import { get, integer, set, shared, WORLD } from './slots';
import { blocked, forceX, forceY, forceZ, lingering } from './steering';

/** The steering force along the heading. */
function urge(fish: usize): Lanes {
  const x = get(fish, Fish.FlockingX) + forceX;
  const y = get(fish, Fish.FlockingY) + forceY;
  const z = get(fish, Fish.FlockingZ) + forceZ;
  return dot(x, y, z, get(fish, Fish.HeadingX), get(fish, Fish.HeadingY), get(fish, Fish.HeadingZ));
}

/** Its speed when nothing frightens it. */
function cruising(school: usize, fish: usize, forward: Lanes): Lanes {
  const keenest = all(KEENEST) - blocked * all(CAUTION);
  const hurry = clamp(
    (forward - shared(school, School.Roaming) * all(USUAL_URGE)) * all(HURRY),
    all(-LAZIEST),
    keenest,
  );
  const own = get(fish, Fish.Pace) * all(PACE_VARIETY) + wave(get(fish, Fish.Wander)) * all(SURGE);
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
  const slip =
    within(forward + wave(get(fish, Fish.Wander)) * all(HOLDING_SURGE), all(MOST_SLIP)) * all(HOLDING_PACE);
  const held = clamp(slip + opposing(school, fish), all(SCULLING), all(STAMINA));
  return mix(calm, held, holdingIn(school, x, y, z));
}

function beat(school: usize, fish: usize, share: Lanes): void {
  const rate = shared(school, School.BeatRate) * (all(1) + get(fish, Fish.Pace) * all(BEAT_VARIETY));
  set(fish, Fish.Beat, rate * share * shared(WORLD, World.Step));
}

export function paceFish(school: usize, fish: usize): void {
  const cruise = shared(school, School.Speed);
  const forward = urge(fish);
  let calm = cruising(school, fish, forward);
  if (integer(school, School.Current)) calm = stemming(school, fish, forward, calm);
  const wanted = (calm + get(fish, Fish.Fear) * all(DASH)) * mix(all(LIMP), all(1), get(fish, Fish.Health));
  const share = get(fish, Fish.Speed) / cruise;
  set(fish, Fish.WantedSpeed, wanted * cruise);

  const effort = clamp(share * all(CRUISING_EFFORT) + (wanted - share) * all(SPURT_EFFORT), all(0), all(1));
  set(fish, Fish.WantedEffort, effort);
  beat(school, fish, least(all(IDLE_BEAT) + share * all(1 - IDLE_BEAT), all(DASH_BEAT)));
}

/** A bird trades height for speed, flaps when it climbs, is slow or takes fright, and otherwise glides. */
export function paceBird(school: usize, fish: usize): void {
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
  const share = get(fish, Fish.Speed) / cruise;
  set(fish, Fish.WantedSpeed, most(wanted, slowest) * cruise);

  // A slow bird that is on its way down lets its weight do the work.
  const need =
    rise * all(1 / FULL_CLIMB) + most(all(SLOWEST_GLIDE) - share, all(0)) * all(1 / FULL_SHORTFALL);
  // It flaps or it glides: half a stroke looks like neither.
  const effort = mix(clamp((need - all(0.5)) * all(FLAP_EDGE), all(0), all(1)) * all(FLAPPING), all(1), fear);
  set(fish, Fish.WantedEffort, effort);
  beat(school, fish, all(1) + fear * all(PANIC_FLAP));
}
