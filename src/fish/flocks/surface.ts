// Where the water cuts off a school's volume: fish keep within it, and birds over it.
import { Vec3 } from 'playcanvas';
import { WaterSample, type WaterBody } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { BoidArrays } from './boid-arrays.ts';

const sample = new WaterSample();
const extents = new Vec3();
const corner = new Vec3();
const low = new Vec3();
const high = new Vec3();

/** False if no part of a box is in a body of water or over it. */
export function mayCover(body: WaterBody, min: Readonly<Vec3>, max: Readonly<Vec3>): boolean {
  const { axisX, axisZ, halfX, halfZ } = body;
  const x = (min.x + max.x) / 2 - body.x;
  const z = (min.z + max.z) / 2 - body.z;
  const wide = (max.x - min.x) / 2;
  const long = (max.z - min.z) / 2;
  const along = Math.abs(x * axisX + z * axisZ) - wide * Math.abs(axisX) - long * Math.abs(axisZ);
  const across = Math.abs(z * axisX - x * axisZ) - wide * Math.abs(axisZ) - long * Math.abs(axisX);
  return max.y >= body.bottom && along <= halfX && across <= (body.round ? halfX : halfZ);
}

/** Whether a body of water is under or round every corner of a box. */
export function coversBox(body: WaterBody, min: Readonly<Vec3>, max: Readonly<Vec3>): boolean {
  for (let index = 0; index < 4; index++) {
    corner.x = index & 1 ? min.x : max.x;
    corner.y = min.y;
    corner.z = index & 2 ? min.z : max.z;
    if (!body.covers(corner)) return false;
  }
  return true;
}

/** Whether the volume reaches past a body's sides or bottom, with no other water there to swim on into. */
function isHemmedIn(body: WaterBody, { bodies }: Water): boolean {
  if (coversBox(body, low, high)) return false;
  for (let i = 0; i < bodies.length; i++) {
    const other = bodies[i];
    if (other !== body && other.lowest >= low.y && mayCover(other, low, high)) return false;
  }
  return true;
}

/** Sets the school's `surface`, `floor` and `pool`. A volume wholly on the wrong side of the water is a tank of its own. */
export function findSurface(boids: BoidArrays, water: Water): void {
  const { tank } = boids;
  low.sub2(tank.center, tank.worldExtents(extents));
  high.add2(tank.center, extents);
  boids.surface = Infinity;
  boids.floor = -Infinity;
  boids.pool = null;
  if (!boids.flies) {
    const { body } = water.sample(tank.center, sample);
    if (!body || body.lowest < low.y) return;
    boids.surface = body.lowest;
    if (isHemmedIn(body, water)) boids.pool = body;
    return;
  }
  for (let i = 0; i < water.bodies.length; i++) {
    const body = water.bodies[i];
    const crest = body.calmLevel + body.swell;
    if (crest > boids.floor && crest < high.y && mayCover(body, low, high)) boids.floor = crest;
  }
}
