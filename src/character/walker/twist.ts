import { Vec3, type Quat } from 'playcanvas';
import { flatten } from '../../math/vector.ts';
import type { Mover } from '../mover/mover.ts';
import { findRoom } from './spawn.ts';
import type { Walker } from './walker.ts';

/** The cosine of 10 degrees. A smaller change of up is one that the next step can take up by itself. */
const SUDDEN = 0.985;

const velocity = new Vec3();
const lastUp = new Vec3();
const reach = new Vec3();
const way = new Vec3();

/**
 * Takes a walker's motion over to its frame's new up, turned by `turn`. Returns whether the change was so sudden
 * that the walker had to find room and ground anew.
 */
export function twistWalker(walker: Walker, turn: Readonly<Quat>): boolean {
  const { mover, runVelocity, inheritedVelocity, groundMover } = walker;
  const { up } = walker.frame;
  lastUp.copy(mover.contacts.up);
  const sudden = lastUp.dot(up) < SUDDEN;
  velocity.copy(runVelocity).mulScalar(walker.airShare).addScaled(lastUp, walker.verticalSpeed);
  turn.transformVector(velocity, velocity);
  turn.transformVector(inheritedVelocity, inheritedVelocity);
  turn.transformVector(walker.knockback.velocity, walker.knockback.velocity);
  turn.transformVector(walker.dash.velocity, walker.dash.velocity);
  const rise = velocity.dot(up) + inheritedVelocity.dot(up);
  runVelocity.copy(velocity).divScalar(walker.airShare);
  walker.applySettings();
  flatten(turn.transformVector(walker.clipVelocity, walker.clipVelocity), up);
  flatten(turn.transformVector(groundMover.velocity, groundMover.velocity), up);

  if (sudden) {
    const stood = walker.grounded;
    makeRoom(mover, 1);
    makeRoom(mover, -1);
    findRoom(walker, walker.ground.stepHeight);
    walker.grounded &&= stood;
    walker.jump.forget();
    groundMover.grade = walker.jump.groundRise = 0;
  }
  if (!walker.grounded) walker.verticalSpeed = rise;
  return sudden;
}

/** The capsule has turned about its centre. This draws one end back out of any wall that it swung through. */
function makeRoom(mover: Mover, end: number): void {
  const { halfAxis, filter } = mover;
  reach.copy(halfAxis);
  halfAxis.set(0, 0, 0);
  mover.sweep(way.copy(reach).mulScalar(end), filter);
  mover.sweep(way.mulScalar(-1), filter);
  halfAxis.copy(reach);
}
