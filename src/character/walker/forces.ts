import type { ForceField } from '../../core/records/forces.ts';
import type { Target } from '../../core/records/target.ts';
import { FIXED_STEP } from '../../core/scheduler.ts';
import { flatten } from '../../math/vector.ts';
import type { Walker } from './walker.ts';

/** Metres a second upward below which a launch is a shove along the ground. */
const LIFT_OFF = 0.5;

/** Call after each step. Returns whether a force zone has launched or lifted the walker. */
export function feelForces(walker: Walker, field: ForceField, entity: object, target: Target): boolean {
  const { pushed, inheritedVelocity, jump } = walker;
  const { up, velocity } = pushed;
  // It comes straight down on a landing that is above the ground.
  if (pushed.flightLeft > 0 && (pushed.flightLeft -= FIXED_STEP) < FIXED_STEP / 2) {
    pushed.flightLeft = 0;
    inheritedVelocity.set(0, 0, 0);
  }
  pushed.position.copy(walker.mover.position);
  pushed.halfHeight = walker.crouch.height / 2;
  pushed.gravity = walker.settings.jumping.gravity;
  pushed.grounded = walker.grounded;
  // The walker keeps its run by itself.
  velocity.copy(up.copy(walker.frame.up)).mulScalar(walker.verticalSpeed);
  if (!field.actOn(entity, pushed, target)) {
    if (pushed.lift <= pushed.gravity) return false;
    walker.leaveGround();
    jump.rising = false;
    return true;
  }
  const rise = velocity.dot(up);
  if (walker.grounded && rise < LIFT_OFF) {
    walker.addImpulse(flatten(velocity, up));
    return false;
  }
  walker.leaveGround();
  walker.flying = false;
  walker.knockback.stop();
  walker.dash.stop();
  walker.dash.usedInAir = jump.inAir = 0;
  jump.forget();
  if (pushed.flightLeft > 0) walker.runVelocity.set(0, 0, 0);
  flatten(inheritedVelocity.copy(velocity), up);
  walker.verticalSpeed = rise;
  return true;
}
