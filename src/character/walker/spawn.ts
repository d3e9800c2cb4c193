import { Vec3 } from 'playcanvas';
import { depenetrate } from '../mover/depenetration.ts';
import type { Walker } from './walker.ts';

/** Room overhead is looked for at this many places, a tenth of the height apart. */
const RUNGS = 15;
/** Put within this many metres over the ground, the walker stands on it. */
const REACH = 0.05;

const start = new Vec3();
const nearest = new Vec3();

/** Frees a walker that was put inside a solid, and finds the ground. Returns the metres that freeing it took. */
export function findRoom(walker: Walker, reach = REACH): number {
  const { mover, settings, ground } = walker;
  const { position, contacts } = mover;
  start.copy(position);
  depenetrate(mover);
  let distance = position.distance(start);
  walker.grounded = !walker.flying && walker.verticalSpeed <= 0 && ground.snap(reach);

  // The nearest way out of a thin floor may be through its underside.
  if (!walker.grounded && position.dot(contacts.up) < start.dot(contacts.up) - REACH) {
    nearest.copy(position);
    for (let rung = 1; rung <= RUNGS && !walker.grounded; rung++) {
      position.copy(start).addScaled(contacts.up, (settings.height * rung) / 10);
      mover.updateContacts();
      walker.grounded = contacts.depth <= 0 && ground.snap(settings.height / 10 + REACH);
    }
    if (walker.grounded) distance = position.distance(start);
    else position.copy(nearest);
  }
  if (walker.grounded) walker.verticalSpeed = 0;
  mover.updateContacts();
  return distance;
}
