import { Vec3 } from 'playcanvas';
import { Gap } from '../../../collision/geometry/gap.ts';
import type { Diver } from '../diver.ts';
import type { Correction } from './correction.ts';
import { Rebuff, turnAway } from './turn-away.ts';

/** She may close on the edge no faster than would reach it in this many seconds. */
const BRAKING_TIME = 0.2;
/** Metres a second at which she is brought back from outside. */
const RETURN_SPEED = 4;
/** She is turned until she heads about 30 degrees back in. */
const CLEARANCE = 0.5;

const point = new Vec3();
const soon = new Vec3();
const gap = new Gap();
const edge = new Gap();

/** Finds the play area's edge nearest to `at`. Its top gives way to the water's surface, so that she can leap. */
function findEdge({ water, world, settings }: Diver, at: Readonly<Vec3>): boolean {
  const { playArea } = world;
  const { boundaryDistance } = settings.corrections;
  edge.distance = Infinity;
  for (let i = 0; i < playArea.length; i++) {
    const { centre, max } = playArea[i];
    point.copy(at);
    if (water.body && water.body.level <= max.y + boundaryDistance) {
      point.y = Math.min(point.y, Math.max(centre.y, max.y - boundaryDistance));
    }
    playArea[i].measure(point, gap);
    if (gap.distance < edge.distance) edge.copy(gap);
  }
  return edge.distance < Infinity;
}

/** Turns her back as she nears the edge of the play area. */
export class Boundary implements Correction {
  private readonly rebuff = new Rebuff();

  apply(diver: Diver, dt: number): void {
    const { rebuff } = this;
    const { boundaryDistance, boundaryRate } = diver.settings.corrections;
    if (!diver.driven || !findEdge(diver, diver.mover.position) || edge.distance <= -boundaryDistance) {
      rebuff.side = 0;
      return;
    }
    rebuff.normal.copy(edge.normal).mulScalar(-1);
    const nearness = Math.min(1, 1 + edge.distance / boundaryDistance);
    rebuff.degrees = boundaryRate * nearness * dt;
    rebuff.clearance = Math.abs(edge.normal.y) > Math.SQRT1_2 ? 0 : CLEARANCE;
    turnAway(diver, rebuff);
  }
}

/** Whatever she does, takes away the speed that would carry her out of the play area. */
export function confine(diver: Diver): void {
  const { position, velocity, radius } = diver.mover;
  // A corner has up to three edges, and the nearest hides the others.
  for (let pass = 0; pass < 3; pass++) {
    const { x, y, z } = velocity;
    if (!findEdge(diver, soon.copy(velocity).mulScalar(BRAKING_TIME).add(position))) return;
    const { normal } = edge;
    const outward = x * normal.x + y * normal.y + z * normal.z;
    const excess = Math.min((edge.distance + radius) / BRAKING_TIME, outward + RETURN_SPEED);
    if (excess <= 1e-6) return;
    velocity.x -= normal.x * excess;
    velocity.y -= normal.y * excess;
    velocity.z -= normal.z * excess;
  }
}
