// The steering behaviours besides flocking. Each function adds its force to the sum.
import { Fish, Flock, School, Threat, World } from '../layout';
import {
  AVOID_WEIGHT,
  BIRD_WALL_WEIGHT,
  BLOCKED_FLOCKING,
  BLOCKED_STEERING,
  CURRENT_WEIGHT,
  EDDY_GRAIN,
  EDDY_WEIGHT,
  FLATNESS,
  FLIGHT_WEIGHT,
  FRIGHT,
  HOLDING_PACE,
  LEAD,
  LINGERING_PULL,
  LURE_EDGE,
  PULL,
  SWIRL_CORE,
  WALL_WEIGHT,
} from '../rules';
import { holdingIn } from './currents';
import { all, gather, Lanes, lanesBelow, least, magnitude, most, root, WIDTH } from './lanes';
import { clamp, dot, mix, squared, TINY, wave, within } from './maths';
import { FLOCK_BYTES } from './roaming';
import { float, get, getOne, integer, pointer, shared, WORLD } from './slots';
import { isAnchored } from './station';
import { findWayIn, inX, inY, inZ } from './volume';

export let forceX = all(0);
export let forceY = all(0);
export let forceZ = all(0);
/** Each from 0 to 1: how frightened the fish is, how hemmed in by solids, and how much its flock lingers. */
export let fear = all(0);
export let blocked = all(0);
export let lingering = all(0);

function addForce(x: Lanes, y: Lanes, z: Lanes, weight: Lanes): void {
  forceX = forceX + x * weight;
  forceY = forceY + y * weight;
  forceZ = forceZ + z * weight;
}

function flockOf(school: usize, fish: usize): usize {
  return pointer(school, School.Flocks) + i32(getOne(fish, Fish.Flock)) * FLOCK_BYTES;
}

function ofFlock(a: usize, b: usize, c: usize, d: usize, slot: i32): Lanes {
  // Flockmates are stored together, so a block is seldom of two flocks.
  return a === d ? shared(a, slot) : gather(a + slot * 4, b + slot * 4, c + slot * 4, d + slot * 4);
}

function followTarget(school: usize, fish: usize): void {
  const a = flockOf(school, fish);
  const b = WIDTH > 1 ? flockOf(school, fish + 4) : a;
  const c = WIDTH > 1 ? flockOf(school, fish + 8) : a;
  const d = WIDTH > 1 ? flockOf(school, fish + 12) : a;
  const perRadius = all(1) / ofFlock(a, b, c, d, Flock.Radius);
  const toX = (ofFlock(a, b, c, d, Flock.X) - get(fish, Fish.X)) * perRadius;
  const toY = (ofFlock(a, b, c, d, Flock.Y) - get(fish, Fish.Y)) * perRadius;
  const toZ = (ofFlock(a, b, c, d, Flock.Z) - get(fish, Fish.Z)) * perRadius;
  const upX = shared(WORLD, World.UpX);
  const upY = shared(WORLD, World.UpY);
  const upZ = shared(WORLD, World.UpZ);
  const roundX = toY * upZ - toZ * upY;
  const roundY = toZ * upX - toX * upZ;
  const roundZ = toX * upY - toY * upX;
  const swirl = ofFlock(a, b, c, d, Flock.Swirl);
  lingering = magnitude(swirl);
  const round = swirl / root(squared(roundX, roundY, roundZ) + all(SWIRL_CORE));
  const courseX = ofFlock(a, b, c, d, Flock.CourseX);
  const courseY = ofFlock(a, b, c, d, Flock.CourseY);
  const courseZ = ofFlock(a, b, c, d, Flock.CourseZ);
  // The pull is faint inside the flock, which would otherwise be squeezed into its own middle.
  const pull = root(squared(toX, toY, toZ)) * (all(PULL) + lingering * all(LINGERING_PULL));
  // More of it from above and less from ahead make the flock long and low, instead of a ball.
  const lift = dot(toX, toY, toZ, upX, upY, upZ) * all(FLATNESS);
  const ahead = all(1) - within(dot(toX, toY, toZ, courseX, courseY, courseZ) * pull, all(LEAD));
  // Eddies shear the flock as they drift through it, so that its outline never settles.
  const eddy = ofFlock(a, b, c, d, Flock.Eddy);
  const eddyX = wave((toZ + toY) * all(EDDY_GRAIN) + eddy * all(2)) * all(EDDY_WEIGHT);
  const eddyY = wave((toX - toZ) * all(EDDY_GRAIN) + eddy * all(3)) * all(EDDY_WEIGHT);
  const eddyZ = wave((toX + toY) * all(EDDY_GRAIN) - eddy) * all(EDDY_WEIGHT);
  const x = toX * pull + upX * lift + roundX * round + courseX * ahead + eddyX;
  const y = toY * pull + upY * lift + roundY * round + courseY * ahead + eddyY;
  const z = toZ * pull + upZ * lift + roundZ * round + courseZ * ahead + eddyZ;
  addForce(x, y, z, shared(school, School.Roaming) / root(most(squared(x, y, z), all(1))));
  if (!isAnchored(school)) return;
  const trimX = ofFlock(a, b, c, d, Flock.TrimX);
  const trimY = ofFlock(a, b, c, d, Flock.TrimY);
  const trimZ = ofFlock(a, b, c, d, Flock.TrimZ);
  addForce(trimX, trimY, trimZ, shared(school, School.Roaming));
}

function avoidWall(school: usize, fish: usize): void {
  const foresight = shared(school, School.Foresight);
  const x = get(fish, Fish.X) + get(fish, Fish.HeadingX) * foresight;
  const y = get(fish, Fish.Y) + get(fish, Fish.HeadingY) * foresight;
  const z = get(fish, Fish.Z) + get(fish, Fish.HeadingZ) * foresight;
  findWayIn(school, School.Comfort, x, y, z);
  addForce(inX, inY, inZ, all(float(school, School.Flies) > 0 ? BIRD_WALL_WEIGHT : WALL_WEIGHT) / foresight);
}

function flee(fish: usize, threat: usize): void {
  const aheadX = shared(threat, Threat.AheadX);
  const aheadY = shared(threat, Threat.AheadY);
  const aheadZ = shared(threat, Threat.AheadZ);
  let x = get(fish, Fish.X) - shared(threat, Threat.X);
  let y = get(fish, Fish.Y) - shared(threat, Threat.Y);
  let z = get(fish, Fish.Z) - shared(threat, Threat.Z);
  // Fleeing from its path sends fish aside; from the threat itself they would be driven along before it.
  const along = dot(x, y, z, aheadX, aheadY, aheadZ) / (squared(aheadX, aheadY, aheadZ) + all(TINY));
  const share = clamp(along, all(0), all(1));
  x = x - aheadX * share;
  y = y - aheadY * share;
  z = z - aheadZ * share;
  const distance = root(squared(x, y, z) + all(TINY));
  const gap = (distance - shared(threat, Threat.Radius)) / shared(threat, Threat.Range);
  const strength = shared(threat, Threat.Strength);
  // Fright grows toward a threat, but a lure pulls as hard over most of its range.
  const alarm =
    clamp((all(1) - gap) * (all(1) - least(strength, all(0)) * all(LURE_EDGE)), all(0), all(1)) * strength;
  addForce(x, y, z, (alarm * all(FLIGHT_WEIGHT)) / distance);
  fear = most(fear, least(alarm * all(FRIGHT), all(1)));
}

/** A solid in the way overrules the other forces, which would otherwise pin the fish against it. */
function avoidSolids(fish: usize): void {
  const x = get(fish, Fish.AvoidanceX);
  const y = get(fish, Fish.AvoidanceY);
  const z = get(fish, Fish.AvoidanceZ);
  blocked = least(root(squared(x, y, z)), all(1));
  addForce(forceX, forceY, forceZ, blocked * all(-BLOCKED_STEERING));
  addForce(
    get(fish, Fish.FlockingX),
    get(fish, Fish.FlockingY),
    get(fish, Fish.FlockingZ),
    blocked * all(-BLOCKED_FLOCKING),
  );
  addForce(x, y, z, all(AVOID_WEIGHT));
}

/** To go where the other forces point, a fish must head that much upstream, and the more so the slower it goes. */
export function faceCurrent(school: usize, fish: usize): void {
  const x = get(fish, Fish.FlowX);
  const y = get(fish, Fish.FlowY);
  const z = get(fish, Fish.FlowZ);
  const overGround =
    mix(all(1), all(HOLDING_PACE), holdingIn(school, x, y, z)) * shared(school, School.Speed);
  const weight = least(all(1) / overGround, all(CURRENT_WEIGHT) / root(squared(x, y, z) + all(TINY)));
  addForce(x, y, z, weight * (blocked - all(1)));
}

/** Whether any of a block's four fish may feel a threat. */
export function isAlarmed(school: usize, block: usize): bool {
  let lanes = 0;
  for (let index = 0; index < integer(school, School.ThreatCount); index++) {
    const threat = school + (School.Threats + index * Threat.SLOTS) * 4;
    const ahead = root(
      squared(shared(threat, Threat.AheadX), shared(threat, Threat.AheadY), shared(threat, Threat.AheadZ)),
    );
    const reach = shared(threat, Threat.Radius) + shared(threat, Threat.Range) + ahead;
    for (let fish = block; fish < block + 16; fish += WIDTH * 4) {
      const x = get(fish, Fish.X) - shared(threat, Threat.X);
      const y = get(fish, Fish.Y) - shared(threat, Threat.Y);
      const z = get(fish, Fish.Z) - shared(threat, Threat.Z);
      lanes |= lanesBelow(squared(x, y, z), reach * reach);
    }
  }
  return lanes !== 0;
}

export function sumForces(school: usize, fish: usize): void {
  forceX = forceY = forceZ = fear = all(0);
  followTarget(school, fish);
  // A current sweeps the target on through a solid, and its pull would press the fish against that.
  if (integer(school, School.Current)) addForce(forceX, forceY, forceZ, get(fish, Fish.Shelter) * all(-1));
  for (let index = 0; index < integer(school, School.ThreatCount); index++) {
    flee(fish, school + (School.Threats + index * Threat.SLOTS) * 4);
  }
  avoidWall(school, fish);
  avoidSolids(fish);
}
