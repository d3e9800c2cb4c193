// From what a designer sets to what the kernel reads.
import { DEG_TO_RAD } from '../../math/scalar.ts';
import { GAITS } from '../gaits.ts';
import { Outline, School } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { BoidArrays } from './boid-arrays.ts';

/** The steering force that a rule's weight of 1 stands for. These balance, so that every weight's default is 1. */
const STRENGTH = { separation: 1.5, cohesion: 1.5, alignment: 3, roaming: 1.2 };
/** A fish keeps this far from others, in spacings, and the squeeze of its flock leaves about one. */
const PERSONAL_SPACE = 1.4;
/** Tail beats in a second, when cruising. */
const SLOWEST_BEAT = 0.15;
const FASTEST_BEAT = 4.5;

/** Metres between fish. In a cramped volume they settle for less, instead of shoving each other at the walls. */
export function spacingOf({ tank, count }: BoidArrays, { fishLength, flocking }: SchoolSettings): number {
  const available = Math.cbrt(tank.volume() / Math.max(count, 1));
  return Math.min(fishLength * flocking.spacing, Math.max(available, fishLength / 4));
}

/** In water too shallow for a ball, a flock spreads into a disc instead of pressing on the floor and ceiling. */
export function flockRadius(members: number, spacing: number, depth = Infinity): number {
  const disc = Math.sqrt((members * spacing) / Math.max(depth, spacing));
  return spacing * (Math.max(0.62 * Math.cbrt(members), disc) + 1);
}

/** Writes a school's settings into its record. `afresh` forgets how crowded it was. */
export function tune(boids: BoidArrays, settings: SchoolSettings, afresh: boolean): void {
  const { record, tank } = boids;
  const { floats, integers } = boids.world.heap;
  const { fishLength, flocking, motion } = settings;
  const turnRate = motion.turnRate * DEG_TO_RAD;
  const spacing = spacingOf(boids, settings);
  const personalSpace = spacing * PERSONAL_SPACE;
  const widest = Math.max(settings.neighborRadius, personalSpace);
  const room = tank.innerRadius();
  const turning = fishLength + (2 * settings.speed) / turnRate;
  const foresight = Math.max(Math.min(turning, room * 0.6), 0.001);
  const { x, y, z } = tank.halfExtents;
  const sight = Math.max(Math.min(turning, Math.max(x, y, z) * 0.6), fishLength * 0.7);
  const beats = settings.speed / (fishLength * GAITS[settings.species].stride) + SLOWEST_BEAT;
  const margin = Math.min(fishLength / 2, room / 2);

  integers[record + School.Lod] = Number(settings.lod);
  integers[record + School.Pending] = integers[record + School.Distant] = 0;
  integers[record + School.Form] = tank.form;
  floats[record + School.Length] = fishLength;
  floats[record + School.SizeVariety] = settings.look.sizeVariety;
  floats[record + School.Speed] = settings.speed;
  floats[record + School.TurnRate] = turnRate;
  floats[record + School.MaxRise] = Math.sin(motion.maxPitch * DEG_TO_RAD);
  floats[record + School.NeighborRadius] = settings.neighborRadius;
  floats[record + School.PersonalSpace] = personalSpace;
  floats[record + School.BeatRate] = boids.clipRate || Math.min(beats, FASTEST_BEAT);
  floats[record + School.Idleness] = motion.idleness;
  floats[record + School.Foresight] = foresight;
  floats[record + School.Sight] = sight;
  floats[record + School.Separation] = flocking.separation * STRENGTH.separation;
  floats[record + School.Cohesion] = flocking.cohesion * STRENGTH.cohesion;
  floats[record + School.Alignment] = flocking.alignment * STRENGTH.alignment;
  floats[record + School.Roaming] = flocking.roaming * STRENGTH.roaming;
  floats[record + School.Swirl] = flocking.swirl;
  floats[record + School.Reach] = afresh ? widest : Math.min(floats[record + School.Reach], widest);

  const comfort = margin + Math.min(turning / 3, room / 4);
  const flock = flockRadius(Math.min(settings.maxFlockSize, boids.count), spacing, 2 * room);
  floats[record + School.FlockRadius] = flock;
  tank.outline(margin, floats, record + School.Wall);
  tank.outline(comfort, floats, record + School.Comfort);
  tank.outline(comfort + foresight / 2 + flock * 0.7, floats, record + School.Range);
  tuneCeiling(boids);
}

/** Cuts the school's three outlines off under the water's surface. */
export function tuneCeiling({ record, world, surface }: BoidArrays): void {
  const { floats } = world.heap;
  const wall = surface - floats[record + School.Length] / 2;
  const foresight = floats[record + School.Foresight];
  floats[record + School.Wall + Outline.Ceiling] = wall;
  floats[record + School.Comfort + Outline.Ceiling] = wall - foresight / 3;
  floats[record + School.Range + Outline.Ceiling] =
    wall - foresight - floats[record + School.FlockRadius] / 2;
}
