import { Vec3 } from 'playcanvas';
import type { ForceField } from '../../core/records/forces.ts';
import { Fish, School } from '../layout.ts';
import type { Boids } from './boids.ts';

const min = new Vec3();
const max = new Vec3();
const place = new Vec3();
const flow = new Vec3();

/** Call after the kernel's step. Carries the fish that are in a force zone, as far as their tank and the solids allow. */
export function followCurrents(boids: Boids, field: ForceField): void {
  const { heap, stepSeconds } = boids.world;
  min.fromArray(heap.floats, boids.record + School.MinX);
  if (!field.stirs(min, max.fromArray(heap.floats, boids.record + School.MaxX))) return;
  for (let index = 0; index < boids.count; index++) {
    if (!field.carries(boids.read(index, Fish.X, place), flow)) continue;
    place.add(flow.mulScalar(stepSeconds));
    if (place.y > boids.surface || !boids.tank.contains(place)) continue;
    boids.put(index, place);
    const leeway = boids.fishAt(index) + Fish.Leeway * 4;
    if ((heap.floats[leeway] -= flow.length()) < 0) boids.avoidance.lookNow(index);
  }
}
