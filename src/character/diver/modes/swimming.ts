import { Boundary } from '../corrections/boundary.ts';
import { holdVertical, LevelOut } from '../corrections/level-out.ts';
import { ObstacleAvoidance } from '../corrections/obstacle-avoidance.ts';
import { followCurrent, slowNearCreatures } from '../corrections/surroundings.ts';
import { Unroll } from '../corrections/unroll.ts';
import type { DiverState, Mode, ModeName } from '../state.ts';
import { followAim, propel, steer } from './movement.ts';
import { grabMount } from './riding.ts';
import { canBreach, isDiving, isDry, stayUnder, SURFACED } from './surface.ts';

/** Pitch input beyond this, against the floor, asks to land. */
const PRESSING_DOWN = -0.5;
/** Gliding onto the floor with the nose this many degrees down lands too. */
const SETTLING_PITCH = -15;
/** Metres a second. Sinking faster than this, as after a splash, the diver does not float. */
const SINKING = -0.3;
/** Metres beyond its feet from which a diver that has got off a mount sinks to the floor. */
const ALIGHTING_REACH = 5;

/** Free swimming under water. */
export class Swimming implements Mode {
  private readonly levelOut = new LevelOut();
  private readonly unroll = new Unroll();
  private readonly avoidance = new ObstacleAvoidance();
  private readonly boundary = new Boundary();

  reset(): void {
    this.levelOut.reset();
    this.unroll.reset();
  }

  step(diver: DiverState, dt: number): void {
    const { steering, speed } = diver.settings;
    steer(diver, steering.turnRate, steering.pitchRate, dt);
    const hold = holdVertical(diver, dt);
    this.levelOut.apply(diver, hold, dt);
    this.unroll.apply(diver, dt);
    this.avoidance.apply(diver, dt);
    this.boundary.apply(diver, dt);
    slowNearCreatures(diver);
    followCurrent(diver);
    followAim(diver, dt);
    propel(diver, speed, 0, dt);
    diver.alighting = Math.max(0, diver.alighting - diver.effort * dt);
    if (isInLoop(diver) && !canBreach(diver)) stayUnder(diver);
  }

  afterMove(diver: DiverState): ModeName | null {
    const { water, mover, presses } = diver;
    if (isDry(diver)) return 'airborne';
    if (water.depth < SURFACED * mover.radius) {
      if (canBreach(diver)) {
        diver.leaping = water.depth < 0;
        return diver.leaping ? 'airborne' : null;
      }
      if (mover.velocity.y > SINKING && !isInLoop(diver) && !isDiving(diver)) {
        diver.events.push(['surface']);
        return 'floating';
      }
    }
    if (presses.grab && alights(diver)) return 'walking';
    if (grabMount(diver)) return 'riding';
    if (!diver.settings.moves.landing || !(presses.grab || meansToLand(diver))) return null;
    return diver.ground.update().walkable && diver.aim.upright > 0 ? 'walking' : null;
  }
}

/** A loop that the player holds is not interrupted. */
function isInLoop({ pitching, aim, input }: DiverState): boolean {
  return pitching && (aim.upright < 0 || input.pitch < 0);
}

/** The mount that was just let go is still within reach, and the kick off it has taken the diver from the floor. */
function alights({ alighting, settings, ground, aim }: DiverState): boolean {
  return (
    alighting > 0 && settings.moves.landing && aim.upright > 0 && ground.update(ALIGHTING_REACH).walkable
  );
}

function meansToLand({ mover, input, aim, boost, frame }: DiverState): boolean {
  const { contacts } = mover;
  if (contacts.count === 0 || boost.active || aim.pitch > SETTLING_PITCH) return false;
  const isFloor = contacts.hits[0].normal.dot(frame.up) > 0.5;
  return isFloor && (input.pitch < PRESSING_DOWN || (input.swim === 0 && input.pitch <= 0));
}
