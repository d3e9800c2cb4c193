import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { BoomProbe } from './boom-probe.ts';
import { boomOf } from './framing.ts';
import { Recovery } from './recovery.ts';
import { SideRoom } from './side-room.ts';

/** Metres a second: the fastest that a correction still reads as a move. */
export const TOP_SPEED = 43;
/** When the boom is tried, as shares of the anticipation time. */
const SOONEST = 0.2;
const MIDWAY = 0.55;
/** Metres a second at which the boom likes to come in; a wall matters once it could no longer be met at this. */
const CLOSING_SPEED = 14;
/** Nothing foreseen brings the camera nearer than this, since the rest takes one frame if it comes true. */
const NEAREST_FORESEEN = 0.6;
/** The fastest that the boom lets out, and the most metres that it eases in a frame unless it is late. */
const OPENING_SPEED = 20;
const LONGEST_STEP = 0.65;
/** Seconds by which the spring trails on the way in. */
const CLOSING_LAG = 0.08;

/** The spring arm. Walls shorten it: eased in for those about to arrive, at once for the rest, and eased out. */
export class Boom extends Behaviour {
  readonly name = 'boom';
  /** As the orbit asks for it, in the pose's axes, and the share of that which walls leave it. */
  readonly wanted = new Vec3();
  share = 1;
  /** Thin props have occluded the target for too long, and count as walls. */
  propsBlock = false;
  /** How long it may be in the next frame, after the eye had to come in to get round something. */
  longest = Infinity;
  protected readonly after = this.use(SideRoom);
  private readonly pivot = this.use(Pivot);
  private readonly probe = new BoomProbe(this.pivot, this.use(Tilt), this);
  private readonly recovery = new Recovery(this.use(Motion), this.use(PlayerLook));
  private readonly length = new Spring();
  private lastWanted = 0;
  /** The length that what is foreseen allows now: at any moment, and at the soonest. */
  private allowed = 0;
  private allowedSoonest = Infinity;
  /** Seconds until the wall that is being watched all the way in; 0 when there is none. */
  private watched = 0;

  override avoid(state: CameraState): void {
    const { orbit, pose, view } = state;
    const { length, probe, recovery } = this;
    state.target.frame.orientation(orbit.yaw, orbit.pitch, pose.rotation);
    pose.fov = orbit.fov;
    const wanted = boomOf(state, this.wanted).length();
    // Zoom goes round the spring, unless a wall is what holds the boom.
    if (recovery.allowed >= this.lastWanted) length.shift(wanted - this.lastWanted);
    this.lastWanted = wanted;

    probe.track(state);
    const limit = Math.min(probe.freeLength(state, 0), this.longest);
    this.allowed = this.allowedSoonest = limit;
    if (state.settings.collision.anticipation > 0) this.anticipate(state);
    const whole = wanted - 1e-6;
    recovery.update(state, limit < whole ? limit : Infinity, this.allowed < whole ? this.allowed : Infinity);
    this.ease(state);
    length.confine(0, limit);

    this.share = length.value / wanted;
    view.boom.copy(this.wanted).mulScalar(this.share);
    pose.rotation.transformVector(view.boom, pose.position).add(this.pivot.position);
    state.causes?.effect('distance', length.value - wanted);
  }

  private ease(state: CameraState): void {
    const { length } = this;
    const { dt } = state;
    const goal = Math.min(this.recovery.allowed, this.lastWanted);
    const before = length.value;
    state.approach(length, goal, goal < before ? CLOSING_LAG : state.settings.collision.recovery);
    if (!state.snapping) {
      const late = before - this.allowedSoonest > 2 * LONGEST_STEP;
      const inward = late ? TOP_SPEED * dt : Math.min(TOP_SPEED * dt, LONGEST_STEP);
      const outward = Math.min(OPENING_SPEED * dt, LONGEST_STEP);
      length.value = clamp(length.value, before - inward, before + outward);
    }
    if (state.browsing) length.reset(goal);
  }

  /** Three fixed moments find walls. Watching one count down turns their staircase into a ramp. */
  private anticipate(state: CameraState): void {
    const { anticipation } = state.settings.collision;
    const soonest = anticipation * SOONEST;
    const watched = this.watched - state.dt;
    let urgent = Infinity;
    this.watched = 0;
    for (let i = 0; i < 4; i++) {
      const time = i === 0 ? soonest : i === 1 ? watched : i === 2 ? anticipation * MIDWAY : anticipation;
      if (time < soonest) continue;
      const free = Math.max(this.probe.freeLength(state, time), NEAREST_FORESEEN);
      const allowed = free + CLOSING_SPEED * (time - soonest);
      this.allowed = Math.min(this.allowed, allowed);
      if (i === 0) this.allowedSoonest = allowed;
      if (i === 0 || free > this.length.value - 0.1 || allowed >= urgent) continue;
      urgent = allowed;
      this.watched = time;
    }
  }
}
