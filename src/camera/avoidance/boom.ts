import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';
import { Foresight } from './foresight.ts';
import { Patience } from './patience.ts';
import { TOP_SPEED } from './travel.ts';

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

/** Shortens the boom for walls: eased in for those about to arrive, at once for the rest, and eased out. */
export class Boom implements Stage {
  private readonly length = new Spring();
  private readonly foresight = new Foresight();
  private readonly patience = new Patience();
  /** The length that the orbit wants, and the most that walls leave it now. */
  private wanted = 0;
  private limit = 0;
  /** The length that what is foreseen allows now: at any moment, and at the soonest. */
  private allowed = 0;
  private allowedSoonest = Infinity;
  /** Seconds until the wall that is being watched all the way in; 0 when there is none. */
  private watched = 0;

  run(state: CameraState): void {
    const wanted = state.boom.length();
    // Zoom goes round the spring, unless a wall is what holds the boom.
    if (this.patience.allowed >= this.wanted) this.length.shift(wanted - this.wanted);
    this.wanted = wanted;
    this.survey(state);
    this.ease(state);
    state.boomShare = this.length.value / wanted;
    state.boom.mulScalar(state.boomShare);
    state.pose.rotation.transformVector(state.boom, state.pose.position).add(state.hub.position);
  }

  private survey(state: CameraState): void {
    const { foresight, patience } = this;
    foresight.track(state);
    foresight.time = 0;
    foresight.measure(state);
    this.limit = this.allowed = this.allowedSoonest = Math.min(foresight.free, state.detour);
    if (state.settings.collision.anticipation > 0) this.anticipate(state);
    patience.room = this.limit < this.wanted - 1e-6 ? this.limit : Infinity;
    patience.offered = this.allowed < this.wanted - 1e-6 ? this.allowed : Infinity;
    patience.update(state);
  }

  private ease(state: CameraState): void {
    const { length } = this;
    const { dt } = state;
    const goal = Math.min(this.patience.allowed, this.wanted);
    const before = length.value;
    state.approachBothWays(length, goal, CLOSING_LAG, state.settings.collision.recovery);
    if (!state.snapping) {
      const late = before - this.allowedSoonest > 2 * LONGEST_STEP;
      const inward = late ? TOP_SPEED * dt : Math.min(TOP_SPEED * dt, LONGEST_STEP);
      length.value = clamp(
        length.value,
        before - inward,
        before + Math.min(OPENING_SPEED * dt, LONGEST_STEP),
      );
    }
    if (state.browsing) length.reset(goal);
    length.confine(0, this.limit);
  }

  /** Three fixed moments find walls. Watching one count down turns their staircase into a ramp. */
  private anticipate(state: CameraState): void {
    const { foresight } = this;
    const { anticipation } = state.settings.collision;
    const soonest = anticipation * SOONEST;
    const watched = this.watched - state.dt;
    let urgent = Infinity;
    this.watched = 0;
    for (let i = 0; i < 4; i++) {
      foresight.time = i === 0 ? soonest : i === 1 ? watched : i === 2 ? anticipation * MIDWAY : anticipation;
      if (foresight.time < soonest) continue;
      foresight.measure(state);
      const free = Math.max(foresight.free, NEAREST_FORESEEN);
      const allowed = free + CLOSING_SPEED * (foresight.time - soonest);
      this.allowed = Math.min(this.allowed, allowed);
      if (i === 0) this.allowedSoonest = allowed;
      if (i === 0 || free > this.length.value - 0.1 || allowed >= urgent) continue;
      urgent = allowed;
      this.watched = foresight.time;
    }
  }
}
