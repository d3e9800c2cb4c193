import { Vec3 } from 'playcanvas';
import { Fish, School } from '../layout.ts';
import { CORE } from '../rules.ts';
import type { BoidArrays } from './boid-arrays.ts';

const own = new Vec3();
const offset = new Vec3();
const heading = new Vec3();

/** The three rules apart, for the debug view. The kernel only ever has their sum. */
export class Forces {
  readonly separation = new Vec3();
  readonly cohesion = new Vec3();
  readonly alignment = new Vec3();

  /** Goes over every fish of the school, as they are now. */
  measure(boids: BoidArrays, index: number): void {
    const { separation, cohesion, alignment } = this;
    const { floats } = boids.world.heap;
    const slot = (name: School): number => floats[boids.record + name];
    const radius = Math.min(slot(School.NeighborRadius), slot(School.Reach));
    const space = Math.min(slot(School.PersonalSpace), slot(School.Reach));
    separation.copy(cohesion.copy(alignment.set(0, 0, 0)));
    boids.read(index, Fish.X, own);
    let total = 0;
    for (let other = 0; other < boids.count; other++) {
      const squared = boids.read(other, Fish.X, offset).sub(own).lengthSq();
      const closeness = squared / (space * space);
      if (closeness < 1) separation.addScaled(offset, -((1 - closeness) ** 2) / (closeness + CORE));
      const weight = 1 - squared / (radius * radius);
      if (weight <= 0 || boids.getFlock(other) !== boids.getFlock(index)) continue;
      cohesion.addScaled(offset, weight);
      alignment.addScaled(boids.read(other, Fish.HeadingX, heading), weight);
      total += weight;
    }
    separation.mulScalar((slot(School.Separation) * slot(School.PersonalSpace)) / (space * space));
    cohesion.mulScalar(slot(School.Cohesion) / radius / total);
    alignment.mulScalar(slot(School.Alignment) / total);
  }
}
