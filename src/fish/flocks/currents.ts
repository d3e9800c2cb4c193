// Tells the kernel of the water's currents and the force zones' pushes, which are all one to a fish.
import { Vec3 } from 'playcanvas';
import type { ForceField } from '../../core/records/forces.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';
import { Current, Fish, Flock, School, World } from '../layout.ts';
import type { BoidArrays } from './boid-arrays.ts';
import { coversBox, mayCover } from './surface.ts';

const min = new Vec3();
const max = new Vec3();
const place = new Vec3();
const flow = new Vec3();
/** The sum of the currents that the whole school is in. */
const even = new Vec3();

export class Currents {
  /** The first so many are the flowing waters that hold only a part of the school. */
  private readonly partial: WaterBody[] = [];
  partialCount = 0;

  constructor(private readonly boids: BoidArrays) {}

  /** Call before the kernel's step. */
  sample({ bodies }: Water, field: ForceField | null): void {
    const { boids } = this;
    const { world, record } = boids;
    const { floats, integers } = world.heap;
    if (!integers[World.Span]) return;
    min.fromArray(floats, record + School.MinX);
    max.fromArray(floats, record + School.MaxX);
    if (max.y > boids.surface) max.y = boids.surface;
    even.set(0, 0, 0);
    this.partialCount = 0;
    for (let i = 0; i < bodies.length && !boids.flies; i++) {
      const body = bodies[i];
      if (body.current.equals(Vec3.ZERO) || min.y > body.calmLevel || !mayCover(body, min, max)) continue;
      if (max.y <= body.calmLevel && coversBox(body, min, max)) even.add(body.current);
      else this.partial[this.partialCount++] = body;
    }
    const zones = field?.stirs(min, max) ? field : null;
    const uneven = zones !== null || this.partialCount > 0;
    const current = uneven ? Current.Uneven : even.equals(Vec3.ZERO) ? Current.None : Current.Even;
    // Until its turn comes, a fish would be carried by whatever flow it last felt.
    if (current && !integers[record + School.Current])
      for (let index = 0; index < boids.count; index++) boids.write(index, Fish.FlowX, Vec3.ZERO);
    integers[record + School.Current] = current;
    if (!uneven) return world.writeVector(record + School.FlowX, even);
    const end = Math.min(boids.count, world.kernel.steeringEnd(record * 4));
    for (let index = world.kernel.steeringStart(record * 4); index < end; index++)
      boids.write(index, Fish.FlowX, this.flowAt(boids.read(index, Fish.X, place), zones));
    for (let flock = 0; flock < boids.flockCount; flock++) {
      const at = boids.flockAt(flock);
      world.writeVector(at + Flock.FlowX, this.flowAt(place.fromArray(floats, at + Flock.X), zones));
    }
  }

  /** As of the last `sample`. The result is overwritten by the next call. */
  flowAt(point: Readonly<Vec3>, zones: ForceField | null): Vec3 {
    if (zones?.carries(point, flow)) flow.add(even);
    else flow.copy(even);
    for (let i = 0; i < this.partialCount; i++) {
      const body = this.partial[i];
      // Fish keep under the troughs, so the waves can be left out.
      if (body.covers(point) && point.y < body.calmLevel) flow.add(body.current);
    }
    return flow;
  }
}
