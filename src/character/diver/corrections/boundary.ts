import { Vec3 } from 'playcanvas';
import { Gap } from '../../../collision/geometry/gap.ts';
import type { DiverState } from '../state.ts';
import { turnAway } from './turn-away.ts';

/** The diver may close on the edge no faster than would reach it in this many seconds. */
const BRAKING_TIME = 0.2;
/** Metres a second at which it is brought back from outside. */
const RETURN_SPEED = 4;
/** It is turned until it heads about 30 degrees back in. */
const CLEARANCE = 0.5;

const point = new Vec3();
const soon = new Vec3();
const gap = new Gap();
const edge = new Gap();

/** Finds the play area's edge nearest to `at`. Its top gives way to the water's surface, to allow a leap. */
function findEdge({ water, world, settings }: DiverState, at: Readonly<Vec3>, out: Gap): boolean {
  const { playArea } = world;
  const { boundaryDistance } = settings.corrections;
  out.distance = Infinity;
  for (let i = 0; i < playArea.length; i++) {
    const { centre, max } = playArea[i];
    point.copy(at);
    if (water.body && water.body.level <= max.y + boundaryDistance) {
      point.y = Math.min(point.y, Math.max(centre.y, max.y - boundaryDistance));
    }
    playArea[i].measure(point, gap);
    if (gap.distance < out.distance) out.copy(gap);
  }
  return out.distance < Infinity;
}

/** Turns the diver back as it nears the edge of the play area. */
export class Boundary {
  private side = 0;

  apply(diver: DiverState, dt: number): void {
    const { boundaryDistance, boundaryRate } = diver.settings.corrections;
    if (!diver.driven || !findEdge(diver, diver.mover.position, edge) || edge.distance <= -boundaryDistance) {
      this.side = 0;
      return;
    }
    const nearness = Math.min(1, 1 + edge.distance / boundaryDistance);
    const clearance = Math.abs(edge.normal.y) > Math.SQRT1_2 ? 0 : CLEARANCE;
    this.side = turnAway(
      diver,
      edge.normal.mulScalar(-1),
      boundaryRate * nearness * dt,
      clearance,
      this.side,
    );
  }
}

/** In every mode, takes away the speed that would carry the diver out of the play area. */
export function confine(diver: DiverState): void {
  const { position, velocity, radius } = diver.mover;
  // A corner has up to three edges, and the nearest hides the others.
  for (let pass = 0; pass < 3; pass++) {
    if (!findEdge(diver, soon.copy(position).addScaled(velocity, BRAKING_TIME), edge)) return;
    const excess = Math.min(
      (edge.distance + radius) / BRAKING_TIME,
      velocity.dot(edge.normal) + RETURN_SPEED,
    );
    if (excess <= 1e-6) return;
    velocity.addScaled(edge.normal, -excess);
  }
}
