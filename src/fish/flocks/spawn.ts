import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { Fish, Flock, Outline, School } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { BoidArrays } from './boid-arrays.ts';

/** After this many misses, a place for a fish is looked for in the whole volume. */
const TRIES = 24;

/** Where in a school's volume there is room for a fish. */
export interface OpenWater {
  isOpen(place: Readonly<Vec3>): boolean;
  /** One place that is known to be open. */
  readonly openPoint: Readonly<Vec3>;
  readonly hasSolids: boolean;
}

const point = new Vec3();
const home = new Vec3();
const heading = new Vec3();

/** Each fish and flock has numbers of its own, so it starts the same however the school grew to hold it. */
function randomFor(seed: number, index: number): Random {
  return new Random(Math.floor(new Random(seed).next() * 2 ** 32) + index);
}

function roll(random: Random, out: Vec3): Vec3 {
  return out.set(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1));
}

/** Gives a flock a target: anywhere that targets roam, or at its first fish if that is swimming already. */
export function spawnFlock(boids: BoidArrays, water: OpenWater, flock: number, leader: number | null): void {
  const { world, tank, record } = boids;
  const { floats, integers } = world.heap;
  const random = randomFor(boids.randomSeed, ~flock);
  const range = record + School.Range;
  home.set(floats[range + Outline.HalfX], floats[range + Outline.HalfY], floats[range + Outline.HalfZ]);
  home.y += floats[range + Outline.Cap];
  let tries = 0;
  do {
    roll(random, point).mul(home).y += floats[range + Outline.Shift];
    tank.rotation.transformVector(point, point).add(tank.center);
  } while (!water.isOpen(point) && ++tries < TRIES);
  if (tries === TRIES) point.copy(water.openPoint);
  const anchored = floats[record + School.Swirl] >= 1;
  if (anchored && boids.flockCount === 1 && water.isOpen(tank.center)) point.copy(tank.center);
  if (leader !== null) boids.getPosition(leader, point);

  const at = boids.flockAt(flock);
  integers.fill(0, at, at + Flock.SLOTS);
  world.writeVector(at + Flock.X, point);
  world.writeVector(at + Flock.GoalX, point.sub(tank.center));
  // With no time left, a flock picks a goal at once. A bait ball keeps this one.
  floats[at + Flock.GoalTime] = Number(anchored);
  world.writeVector(
    at + Flock.CourseX,
    world.frame.direction(random.range(-180, 180), 0, heading).mulScalar(0.5),
  );
  // The sign of this zero is the way that the flock will circle.
  floats[at + Flock.GoalSwirl] = random.next() < 0.5 ? 0 : -0;
  if (anchored) {
    world.writeVector(at + Flock.CourseX, Vec3.ZERO);
    floats[at + Flock.Swirl] = Object.is(floats[at + Flock.GoalSwirl], 0) ? 1 : -1;
  }
  floats[at + Flock.Eddy] = random.next();
  floats[at + Flock.Along] = -1;
  integers[at + Flock.Random] = random.next() * 2 ** 32;
}

/** Puts a fish among its flock, already swimming its way. */
export function spawnFish(
  boids: BoidArrays,
  water: OpenWater,
  index: number,
  settings: SchoolSettings,
): void {
  const { world, tank } = boids;
  const { floats } = world.heap;
  const random = randomFor(boids.randomSeed, index);
  const flock = boids.flockAt(boids.getFlock(index));
  const at = boids.fishAt(index);
  for (let slot = 0; slot < Fish.SLOTS; slot++) floats[at + slot * 4] = 0;

  home.fromArray(floats, flock + Flock.X);
  for (let tries = 0; ; tries++) {
    do roll(random, point);
    while (point.lengthSq() > 1);
    // Each miss spreads the search, until it closes in on the one place that is known to be open.
    if (tries < TRIES) point.mulScalar(floats[flock + Flock.Radius] * (1 + tries / 8)).add(home);
    else point.mulScalar(tank.halfExtents.length() * 0.8 ** (tries - TRIES)).add(water.openPoint);
    if (water.isOpen(point)) break;
    if (tries < 2 * TRIES) continue;
    point.copy(water.openPoint);
    break;
  }
  // The flock's way is its course, and round its target as far as it circles.
  const round = home.cross(home.sub(point), world.frame.up).normalize();
  heading.fromArray(floats, flock + Flock.CourseX).addScaled(round, floats[flock + Flock.Swirl]);
  const yaw = world.frame.yawOf(heading);
  world.frame.direction(
    yaw + random.range(-15, 15),
    random.range(-0.2, 0.2) * settings.motion.maxPitch,
    heading,
  );

  [point.x, point.y, point.z, heading.x, heading.y, heading.z].forEach((value, slot) => {
    floats[at + (Fish.X + slot) * 4] = floats[at + (Fish.LastX + slot) * 4] = value;
  });
  floats[at + Fish.Health * 4] = settings.health;
  floats[at + Fish.Presence * 4] = 1;
  floats[at + Fish.Leeway * 4] = water.hasSolids ? 0 : Infinity;
  floats[at + Fish.Speed * 4] = floats[at + Fish.WantedSpeed * 4] = settings.speed;
  floats[at + Fish.Phase * 4] = random.next();
  floats[at + Fish.Wander * 4] = random.next();
  floats[at + Fish.Size * 4] = random.next() - random.next();
  floats[at + Fish.Pace * 4] = random.range(-1, 1);
}
