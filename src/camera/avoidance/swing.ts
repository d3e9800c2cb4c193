import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { limitsYaw } from '../limits.ts';
import type { LookInput } from '../look/look-input.ts';
import { PlayerLook } from '../look/player-look.ts';
import { REDUCED_TURNING } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import type { Stance } from './stance.ts';

/** Seconds for which the target and the player's hand must have been still. */
const WAIT = 0.25;
/** The crush of a boom with two thirds of its room, which is when the target starts to fade. */
const STUCK = 1.3;
/** How far toward the side of the screen it may take what the player chose to look at. */
const SCREEN_SHARE = 0.85;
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
  readonly name = 'swing';
  /** Degrees to the left: now, and those that the crane may choose between. */
  readonly angle = new LimitedSpring(this.rig.state.orbit.yawing);
  least = 0;
  most = 0;
  /** Seconds for which the target and the player's hand have been still. */
  restTime = 0;
  private readonly motion = this.use(Motion);
  private readonly playerLook = this.use(PlayerLook);
  private added = 0;

  override lean({ dt }: CameraState): void {
    this.restTime = this.playerLook.turning ? 0 : Math.min(this.restTime + dt, this.motion.stillTime);
  }

  /** Once the target moves on, a swing may shrink but not grow. */
  setLimits({ lens, goals, settings, target }: CameraState, held: Readonly<Stance>, free: boolean): void {
    const { value } = this.angle;
    const allowed = free && goals.lock === 0 && !limitsYaw(settings.limits);
    // The view means nothing to the stick of a target that is steered.
    const needed = (this.restTime > WAIT || target.steered) && (held.swing !== 0 || held.crush > STUCK);
    const most = allowed ? Math.atan(lens.halfWidth * SCREEN_SHARE) * RAD_TO_DEG : 0;
    this.least = needed ? -most : clamp(value, -most, 0);
    this.most = needed ? most : clamp(value, 0, most);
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
