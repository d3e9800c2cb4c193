import { Quat, Vec3 } from 'playcanvas';
import { clamp, RAD_TO_DEG } from '../../../math/scalar.ts';
import { conjugate, flatten } from '../../../math/vector.ts';
import { STANDING_HEIGHT } from '../ground-probe.ts';
import type { DiverState, Mode, ModeName } from '../state.ts';
import { followAim } from './movement.ts';

/** Degrees a second at which the aim follows the arc. */
const ARCHING_RATE = 220;
const STEEPEST = 80;
/** The share of the speed that a splash leaves. */
const SPLASH_SHARE = 0.85;
const TERMINAL_SPEED = 50;
/** Metres a second at which the diver kicks off, when it is wedged where it cannot stand. */
const SCRAMBLE = 4;
/** A surface whose normal rises by more than this ends a leap that comes down on it. */
const BEARING = 0.5;

const path = new Vec3();
const axis = new Vec3();
const inverse = new Quat();

/** A leap must end in the water, which keeps the world's up. Any other fall is along the diver's own down. */
const upOf = ({ leaping, frame }: DiverState): Readonly<Vec3> => (leaping ? Vec3.UP : frame.up);

/** Out of the water, on a ballistic arc. */
export class Airborne implements Mode {
  reset(diver: DiverState): void {
    diver.timeOverLand = 0;
  }

  enter({ leaping, events, mover }: DiverState): void {
    if (leaping) events.push(['breach', mover.velocity.length()]);
  }

  leave(diver: DiverState): void {
    diver.leaping = false;
  }

  step(diver: DiverState, dt: number): void {
    const { aim, mover, settings } = diver;
    const { velocity } = mover;
    const { gravity } = settings.moves;
    const up = upOf(diver);
    velocity.addScaled(up, Math.max(-TERMINAL_SPEED - velocity.dot(up), -gravity * dt));
    if (diver.presses.boost && mover.contacts.count > 0)
      flatten(velocity.copy(aim.forward), up)
        .mulScalar(SCRAMBLE / 2)
        .addScaled(up, SCRAMBLE);

    const most = ARCHING_RATE * dt;
    if (up.equalsApprox(diver.frame.up)) pitchAlongArc(diver, most);
    else turnAlongArc(diver, most);
    followAim(diver, dt);
    diver.effort = 0;
  }

  afterMove(diver: DiverState, dt: number): ModeName | null {
    const { water, mover } = diver;
    const rise = mover.velocity.dot(upOf(diver));
    const falling = rise <= 0;
    diver.timeOverLand = water.body ? 0 : diver.timeOverLand + dt;
    if (water.depth > (mover.velocity.y <= 0 ? 0 : mover.radius)) {
      diver.events.push(['splash', mover.velocity.length()]);
      mover.velocity.mulScalar(SPLASH_SHARE);
      return 'swimming';
    }
    if (!falling) return null;
    // What the leap came down on may be no floor to the diver, which then falls on along its own down.
    if (mover.contacts.count > 0 && mover.contacts.hits[0].normal.y > BEARING) diver.leaping = false;
    const { height, walkable } = diver.ground.update();
    return height <= STANDING_HEIGHT && (walkable || rise > -0.1) ? 'walking' : null;
  }
}

/** The body trails the aim, so that points along the arc as it will be by then. Over land it keeps level. */
function pitchAlongArc({ aim, mover: { velocity }, frame, settings, water }: DiverState, most: number): void {
  const rise = velocity.dot(frame.up);
  const across = Math.sqrt(Math.max(1, velocity.lengthSq() - rise * rise));
  const arc = Math.atan2(rise - settings.moves.gravity * settings.steering.drift, across) * RAD_TO_DEG;
  const goal = water.body ? clamp(arc, -STEEPEST, STEEPEST) : 0;
  aim.pitch += clamp(goal - aim.pitch, -most, most);
  aim.roll -= clamp(aim.roll, -most, most);
  aim.applyAngles();
}

/** Under another up than the world's, a leap's arc is no pitch, so the aim turns the shortest way. */
function turnAlongArc({ aim, mover, settings }: DiverState, most: number): void {
  path.copy(mover.velocity).y -= settings.moves.gravity * settings.steering.drift;
  const angle = Math.atan2(axis.cross(aim.forward, path).length(), aim.forward.dot(path)) * RAD_TO_DEG;
  conjugate(aim.rotation, inverse).transformVector(axis.normalize(), axis);
  aim.turn(axis.mulScalar(Math.min(angle, most)));
}
