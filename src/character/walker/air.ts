import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { WalkerState } from './state.ts';

/** Metres a second. */
const TERMINAL_SPEED = 50;
/** Ground within this many metres is landed on. */
const LANDING_REACH = 0.005;

const afterMove = new Vec3();

/** One step of a jump, a fall or a flight, which may end in a landing. */
export function moveInAir(walker: WalkerState, dt: number): void {
  const { mover, runVelocity, inheritedVelocity } = walker;
  const { velocity, contacts } = mover;
  const { up } = contacts;
  const before = walker.verticalSpeed;
  accelerateVertically(walker, dt);
  walker.verticalSpeed += walker.pushed.lift * dt;
  // The mean of the two speeds puts every step on the true parabola.
  const mean = (before + walker.verticalSpeed) / 2;
  velocity.copy(inheritedVelocity).addScaled(runVelocity, walker.airShare).addScaled(up, mean);
  walker.member.limit(velocity, dt);
  mover.move(dt);
  walker.groundMover.jolt = 0;
  if (contacts.count === 0) return;

  walker.onMove(true);
  const left = afterMove.copy(velocity).dot(up);
  const blocked = !velocity.equalsApprox(mover.attemptedVelocity);
  // Only what holds it up is landed on, so that it can rise past a ledge or hover over a floor.
  if (left > mean + 1e-6 && walker.ground.snap(LANDING_REACH)) return walker.land(Math.max(-mean, 1e-3));
  walker.verticalSpeed += left - mean;
  if (!blocked) return;
  flatten(runVelocity.copy(afterMove), up).divScalar(walker.airShare);
  inheritedVelocity.set(0, 0, 0);
  walker.pushed.flightLeft = 0;
}

function accelerateVertically(walker: WalkerState, dt: number): void {
  const { jump, input, settings, verticalSpeed } = walker;
  const { gravity, minHeight } = settings.jumping;
  jump.rising &&= verticalSpeed > jump.groundRise;
  if (walker.flying) {
    const wanted = settings.flight.climbSpeed * ((input.jump ? 1 : 0) - (input.descend ? 1 : 0));
    walker.verticalSpeed += clamp(wanted - verticalSpeed, -gravity * dt, gravity * dt);
  } else {
    const cut = jump.rising && !input.jump ? Math.max(1, settings.jumpHeight / minHeight) : 1;
    walker.verticalSpeed = Math.max(
      walker.pushed.flightLeft > 0 ? -Infinity : Math.min(-TERMINAL_SPEED, verticalSpeed),
      verticalSpeed - gravity * cut * dt,
    );
    if (cut > 1) walker.verticalSpeed = Math.max(walker.verticalSpeed, jump.groundRise - gravity * dt);
  }
}
