import type { Vec3 } from 'playcanvas';
import { clamp } from '../../../math/scalar.ts';
import { Boundary } from '../corrections/boundary.ts';
import { ObstacleAvoidance } from '../corrections/obstacle-avoidance.ts';
import { followCurrent } from '../corrections/surroundings.ts';
import { STANDING_HEIGHT } from '../ground-probe.ts';
import type { DiverState, Mode, ModeName } from '../state.ts';
import { followAim, level, propel, steer } from './movement.ts';
import { grabMount } from './riding.ts';
import { FLOAT_DEPTH, isDiving, isDry, SUBMERGED } from './surface.ts';

/** Of the spring that holds the diver at the surface, in radians a second. */
const BUOYANCY = 7;
/** A duck dive pulls toward this depth, in radii. */
const DUCK_DEPTH = 2.2;
const STEEPEST_DUCK = -60;
/** Degrees at which the diver leaps from the surface. */
const LEAP_PITCH = 40;
/** With the floor nearer than this share of its standing height, the diver stands up. */
const SHALLOW = 0.7;

/** On the surface, riding the waves. */
export class Floating implements Mode {
  private readonly avoidance = new ObstacleAvoidance();
  private readonly boundary = new Boundary();
  private lastHeight = NaN;

  reset(): void {
    this.lastHeight = NaN;
  }

  shiftOrigin(_: DiverState, by: Readonly<Vec3>): void {
    this.lastHeight += by.y;
  }

  step(diver: DiverState, dt: number): void {
    const { water, mover, settings, aim } = diver;
    const { turnRate, pitchRate } = settings.steering;
    const diving = isDiving(diver);
    const climb = mover.velocity.y;
    steer(diver, turnRate, diving && aim.pitch > STEEPEST_DUCK ? pitchRate : 0, dt);
    this.avoidance.apply(diver, dt);
    this.boundary.apply(diver, dt);
    followCurrent(diver);
    if (!diving || aim.pitch > 0) level(diver, dt);
    followAim(diver, dt);
    propel(diver, settings.speed, 0, dt);
    if (!water.body) return;

    const rise = Number.isNaN(this.lastHeight) ? 0 : (water.height - this.lastHeight) / dt;
    const sunk = water.depth - (diving ? DUCK_DEPTH : FLOAT_DEPTH) * mover.radius;
    const lift = BUOYANCY * (BUOYANCY * sunk + 2 * (clamp(rise, -5, 5) - climb));
    mover.velocity.y = climb + lift * dt;
    this.lastHeight = water.height;
  }

  afterMove(diver: DiverState): ModeName | null {
    const { water, mover, input, boost, aim, settings } = diver;
    if (isDry(diver)) return 'airborne';
    if (water.depth > SUBMERGED * mover.radius && (isDiving(diver) || water.depth > 1 + 2 * mover.radius)) {
      diver.events.push(['dive']);
      return 'swimming';
    }
    if (grabMount(diver)) return 'riding';
    const { walkable, height } = diver.ground.update();
    if (walkable && height < SHALLOW * STANDING_HEIGHT && !isDiving(diver)) return 'walking';

    const { velocity } = mover;
    const speed = Math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
    if (!boost.active || !diver.pitching || input.pitch < 0 || speed < settings.moves.breachSpeed)
      return null;
    aim.pitch = LEAP_PITCH;
    aim.applyAngles();
    velocity.copy(aim.forward).mulScalar(Math.max(speed, settings.boostSpeed));
    diver.leaping = true;
    return 'airborne';
  }
}
