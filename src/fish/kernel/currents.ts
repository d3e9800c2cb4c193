// How a current, or a wind, acts on a fish or on a flock's target. Speeds are in cruising speeds unless stated.
import { Current, Fish, School, World } from '../layout';
import {
  BIRDS_SLACK,
  BRISK,
  GENTLE,
  LEAST_RISE,
  LEE_EDGE,
  LEE_VARIETY,
  SLACK,
  STAMINA,
  STEEP_FLOW,
  TORRENT,
} from '../rules';
import { all, Lanes, least, most, root } from './lanes';
import { clamp, dot, mix, squared, TINY, within } from './maths';
import { get, integer, set, shared, WORLD } from './slots';
import { findWayIn, inX, inY, inZ } from './volume';

/** The result of `findFlow`, in metres a second. */
export let flowX = all(0);
export let flowY = all(0);
export let flowZ = all(0);

/**
 * Finds the flow that carries whatever is at a point, from the current that was sampled there.
 * A strong one slackens before the volume's wall and before solids, where it would otherwise press a school flat.
 * @param shelter from 0 to 1: how near a solid is downstream
 * @param own the share of a lee, from the wall, that counts for this fish
 */
// prettier-ignore
export function findFlow(school: usize, x: Lanes, y: Lanes, z: Lanes, sampledX: Lanes, sampledY: Lanes, sampledZ: Lanes, shelter: Lanes, own: Lanes): void {
  const even = integer(school, School.Current) === Current.Even;
  flowX = within(even ? shared(school, School.FlowX) : sampledX, all(TORRENT));
  flowY = within(even ? shared(school, School.FlowY) : sampledY, all(TORRENT));
  flowZ = within(even ? shared(school, School.FlowZ) : sampledZ, all(TORRENT));
  const speedSquared = squared(flowX, flowY, flowZ) + all(TINY);
  const lee = shared(school, School.Lee);
  const reach = lee / root(speedSquared);
  findWayIn(school, School.Wall, x + flowX * reach, y + flowY * reach, z + flowZ * reach);
  const gap = all(1) - root(squared(inX, inY, inZ)) / lee;
  const depth = clamp(all(1) - gap / own, shelter, all(1));
  // A fish climbs and dives far more slowly than it swims, so that part of a current counts for more.
  const steep = (rising(flowX, flowY, flowZ) * all(STEEP_FLOW)) / most(shared(school, School.MaxRise), all(LEAST_RISE));
  const strength = root(speedSquared + steep * steep) / shared(school, School.Speed);
  const bearable = mix(all(STAMINA), all(SLACK), depth) * mix(all(1), all(BIRDS_SLACK), shared(school, School.Flies));
  const scale = mix(all(1), least(bearable / strength, all(1)), least(depth * all(1 / LEE_EDGE), all(1)));
  flowX = flowX * scale;
  flowY = flowY * scale;
  flowZ = flowZ * scale;
}

function rising(x: Lanes, y: Lanes, z: Lanes): Lanes {
  return dot(x, y, z, shared(WORLD, World.UpX), shared(WORLD, World.UpY), shared(WORLD, World.UpZ));
}

/** From 0 to 1: how far a flow makes fish give up cruising to hold their place in it. Birds never do. */
export function holdingIn(school: usize, x: Lanes, y: Lanes, z: Lanes): Lanes {
  const rise = rising(x, y, z);
  const level = root(most(squared(x, y, z) - rise * rise, all(0))) / shared(school, School.Speed);
  const holding = clamp((level - all(GENTLE)) * all(1 / (BRISK - GENTLE)), all(0), all(1));
  return holding * (all(1) - shared(school, School.Flies));
}

/** Turns the current that was sampled at a fish into the flow that carries it in this step. */
export function feelCurrent(school: usize, fish: usize): void {
  findFlow(
    school,
    get(fish, Fish.X),
    get(fish, Fish.Y),
    get(fish, Fish.Z),
    get(fish, Fish.FlowX),
    get(fish, Fish.FlowY),
    get(fish, Fish.FlowZ),
    get(fish, Fish.Shelter),
    all(1 - LEE_VARIETY) + get(fish, Fish.Pace) * all(LEE_VARIETY),
  );
  set(fish, Fish.FlowX, flowX);
  set(fish, Fish.FlowY, flowY);
  set(fish, Fish.FlowZ, flowZ);
}
