import { Hit, Probe } from '../../collision/queries.ts';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import type { Mover } from '../mover/mover.ts';

/** In radii: the height of a standing diver's centre, and how much further down its feet still find ground. */
export const STANDING_HEIGHT = 2.25;
const STRETCH = 1.2;
/** The feet, as a share of the radius. They bridge cracks and ride over pebbles. */
const FOOT = 0.6;
/** The cosine of the steepest slope that can be stood on. */
const WALKABLE = Math.cos(50 * DEG_TO_RAD);

const probe = new Probe();

/** Finds the ground under the diver, which walks by hovering over it, so steps and rubble never catch it. */
export class GroundProbe {
  /** Of the diver's centre above the ground, in radii; infinite when that is out of reach. */
  height = Infinity;
  walkable = false;
  readonly hit = new Hit();
  /** Metres beyond the feet's reach at which ground still counts, while the diver sinks to it. */
  slack = 0;

  constructor(
    private readonly mover: Mover,
    private readonly frame: ReferenceFrame,
  ) {}

  /** Looks `slack` metres further than the feet reach. */
  update(slack = 0): this {
    const { hit, mover, frame } = this;
    probe.origin.copy(mover.position);
    probe.direction.copy(frame.up).mulScalar(-1);
    probe.radius = FOOT * mover.radius;
    probe.length = (STANDING_HEIGHT + STRETCH - FOOT) * mover.radius + slack;
    const found = mover.solids.sweep(probe, mover.filter, hit);
    this.height = found ? hit.distance / mover.radius + FOOT : Infinity;
    this.walkable = found && hit.normal.dot(frame.up) >= WALKABLE;
    this.slack = this.walkable && this.height > STANDING_HEIGHT + STRETCH ? slack : 0;
    return this;
  }
}
