import { Vec3 } from 'playcanvas';
import type { ForceField } from '../../core/records/forces.ts';
import type { Target } from '../../core/records/target.ts';
import { FIXED_STEP } from '../../core/scheduler.ts';
import type { Diver } from './diver.ts';
import { STANDING_HEIGHT } from './ground-probe.ts';

const change = new Vec3();

/** Call after each step. In the water a push is a current, which the modes follow. */
export function feelForces(diver: Diver, field: ForceField, entity: object, target: Target): void {
  const { pushed, mover, mode, settings } = diver;
  const { velocity } = mover;
  const up = pushed.up.copy(diver.frame.up);
  const onLand = mode === 'walking' || mode === 'airborne';
  const under = mode !== 'floating' && mode !== 'airborne' && diver.water.depth > 0;
  if (pushed.flightLeft > 0 && ((pushed.flightLeft -= FIXED_STEP) < FIXED_STEP / 2 || mode !== 'airborne')) {
    pushed.flightLeft = 0;
    if (onLand) velocity.copy(change.copy(up).mulScalar(velocity.dot(up)));
  }
  pushed.position.copy(mover.position);
  pushed.velocity.copy(velocity);
  pushed.halfHeight = mover.radius * (under && !onLand ? 1 : STANDING_HEIGHT);
  pushed.gravity = under ? 0 : settings.moves.gravity;
  pushed.glide = under ? settings.stroke.glideTime / Math.LN10 : 0;
  pushed.grounded = mode === 'walking';
  if (field.actOn(entity, pushed, target)) {
    // The diver falls at the start of each step, which would leave it under the true arc.
    pushed.velocity.addScaled(up, (pushed.gravity * FIXED_STEP) / 2);
    velocity.set(0, 0, 0);
    diver.addImpulse(pushed.velocity);
    if (pushed.flightLeft > 0) diver.leaping = false;
  } else if (onLand || mode === 'floating') {
    if (onLand && !pushed.drift.equals(Vec3.ZERO))
      mover.slide(change.copy(pushed.drift).mulScalar(FIXED_STEP));
    if (mode !== 'airborne' && pushed.lift > pushed.gravity) diver.enter(under ? 'swimming' : 'airborne');
    if (diver.mode === 'airborne') velocity.addScaled(up, pushed.lift * FIXED_STEP);
  }
  if (pushed.flightLeft > 0 || pushed.lift > 0) diver.timeOverLand = 0;
}
