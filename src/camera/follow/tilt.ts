import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp, lerp } from '../../math/scalar.ts';
import { CALM_TURNING } from '../calm.ts';
import { limitPitch } from '../limits.ts';
import type { CameraState, Stage } from '../state.ts';

const LAG = 0.3;
/** Of the top speed of turning. Nodding is harder on the stomach. */
const SPEED_SHARE = 0.65;
const SPIN_UP = 0.25;
/** Seconds after the player's last pitching before a ceiling may move the view. */
const COURTESY = 0.3;

/** Grants the wishes for a pitch, as an offset on the elevation that the player chose. */
export class Tilt implements Stage {
  private readonly offset = new LimitedSpring();
  /** The offset that stays while the view is free. */
  private frozen = 0;
  private asked = 0;
  /** Setting only the yaw leaves the pitch at this, and must not make it the player's. */
  private lastPitch = NaN;
  private sincePitched = Infinity;

  run(state: CameraState): void {
    const { orbit, wishes, settings, look } = state;
    const { offset } = this;
    this.sincePitched += state.dt;
    if (state.cut === 'teleport') this.frozen = this.asked = 0;
    if (state.aimed && orbit.pitch !== this.lastPitch) {
      state.elevation = orbit.pitch;
      this.frozen = this.asked = 0;
      if (wishes.steepest <= orbit.pitch) offset.reset(0);
    } else if (look.pitch !== 0) return this.yieldToPlayer(state);

    const { value, weight } = wishes.pitch.resolve();
    const wished = lerp(wishes.terrainPitch + wishes.passingPitch, value - state.elevation, weight);
    const pull = Math.max(state.following, state.lock);
    if (state.turnedByPlayer && state.lock === 0) this.frozen = this.asked;
    else this.asked = lerp(this.frozen, wished, pull);
    const steepest = this.sincePitched > COURTESY ? wishes.steepest : -90;
    state.restingPitch = limitPitch(Math.max(state.elevation + this.asked, steepest), settings.limits);

    offset.goal = state.restingPitch - state.elevation;
    offset.lag = LAG;
    offset.maxSpeed = settings.follow.turnSpeed * SPEED_SHARE * (state.calm ? CALM_TURNING : 1);
    offset.maxAcceleration = offset.maxSpeed / SPIN_UP;
    if (state.snapping) offset.reset(offset.goal);
    else offset.step(state);
    this.lastPitch = orbit.pitch = limitPitch(state.elevation + offset.value, settings.limits);
  }

  /**
   * The view stays exactly where the player puts it. Pitching back toward their own elevation uses up what a
   * hint or a cliff had added; only the rest changes the elevation, so a nudge does not make a hint's pitch theirs.
   */
  private yieldToPlayer(state: CameraState): void {
    const { orbit, wishes } = state;
    const added = this.offset.value - wishes.terrainPitch;
    const apart = orbit.pitch - state.elevation - wishes.terrainPitch;
    this.frozen = this.asked = wishes.terrainPitch + clamp(apart, Math.min(0, added), Math.max(0, added));
    this.offset.reset(this.frozen);
    state.elevation = orbit.pitch - this.frozen;
    state.restingPitch = this.lastPitch = orbit.pitch;
    this.sincePitched = 0;
  }
}
