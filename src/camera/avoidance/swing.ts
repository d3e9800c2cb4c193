import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { limitsYaw } from '../limits.ts';
import type { LookInput } from '../look/look-input.ts';
import { PlayerLook } from '../look/player-look.ts';
import { REDUCED_TURNING } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import type { Stance } from './stance.ts';

/** Seconds for which the boom must have been stuck, and the player's hand still. */
const WAIT = 0.2;
/** The crush of a boom with two thirds of its room, which is when the target starts to fade. */
const STUCK = 1.3;
/** Degrees. With the crane's slant, this is enough to lay the boom along a wall that is straight behind. */
const FURTHEST = 62;
/** Degrees into a swing after which it keeps to its side. */
const COMMITTED = 1;
const LAG = 0.2;
const SPEED = 120;
const SPIN_UP = 0.3;

/** A player who looks round uses a turn of the view up, too slowly for the view ever to go against the hand. */
export const usedUp = (turn: number, { yaw }: LookInput): number =>
  turn - clamp(turn, -Math.abs(yaw) / 2, Math.abs(yaw) / 2);

/**
 * Turns the view, but not the player's yaw, to lay the boom along a wall. That shows more of the wall, so it
 * is only for a target that lingers where the crane can find no other room.
 */
export class Swing extends Behaviour {
  /** Degrees to the left: now, and those that the crane may choose between. */
  readonly angle = new LimitedSpring(this.rig.state.orbit.yawing);
  least = 0;
  most = 0;
  private readonly ground = this.use(Ground);
  private readonly playerLook = this.use(PlayerLook);
  private stuckTime = 0;
  private added = 0;

  /** While the player looks round or up, or there is other room, a swing may shrink but not grow. */
  setLimits(
    { goals, settings, dt }: CameraState,
    held: Readonly<Stance>,
    free: boolean,
    lookingUp: boolean,
  ): void {
    const { value } = this.angle;
    // A jump is over too soon to turn the view for.
    const stuck = held.swing !== 0 || (held.crush > STUCK && !this.ground.airborne);
    this.stuckTime = stuck && !lookingUp && !this.playerLook.turning ? this.stuckTime + dt : 0;
    const most = free && goals.lock === 0 && !limitsYaw(settings.limits) ? FURTHEST : 0;
    const growing = this.stuckTime > WAIT;
    this.least = growing && value < COMMITTED ? -most : clamp(value, -most, 0);
    this.most = growing && value > -COMMITTED ? most : clamp(value, 0, most);
  }

  move(state: CameraState, { swing }: Readonly<Stance>): void {
    const { angle } = this;
    if (state.snapping) angle.reset(swing);
    else if (this.playerLook.turning) angle.reset(usedUp(angle.value, state.look));
    else angle.follow(swing, LAG, SPEED * (state.reducedMotion ? REDUCED_TURNING : 1), SPIN_UP, state);
    if (swing === 0 && Math.abs(angle.value) < 1e-4) angle.reset(0);
    state.orbit.yaw += this.added = angle.value;
  }

  override restore({ orbit }: CameraState): void {
    orbit.yaw -= this.added;
    this.added = 0;
  }
}
