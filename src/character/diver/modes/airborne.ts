import { RAD_TO_DEG } from '../../../math/scalar.ts';
import type { Diver, Mode } from '../diver.ts';
import { STANCE } from '../ground-probe.ts';
import { followAim } from './movement.ts';

/** Degrees a second at which her aim follows her arc. */
const ARCHING_RATE = 220;
const STEEPEST = 80;
/** The share of her speed that a splash leaves her. */
const SPLASH_SHARE = 0.85;
const FASTEST_FALL = 50;
/** Metres a second that she kicks off with, when she is wedged where she cannot stand. */
const SCRAMBLE = 4;

/** Out of the water, on a ballistic arc. */
export class Airborne implements Mode {
  readonly name = 'airborne';
  /** She leapt, and did not just fall. */
  leaping = false;
  /** Seconds for which there has been no water under her. */
  strayTime = 0;

  reset(): void {
    this.leaping = false;
    this.strayTime = 0;
  }

  breach(diver: Diver): void {
    diver.enter(this);
    this.leaping = true;
    diver.events.push(['breach', diver.mover.velocity.length()]);
  }

  step(diver: Diver, dt: number): void {
    const { aim, mover, settings, water } = diver;
    const { velocity } = mover;
    const { gravity } = settings.moves;
    velocity.y = Math.max(-FASTEST_FALL, velocity.y - gravity * dt);
    if (diver.presses.boost && mover.contacts.count > 0)
      velocity.copy(aim.forward).mulScalar(SCRAMBLE / 2).y = SCRAMBLE;

    // Her body trails her aim, so she aims along the arc as it will be by then. Over land she keeps level.
    const across = Math.max(1, Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z));
    const arc = Math.atan2(velocity.y - gravity * settings.steering.drift, across) * RAD_TO_DEG;
    const goal = water.body ? Math.max(-STEEPEST, Math.min(STEEPEST, arc)) : 0;
    const most = ARCHING_RATE * dt;
    aim.pitch += Math.max(-most, Math.min(most, goal - aim.pitch));
    aim.roll -= Math.max(-most, Math.min(most, aim.roll));
    aim.applyAngles();
    followAim(diver, dt);
    diver.effort = 0;
  }

  review(diver: Diver, dt: number): void {
    const { water, mover, floor, modes } = diver;
    const falling = mover.velocity.y <= 0;
    this.strayTime = water.body ? 0 : this.strayTime + dt;
    if (water.depth > (falling ? 0 : mover.radius)) {
      diver.events.push(['splash', mover.velocity.length()]);
      mover.velocity.mulScalar(SPLASH_SHARE);
      return diver.enter(modes.swimming);
    }
    if (!falling) return;
    floor.feel(diver);
    if (floor.height <= STANCE && (floor.walkable || mover.velocity.y > -0.1)) modes.walking.land(diver);
  }
}
