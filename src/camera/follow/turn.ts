import { LimitedSpring } from '../../math/limited-spring.ts';
import { angleBetween, lerp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { limitsYaw, limitYaw } from '../limits.ts';
import { PlayerLook } from '../look/player-look.ts';
import { REDUCED_TURNING } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Wishes } from '../wishes.ts';

const LAG = 0.3;
/** Seconds in which automatic turning may reach its top speed. */
const SPIN_UP = 0.33;
/** A wish of less than full weight goes on tugging: by its weight, over this many metres of travel. */
const TUG_LENGTH = 4;
/** Degrees a second of steering that double the limits: the player asked for that turn. */
const BRISK_STEERING = 100;
/** Faster than this, a heading has jumped and was not steered. */
const FASTEST_STEERING = 400;
/** Seconds for which steering is remembered, so that the view can brake as hard as it set off. */
const STEERING_MEMORY = 0.8;
/** From this many degrees a second of steering, the view trails by less than the target's body, and so leads it. */
const LEADING_STEERING = 15;
const LEADING_LAG = 0.11;

/**
 * Grants the wishes for a yaw. A wish of weight one half turns the view half-way, and does not turn it back
 * as it fades; the view is left where it is, for following to take on.
 */
export class Turn extends Behaviour {
  /** As turns from the present yaw. */
  readonly wishes = new Wishes();
  /** Degrees to turn in this frame where no wish holds. */
  drift = 0;
  /** A locked volume turns the view for its own sake, and not to show the way. */
  imposed = false;
  /** The yaw at which automatic turning will come to rest. */
  restingYaw = 0;
  private readonly playerLook = this.use(PlayerLook);
  private readonly motion = this.use(Motion);
  /** All the automatic turning done since the player last took over. */
  private readonly turned = new LimitedSpring(this.rig.state.orbit.yawing);
  private lastWeight = 0;
  private lastGoal = 0;
  private lastFollowing = 1;
  private steering = 0;

  override begin(): void {
    this.wishes.clear();
    this.drift = 0;
    this.imposed = false;
  }

  override aim(state: CameraState): void {
    const { orbit, goals, settings, dt } = state;
    const { turned, motion } = this;
    const pace = state.reducedMotion ? REDUCED_TURNING : 1;
    const yielding = this.playerLook.turning && goals.lock === 0;
    if (yielding || state.aimed || state.snapping) {
      turned.reset(0);
      this.lastWeight = 0;
    }

    const { value, weight: wished } = this.wishes.resolve();
    const goal = orbit.yaw + value;
    const weight = yielding ? 0 : wished * Math.max(goals.following, goals.lock);
    const following = yielding ? 0 : (goals.following + this.lastFollowing) / 2;
    let resting = orbit.yaw + turned.goal - turned.value;
    resting += this.drift * following * (1 - weight) * pace;
    if (weight > 0) {
      const kept = Math.min(weight, this.lastWeight);
      resting += angleBetween(this.lastGoal, goal) * kept;
      const tug = (((weight + this.lastWeight) / 2) * motion.speed * dt) / TUG_LENGTH;
      const slack = weight < 1 ? (Math.exp(-tug) * (1 - weight)) / (1 - kept) : 0;
      resting += angleBetween(resting, goal) * (1 - slack);
    }
    if (limitsYaw(settings.limits)) resting = limitYaw(resting, settings.limits);
    else resting = orbit.yaw + angleBetween(orbit.yaw, resting);
    this.lastWeight = weight;
    this.lastGoal = goal;
    this.lastFollowing = goals.following;
    this.restingYaw = resting;
    if (state.snapping) {
      orbit.yaw = resting;
      return;
    }

    const steered = Math.abs(motion.steering) < FASTEST_STEERING ? Math.abs(motion.steering) : 0;
    this.steering = Math.max(steered, this.steering * Math.exp(-dt / STEERING_MEMORY));
    const speed = settings.follow.turnSpeed * (1 + (this.steering * following) / BRISK_STEERING) * pace;
    const lag = lerp(LAG, LEADING_LAG, Math.min(1, this.steering / LEADING_STEERING));
    const before = turned.value;
    turned.follow(before + resting - orbit.yaw, lag, speed, SPIN_UP, state);
    orbit.yaw += turned.value - before;
    orbit.turnRate = turned.velocity;
  }
}
