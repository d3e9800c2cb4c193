import { Avoid } from '../corrections/obstacle-avoidance.ts';
import { Boundary } from '../corrections/boundary.ts';
import type { Correction } from '../corrections/correction.ts';
import { Current } from '../corrections/current.ts';
import type { Diver, Mode } from '../diver.ts';
import { STANCE } from '../ground-probe.ts';
import { followAim, level, propel, steer, type Handling } from './movement.ts';
import { FLOAT_DEPTH, isDiving, isDry, SUBMERGED } from './surface.ts';

/** Of the spring that holds her at the surface, in radians a second. */
const BUOYANCY = 7;
/** A duck dive pulls her toward this depth, in radii. */
const DUCK_DEPTH = 2.2;
const STEEPEST_DUCK = -60;
/** Degrees at which she leaps from the surface. */
const LEAP_PITCH = 40;
/** With the floor nearer than this share of her standing height, she stands up. */
const SHALLOW = 0.7;

/** On the surface, riding the waves. */
export class Floating implements Mode {
  readonly name = 'floating';
  private readonly handling: Handling = { turnRate: 0, pitchRate: 0, speed: 0, idle: 0 };
  private readonly corrections: readonly Correction[] = [new Avoid(), new Boundary(), new Current()];
  private lastHeight = NaN;

  reset(): void {
    this.lastHeight = NaN;
  }

  step(diver: Diver, dt: number): void {
    const { handling } = this;
    const { water, mover, settings, aim } = diver;
    const diving = isDiving(diver);
    const climb = mover.velocity.y;
    handling.turnRate = settings.steering.turnRate;
    handling.pitchRate = diving && aim.pitch > STEEPEST_DUCK ? settings.steering.pitchRate : 0;
    handling.speed = settings.speed;
    steer(diver, handling, dt);
    for (let i = 0; i < this.corrections.length; i++) this.corrections[i].apply(diver, dt);
    if (!diving || aim.pitch > 0) level(diver, dt);
    followAim(diver, dt);
    propel(diver, handling, dt);
    if (!water.body) return;

    const rise = Number.isNaN(this.lastHeight) ? 0 : (water.height - this.lastHeight) / dt;
    const sunk = water.depth - (diving ? DUCK_DEPTH : FLOAT_DEPTH) * mover.radius;
    const lift = BUOYANCY * (BUOYANCY * sunk + 2 * (Math.max(-5, Math.min(5, rise)) - climb));
    mover.velocity.y = climb + lift * dt;
    this.lastHeight = water.height;
  }

  review(diver: Diver): void {
    const { water, mover, modes, floor, input, boost, aim } = diver;
    if (isDry(diver)) return diver.enter(modes.airborne);
    if (water.depth > SUBMERGED * mover.radius && (isDiving(diver) || water.depth > 1 + 2 * mover.radius)) {
      diver.events.push(['dive']);
      return diver.enter(modes.swimming);
    }
    if (diver.presses.grab && modes.riding.grab(diver)) return;
    floor.feel(diver);
    if (floor.walkable && floor.height < SHALLOW * STANCE && !isDiving(diver))
      return modes.walking.land(diver);

    const { velocity } = mover;
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    if (!boost.active || !diver.pitching || input.pitch < 0 || speed < diver.settings.moves.breachSpeed)
      return;
    aim.pitch = LEAP_PITCH;
    aim.applyAngles();
    velocity.copy(aim.forward).mulScalar(Math.max(speed, diver.settings.boostSpeed));
    modes.airborne.breach(diver);
  }
}
