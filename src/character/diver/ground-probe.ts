import { DEG_TO_RAD } from '../../math/scalar.ts';
import { Hit, Probe } from '../../collision/queries.ts';
import type { Diver } from './diver.ts';

/** In radii: the height of her centre when she stands, and how much further down her feet still find ground. */
export const STANCE = 2.25;
const STRETCH = 1.2;
/** Her feet, as a share of her radius. They bridge cracks and ride over pebbles. */
const FOOT = 0.6;
/** The cosine of the steepest slope that she can stand on. */
const WALKABLE = Math.cos(50 * DEG_TO_RAD);

const probe = new Probe();

/** The ground under her. She walks by hovering over it, so steps and rubble never catch her. */
export class Floor {
  /** Of her centre above it, in radii; infinite when it is out of reach. */
  height = Infinity;
  walkable = false;
  readonly hit = new Hit();

  feel({ mover, frame, world }: Diver): void {
    const { hit } = this;
    const { x, y, z } = frame.up;
    probe.origin.copy(mover.position);
    probe.direction.copy(frame.up).mulScalar(-1);
    probe.radius = FOOT * mover.radius;
    probe.length = (STANCE + STRETCH - FOOT) * mover.radius;
    const found = world.solids.sweep(probe, mover.filter, hit);
    this.height = found ? hit.distance / mover.radius + FOOT : Infinity;
    this.walkable = found && hit.normal.x * x + hit.normal.y * y + hit.normal.z * z >= WALKABLE;
  }
}
