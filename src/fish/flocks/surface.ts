// The height at which the water cuts off a school's volume: fish keep under it, and birds over it.
import { Vec3 } from 'playcanvas';
import { WaterSample, type WaterBody } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import type { BoidArrays } from './boid-arrays.ts';

const sample = new WaterSample();
const extents = new Vec3();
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

/** Sets the school's `surface` and `floor`. A volume wholly on the wrong side of the water is a tank of its own. */
export function findSurface(boids: BoidArrays, water: Water): void {
  const { tank } = boids;
  low.sub2(tank.center, tank.worldExtents(extents));
  high.add2(tank.center, extents);
  boids.surface = Infinity;
  boids.floor = -Infinity;
  if (!boids.flies) {
    const { body } = water.sample(tank.center, sample);
    if (body && body.lowest >= low.y) boids.surface = body.lowest;
    return;
  }
  for (let i = 0; i < water.bodies.length; i++) {
    const body = water.bodies[i];
    const crest = body.calmLevel + body.swell;
    if (crest > boids.floor && crest < high.y && mayCover(body, low, high)) boids.floor = crest;
  }
}
