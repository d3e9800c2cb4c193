import { Avoid } from '../corrections/obstacle-avoidance.ts';
import { Boundary } from '../corrections/boundary.ts';
import type { Correction } from '../corrections/correction.ts';
import { Current } from '../corrections/current.ts';
import { LevelOut } from '../corrections/level-out.ts';
import { Linger } from '../corrections/surroundings.ts';
import { Unroll } from '../corrections/unroll.ts';
import { Vertical } from '../corrections/vertical.ts';
import type { Diver, Mode } from '../diver.ts';
import { followAim, propel, steer, type Handling } from './movement.ts';
import { canBreach, isDiving, isDry, stayUnder, SURFACED } from './surface.ts';

/** Pitch input beyond this, against the floor, asks her to land. */
const PRESSING_DOWN = -0.5;
/** Gliding onto the floor with her nose this many degrees down lands her too. */
const SETTLING_PITCH = -15;
/** Metres a second. Sinking faster than this, as after a splash, she does not float. */
const SINKING = -0.3;

/** Free swimming under water. */
export class Swimming implements Mode {
  readonly name = 'swimming';
  private readonly handling: Handling = { turnRate: 0, pitchRate: 0, speed: 0, idle: 0 };
  private readonly corrections: readonly Correction[] = [
    new Vertical(),
    new LevelOut(),
    new Unroll(),
    new Avoid(),
    new Boundary(),
    new Linger(),
    new Current(),
  ];

  reset(): void {
    for (const correction of this.corrections) correction.reset?.();
  }

  step(diver: Diver, dt: number): void {
    const { handling } = this;
    const { steering, speed } = diver.settings;
    handling.turnRate = steering.turnRate;
    handling.pitchRate = steering.pitchRate;
    handling.speed = speed;
    steer(diver, handling, dt);
    for (let i = 0; i < this.corrections.length; i++) this.corrections[i].apply(diver, dt);
    followAim(diver, dt);
    propel(diver, handling, dt);
    if (isInLoop(diver) && !canBreach(diver)) stayUnder(diver);
  }

  review(diver: Diver): void {
    const { water, mover, modes, presses } = diver;
    if (isDry(diver)) return diver.enter(modes.airborne);
    if (water.depth < SURFACED * mover.radius) {
      if (canBreach(diver)) {
        if (water.depth < 0) modes.airborne.breach(diver);
        return;
      }
      if (mover.velocity.y > SINKING && !isInLoop(diver) && !isDiving(diver)) {
        diver.events.push(['surface']);
        return diver.enter(modes.floating);
      }
    }
    if (presses.grab && modes.riding.grab(diver)) return;
    if (!diver.settings.moves.landing || !(presses.grab || meansToLand(diver))) return;
    diver.floor.feel(diver);
    if (diver.floor.walkable && diver.aim.upright > 0) modes.walking.land(diver);
  }
}

/** She is on her back with pitch held, and a loop that the player holds is not interrupted. */
function isInLoop({ pitching, aim, input }: Diver): boolean {
  return pitching && (aim.upright < 0 || input.pitch < 0);
}

function meansToLand({ mover, input, aim, boost, frame }: Diver): boolean {
  const { contacts } = mover;
  if (contacts.count === 0 || boost.active || aim.pitch > SETTLING_PITCH) return false;
  const { x, y, z } = contacts.hits[0].normal;
  const underHer = x * frame.up.x + y * frame.up.y + z * frame.up.z > 0.5;
  return underHer && (input.pitch < PRESSING_DOWN || (input.swim === 0 && input.pitch <= 0));
}
