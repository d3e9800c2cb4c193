import { angleBetween, clamp, wrapAngle } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { limitPitch, limitsYaw, limitYaw } from '../limits.ts';
import type { CameraState } from '../state.ts';

const SWING_LAG = 0.14;
/** Degrees left of a swing at which it is over. */
const ARRIVED = 1e-3;

/** Turns the view as the player asks: at once for a mouse or a stick, in a quick swing for a button. */
export class PlayerLook extends Behaviour {
  /** The player, or a button, has hold of the view in this frame. */
  turning = false;
  /** What is left of the swing, in degrees. */
  private readonly swing = new Spring();

  override control(state: CameraState): void {
    const { look, orbit } = state;
    const { limits, steps } = state.settings;
    const freedom = 1 - state.goals.lock;
    look.yaw *= freedom;
    look.pitch *= freedom;
    orbit.yaw = limitYaw(orbit.yaw, limits);

    const { swing } = this;
    if (look.yaw !== 0 || state.aimed) swing.reset(0);
    swing.value += look.yawSteps * steps.turn * freedom;
    if (look.reset) swing.value = angleBetween(orbit.yaw, state.target.predictedYaw) * freedom;
    const before = swing.value;
    state.answer(swing, 0, SWING_LAG);
    if (Math.abs(swing.value) < ARRIVED) swing.reset(0);

    const yaw = orbit.yaw + look.yaw + before - swing.value;
    orbit.yaw = limitsYaw(limits) ? clamp(yaw, limits.minYaw, limits.maxYaw) : wrapAngle(yaw);
    orbit.pitch = limitPitch(orbit.pitch + look.pitch, limits);
    // Following takes over for the tail of a swing, which would otherwise hold it off for a second.
    this.turning =
      look.yaw !== 0 || look.pitch !== 0 || Math.abs(before) > 1 || (look.holding && freedom > 0);
  }
}
