import { LimitedSpring } from '../../math/limited-spring.ts';
import { angleBetween } from '../../math/scalar.ts';
import { CALM_TURNING } from '../calm.ts';
import { limitsYaw, limitYaw } from '../limits.ts';
import type { CameraState, Stage } from '../state.ts';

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
/** From this many degrees a second of steering, the view trails by less than the subject's body, and so leads it. */
const LEADING_STEERING = 15;
const LEADING_LAG = 0.11;

/**
 * Grants the wishes for a yaw. A wish of weight one half turns the view half-way, and does not turn it back
 * as it fades; the view is left where it is, for following to take on.
 */
export class Turn implements Stage {
  /** All the automatic turning done since the player last took over. */
  private readonly turned = new LimitedSpring();
  private lastWeight = 0;
  private lastGoal = 0;
  private lastFollowing = 1;
  private steering = 0;

  run(state: CameraState): void {
    const { orbit, wishes, motion, settings, dt } = state;
    const { turned } = this;
    const pull = Math.max(state.following, state.lock);
    const yielding = state.turnedByPlayer && state.lock === 0;
    if (yielding || state.aimed || state.snapping) {
      turned.reset(0);
      this.lastWeight = 0;
    }

    const { value, weight: wished } = wishes.yaw.resolve();
    const goal = orbit.yaw + value;
    const weight = yielding ? 0 : wished * pull;
    const following = yielding ? 0 : (state.following + this.lastFollowing) / 2;
    let resting = orbit.yaw + turned.goal - turned.value;
    resting += wishes.drift * following * (1 - weight) * (state.calm ? CALM_TURNING : 1);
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
    this.lastFollowing = state.following;
    state.restingYaw = resting;

    if (state.snapping) {
      orbit.yaw = resting;
      return;
    }
    const steered = Math.abs(motion.steering) < FASTEST_STEERING ? Math.abs(motion.steering) : 0;
    this.steering = Math.max(steered, this.steering * Math.exp(-dt / STEERING_MEMORY));
    const steering = 1 + (this.steering * following) / BRISK_STEERING;
    const before = turned.value;
    turned.goal = before + resting - orbit.yaw;
    turned.lag = LAG + (LEADING_LAG - LAG) * Math.min(1, this.steering / LEADING_STEERING);
    turned.maxSpeed = settings.follow.turnSpeed * steering * (state.calm ? CALM_TURNING : 1);
    turned.maxAcceleration = turned.maxSpeed / SPIN_UP;
    turned.step(state);
    orbit.yaw += turned.value - before;
    orbit.turnRate = turned.velocity;
  }
}
