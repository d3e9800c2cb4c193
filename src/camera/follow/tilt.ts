import { LimitedSpring } from '../../math/limited-spring.ts';
import { clamp, lerp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import { limitPitch } from '../limits.ts';
import { PlayerLook } from '../look/player-look.ts';
import { REDUCED_TURNING } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Wishes } from '../wishes.ts';

const LAG = 0.3;
/** Of the top speed of turning. Nodding is harder on the stomach. */
const SPEED_SHARE = 0.65;
const SPIN_UP = 0.25;
/** Seconds after the player's last pitching before a ceiling may move the view. */
const COURTESY = 0.3;

/** Grants the wishes for a pitch, as an offset on the elevation that the player chose. */
export class Tilt extends Behaviour {
  /** The pitch that the player chose. */
  elevation = 0;
  readonly wishes = new Wishes();
  /** Degrees to add to the elevation where no wish holds: for the lie of the land, and for the moment. */
  terrain = 0;
  passing = 0;
  /** The lowest pitch that a ceiling leaves room for. */
  steepest = -90;
  private readonly playerLook = this.use(PlayerLook);
  readonly added = new LimitedSpring(this.rig.state.orbit.pitching);
  /** The offset that stays while the view is free. */
  frozen = 0;
  asked = 0;
  /** Setting only the yaw leaves the pitch at this, and must not make it the player's. */
  private lastPitch = NaN;
  private sincePitched = Infinity;

  override begin(): void {
    this.wishes.clear();
    this.terrain = this.passing = 0;
    this.steepest = -90;
  }

  override aim(state: CameraState): void {
    const { orbit, goals, settings, look } = state;
    const { added } = this;
    this.sincePitched += state.dt;
    if (state.cut === 'teleport') this.frozen = this.asked = 0;
    if (state.aimed && orbit.pitch !== this.lastPitch) {
      this.elevation = orbit.pitch;
      this.frozen = this.asked = 0;
      if (this.steepest <= orbit.pitch) added.reset(0);
    } else if (look.pitch !== 0) return this.yieldToPlayer(state);

    const { elevation } = this;
    const { value, weight } = this.wishes.resolve();
    const wished = lerp(this.terrain + this.passing, value - elevation, weight);
    if (this.playerLook.turning && goals.lock === 0) this.frozen = this.asked;
    else this.asked = lerp(this.frozen, wished, Math.max(goals.following, goals.lock));

    const steepest = this.sincePitched > COURTESY ? this.steepest : -90;
    const goal = limitPitch(Math.max(elevation + this.asked, steepest), settings.limits) - elevation;
    const speed = settings.follow.turnSpeed * SPEED_SHARE * (state.reducedMotion ? REDUCED_TURNING : 1);
    if (state.snapping) added.reset(goal);
    else added.follow(goal, LAG, speed, SPIN_UP, state);
    this.lastPitch = orbit.pitch = limitPitch(elevation + added.value, settings.limits);
  }

  /**
   * The view stays exactly where the player puts it. Pitching back toward their own elevation uses up what a
   * hint or a cliff had added; only the rest changes the elevation, so a nudge does not make a hint's pitch theirs.
   */
  private yieldToPlayer({ orbit }: CameraState): void {
    const passing = this.added.value - this.terrain;
    const apart = orbit.pitch - this.elevation - this.terrain;
    this.frozen = this.asked = this.terrain + clamp(apart, Math.min(0, passing), Math.max(0, passing));
    this.added.reset(this.frozen);
    this.elevation = orbit.pitch - this.frozen;
    this.lastPitch = orbit.pitch;
    this.sincePitched = 0;
  }
}
