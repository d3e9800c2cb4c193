import { Vec3 } from 'playcanvas';
import { FIXED_STEP } from '../../core/scheduler.ts';
import { flatten } from '../../math/vector.ts';
import type { Displacement } from './displacement.ts';
import { LEAST_SNAP } from './ground-mover.ts';
import type { Walker } from './walker.ts';

/** Raised by more than this many metres at once, the walker is off the ground. */
export const LIFTED = 0.1;
/** A way over uneven ground is walked in strides of at most this many metres, so that it skips no stair. */
const STRIDE = 0.1;
/** A move of more metres is a jump in the picture anyway, so its stairs are not smoothed. */
const LEAP = 1;

const start = new Vec3();
const level = new Vec3();
const vertical = new Vec3();
const ownVelocity = new Vec3();

/** Moves a walker as far by an offset as solids allow, over slopes and stairs. Its own velocity is kept. */
export function nudgeWalker(walker: Walker, by: Readonly<Vec3>, out: Displacement): void {
  const { mover, ground } = walker;
  const { up } = walker.frame;
  const rise = by.dot(up);
  start.copy(mover.position);
  flatten(level.copy(by), up);
  vertical.copy(up).mulScalar(rise);
  out.turn = out.jolt = 0;

  // Up before across, and across before down, so that it can be put on a ledge or taken off one.
  if (rise > 0) mover.slide(vertical);
  const arrived = mover.slide(level);
  if (!walker.grounded) {
    if (rise < 0) mover.slide(vertical);
  } else if (rise > LIFTED) {
    if (!ground.snap(LEAST_SNAP)) walker.leaveGround();
  } else if (!arrived || !ground.snap(LEAST_SNAP + Math.abs(rise))) {
    mover.position.copy(start);
    followGround(walker, out);
    if (!walker.grounded && rise < 0) mover.slide(vertical);
  }
  if (out.shift.sub2(mover.position, start).length() > LEAP) out.jolt = 0;
}

/** Moves a walker with its parent, as far as static solids allow. Its ground is taken to have gone along. */
export function carryWalker({ mover, ground }: Walker, by: Readonly<Vec3>, out: Displacement): void {
  start.copy(mover.position);
  mover.slide(by, mover.staticFilter);
  ground.point.add(out.shift.sub2(mover.position, start));
  out.turn = out.jolt = 0;
}

function followGround(walker: Walker, out: Displacement): void {
  const { groundMover } = walker;
  const { grade } = groundMover;
  const strides = Math.ceil(level.length() / STRIDE);
  ownVelocity.copy(groundMover.velocity);
  level.divScalar(strides * FIXED_STEP);
  for (let i = 0; i < strides; i++) {
    // The offset is level, so a climb takes nothing from it.
    groundMover.grade = 0;
    walker.travel(level, FIXED_STEP);
    out.jolt += groundMover.jolt;
  }
  groundMover.velocity.copy(ownVelocity);
  if (walker.grounded) groundMover.grade = grade;
}
