// From what a designer sets to what the kernel reads.
import { Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import { GAITS } from '../gaits.ts';
import { Outline, Pool, School } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { BoidArrays } from './boid-arrays.ts';

/** The steering force that a rule's weight of 1 stands for. These balance, so that every weight's default is 1. */
const STRENGTH = { separation: 1.5, cohesion: 1.5, alignment: 3, roaming: 1.2 };
/** A fish keeps this far from others, in spacings, and the squeeze of its flock leaves about one. */
const PERSONAL_SPACE = 1.4;
/** Tail beats in a second, when cruising. */
const SLOWEST_BEAT = 0.15;
const FASTEST_BEAT = 4.5;
/** Seconds in which a turn follows what is asked. A bird must roll into it, for as long as a turn of these radians takes. */
const TURN_LAG = 0.12;
const ROLL_IN = 0.4;
/** Body lengths from a fish's middle to the wall or the water. A bird that banks needs room for a wing. */
const MARGIN = 0.5;
const BIRD_MARGIN = 1.4;
/** Turning radii ahead at which a wall is noticed. A bird cannot slow down for it. */
const TURNS_AHEAD = 2;
const BIRD_TURNS_AHEAD = 3;
/** The widest that a bird's turning radius may be, as a share of its volume's half width. */
const WIDEST_TURN = 0.18;
/** The depth of a lee, in radii of the ball that a flock's fish would fill. */
const LEE = 1.8;

const extents = new Vec3();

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
  const { record, tank, flies } = boids;
  const { floats, integers } = boids.world.heap;
  const { fishLength, flocking, motion } = settings;
  const { x, y, z } = tank.halfExtents;
  const room = tank.innerRadius();
  // Birds turn on the level, so a low volume is as roomy to them as a tall one.
  const turningRoom = flies && !tank.pointed ? Math.min(x, z) : room;
  const tightest = flies ? Math.min(settings.speed / (turningRoom * WIDEST_TURN), 4 * Math.PI) : 0;
  const turnRate = Math.max(motion.turnRate * DEG_TO_RAD, tightest);
  const spacing = spacingOf(boids, settings);
  const personalSpace = spacing * PERSONAL_SPACE;
  const widest = Math.max(settings.neighborRadius, personalSpace);
  const turning = fishLength + ((flies ? BIRD_TURNS_AHEAD : TURNS_AHEAD) * settings.speed) / turnRate;
  const foresight = Math.max(Math.min(turning, turningRoom * 0.6), 0.001);
  const sight = Math.max(Math.min(turning, Math.max(x, y, z) * 0.6), fishLength * 0.7);
  const beats = settings.speed / (fishLength * GAITS[settings.species].stride) + SLOWEST_BEAT;
  const margin = Math.min(fishLength * (flies ? BIRD_MARGIN : MARGIN), room / 2);

  integers[record + School.Lod] = Number(settings.lod);
  integers[record + School.Form] = tank.form;
  floats[record + School.Length] = fishLength;
  floats[record + School.SizeVariety] = settings.look.sizeVariety;
  floats[record + School.Speed] = settings.speed;
  floats[record + School.TurnRate] = turnRate;
  floats[record + School.TurnLag] = Math.max(flies ? ROLL_IN / turnRate : 0, TURN_LAG);
  floats[record + School.Flies] = Number(flies);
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
  floats[record + School.Lee] = Math.max(flock - spacing, fishLength) * LEE;
  tank.outline(margin, floats, record + School.Wall);
  tank.outline(comfort, floats, record + School.Comfort);
  tank.outline(comfort + foresight / 2 + flock * 0.7, floats, record + School.Range);
  // The room that birds need to turn would leave their targets no heights to choose from.
  if (flies)
    floats[record + School.Range + Outline.HalfY] = floats[record + School.Comfort + Outline.HalfY] * 0.7;
  tuneSurface(boids);
}

/** Cuts the school's three outlines off at the water's surface. */
export function tuneSurface(boids: BoidArrays): void {
  const { record, world, tank, surface, floor } = boids;
  const { floats } = world.heap;
  const ceiling = surface - floats[record + School.Length] * MARGIN;
  const foresight = floats[record + School.Foresight];
  const radius = floats[record + School.FlockRadius];
  floats[record + School.Wall + Outline.Ceiling] = ceiling;
  floats[record + School.Comfort + Outline.Ceiling] = ceiling - foresight / 3;
  floats[record + School.Range + Outline.Ceiling] = ceiling - foresight - radius / 2;
  // Birds may have only a slice of their volume, and the floors must stay inside it.
  const sky = Math.max(tank.center.y + tank.worldExtents(extents).y - floor, 0);
  const wall = floor + Math.min(floats[record + School.Length] * BIRD_MARGIN, sky / 4);
  floats[record + School.Wall + Outline.Floor] = wall;
  floats[record + School.Comfort + Outline.Floor] = wall + Math.min(foresight / 6, sky / 6);
  floats[record + School.Range + Outline.Floor] = wall + Math.min(foresight / 6 + radius / 2, sky / 3);
  tunePool(boids);
}

/** Cuts them off at a pool's sides and bottom too. Each keeps a share of a pool that is too small for its inset. */
function tunePool({ record, world, pool }: BoidArrays): void {
  const { floats, integers } = world.heap;
  integers[record + School.Pool] = !pool ? Pool.None : pool.round ? Pool.Round : Pool.Square;
  if (!pool) return;
  floats[record + School.PoolX] = pool.x;
  floats[record + School.PoolZ] = pool.z;
  floats[record + School.PoolAxisX] = pool.axisX;
  floats[record + School.PoolAxisZ] = pool.axisZ;
  const margin = floats[record + School.Length] * MARGIN;
  const foresight = floats[record + School.Foresight];
  const roaming = foresight + floats[record + School.FlockRadius] * 0.7;
  for (let step = 0; step < 3; step++) {
    const outline = record + School.Wall + step * Outline.SLOTS;
    const inset = margin + (step === 0 ? 0 : step === 1 ? foresight / 3 : roaming);
    const most = (step + 1) / 4;
    floats[outline + Outline.PoolHalfX] = Math.max(pool.halfX - inset, pool.halfX * (1 - most));
    floats[outline + Outline.PoolHalfZ] = Math.max(pool.halfZ - inset, pool.halfZ * (1 - most));
    floats[outline + Outline.Floor] = Math.min(pool.bottom + inset, floats[outline + Outline.Ceiling]);
  }
}
