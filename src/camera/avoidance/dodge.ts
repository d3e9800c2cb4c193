import { Vec3 } from 'playcanvas';
import { VectorSpring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { SCREEN_SHARE } from './framing.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { Probe } from '../../collision/queries.ts';

/** A prop that will still hide the target after this many seconds is worth moving for. */
const TOLERATED = 0.13;
/** A way round must still be good after this many, so that it passes a prop rather than backs away from it. */
const LASTING = 0.6;
/** Props that have hidden it for this many seconds, or for the tolerated ones with no way round, count as walls. */
const GIVE_UP = 0.18;
/** Seconds of the eye's path that are kept clear of props. */
const PATH_TIME = 0.3;
const STEP_LAG = 0.06;
const RETURN_LAG = 0.3;
/** Seconds for which the straight way must be free before the camera returns to it. */
const RETURN_WAIT = 0.7;
/** Metres into a step after which the opposite way is closed. */
const UNDER_WAY = 0.4;
const SIGHT_RADIUS = 0.04;
/** Props that block the view this many metres aside too are a screen. Uneven, so that a row of posts is none. */
const BREADTHS = [0.23, 0.52, 0.85];

/** Metres to try, in each of the ways: in, right, left, up and down. */
const STEPS = [0.2, 0.35, 0.55, 0.8, 1.15, 1.6, 2.2, 2.75, 3.4];
const WAYS = [
  new Vec3(0, 0, -1),
  new Vec3(1, 0, 0),
  new Vec3(-1, 0, 0),
  new Vec3(0, 1, 0),
  new Vec3(0, -1, 0),
];

const path = new Probe();
const candidate = new Vec3();
const place = new Vec3();
const from = new Vec3();
const to = new Vec3();

/** Steps round a thin prop that the eye would run into, or that would hide the target for long. */
export class Dodge extends Behaviour {
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  /** In the view's own axes. */
  private readonly aside = new VectorSpring();
  private readonly goal = new Vec3();
  private readonly velocity = new Vec3();
  private readonly lastPlace = new Vec3();
  private readonly lastBoom = new Vec3();
  private freeTime = 0;
  private hiddenTime = 0;
  private shownTime = 0;

  override shift(by: Readonly<Vec3>): void {
    this.lastPlace.add(by);
  }

  override avoid(state: CameraState): void {
    const { dt } = state;
    const { goal, aside, boom } = this;
    this.trackEye(state);
    if (state.snapping) {
      aside.reset(goal.set(0, 0, 0));
      this.hiddenTime = 0;
      boom.propsBlock = false;
    }

    // A forecast can be wrong frame after frame, so the time that the target really is hidden counts too.
    const wasHidden = this.isBehindProp(state, aside.value);
    const hidden =
      ((wasHidden || goal.lengthSq() > 0) && this.isHidden(state, goal)) || this.hiddenTime > TOLERATED;
    if (this.foreseesScreen(state)) {
      boom.propsBlock = true;
      this.shownTime = 0;
    }
    // While props count as walls the boom deals with them, and two cures would chase each other.
    if (boom.propsBlock) goal.set(0, 0, 0);
    const stuck = !boom.propsBlock && (hidden || this.isInTheWay(state, goal)) && !this.findWayRound(state);
    this.hiddenTime = wasHidden ? this.hiddenTime + dt : 0;
    this.shownTime = boom.propsBlock ? this.shownTime + dt : 0;
    const overdue = this.hiddenTime > (stuck ? TOLERATED : GIVE_UP);
    if (overdue && this.isBehindProp(state, goal)) {
      boom.propsBlock = true;
      this.shownTime = 0;
    } else if (boom.propsBlock) this.watchForClearing(state);

    const dodging = goal.lengthSq() > 0;
    // At rest a small step stays, since the way back may be behind the next bar of a railing.
    const restless = dodging && (this.velocity.lengthSq() > 1e-4 || goal.length() > UNDER_WAY);
    const free = restless && !this.isHidden(state, Vec3.ZERO) && !this.isInTheWay(state, Vec3.ZERO);
    this.freeTime = free ? this.freeTime + dt : 0;
    if (this.freeTime > RETURN_WAIT) goal.set(0, 0, 0);
    if (state.snapping) aside.reset(goal);
    else if (dodging || aside.value.lengthSq() >= 1e-12)
      aside.approach(goal, dodging ? STEP_LAG : RETURN_LAG, state);
    if (aside.value.lengthSq() >= 1e-12) this.stepAside(state);
  }

  /** The boom may have shortened since the step was chosen, or a wall come beside it. */
  private stepAside(state: CameraState): void {
    const { pose, surroundings } = state;
    const { boom } = state.view;
    const { halfWidth, halfHeight } = state.lens;
    candidate.add2(boom, this.aside.value);
    candidate.z = Math.max(candidate.z, boom.z / 2);
    const spread = Math.max(Math.abs(candidate.x) / halfWidth, Math.abs(candidate.y) / halfHeight);
    const shrink = Math.min(1, (candidate.z * SCREEN_SHARE) / (spread || 1));
    candidate.x *= shrink;
    candidate.y *= shrink;
    pose.rotation.transformVector(candidate, place).add(this.pivot.position);
    surroundings.advance(pose.position, place, state.lens.eyeRadius, surroundings.walls, place);
    if (!surroundings.sweep(this.pivot.chest, place, 0, surroundings.walls)) pose.position.copy(place);
  }

  /** The eye's velocity from following and turning. A boom that lets in or out soon stops. */
  private trackEye({ pose, view, dt, snapping }: CameraState): void {
    if (snapping) this.velocity.set(0, 0, 0);
    else if (dt > 0) {
      pose.rotation.transformVector(this.lastBoom, place).add(this.pivot.position);
      this.velocity.sub2(place, this.lastPlace).mulScalar(1 / dt);
    }
    this.lastPlace.copy(pose.position);
    this.lastBoom.copy(view.boom);
  }

  private placeOf({ pose }: CameraState, offset: Readonly<Vec3>): Vec3 {
    return pose.rotation.transformVector(offset, place).add(pose.position);
  }

  private isBehindProp(state: CameraState, offset: Readonly<Vec3>): boolean {
    const { surroundings } = state;
    return !!surroundings.sweep(this.pivot.chest, this.placeOf(state, offset), 0, surroundings.props);
  }

  /** Whether a prop hides the target now and will go on doing so. */
  private isHidden(state: CameraState, offset: Readonly<Vec3>): boolean {
    return this.isBehindProp(state, offset) && this.willHide(state, TOLERATED);
  }

  /** Whether a prop will be near the line of sight from `place`, `time` seconds from now. */
  private willHide({ surroundings }: CameraState, time: number): boolean {
    const { pivot } = this;
    const { props } = surroundings;
    from.copy(pivot.chest).addScaled(pivot.velocity, Math.min(time, pivot.freeTime));
    to.copy(place).addScaled(this.velocity, time);
    props.ahead = Math.min(time, 0.5);
    const hit = surroundings.sweep(from, to, SIGHT_RADIUS, props);
    props.ahead = 0;
    return hit !== null;
  }

  /** Whether something too broad to step round, such as a sign, is about to hide the target. The boom must be in by then. */
  private foreseesScreen(state: CameraState): boolean {
    const { surroundings, pose, settings } = state;
    const { pivot } = this;
    const time = settings.collision.anticipation;
    from.copy(pivot.position).addScaled(pivot.velocity, Math.min(time, pivot.freeTime));
    to.copy(pose.position).addScaled(this.velocity, time);
    path.between(from, to).radius = 0;
    if (!surroundings.trace(path, surroundings.props)) return false;
    for (let side = -1; side <= 1; side += 2) {
      // On a slant, so that a rail is no screen.
      pose.rotation.transformVector(candidate.set(side, -0.4, 0), candidate);
      let i = 0;
      while (i < BREADTHS.length) {
        path.origin.copy(from).addScaled(candidate, BREADTHS[i]);
        if (!surroundings.trace(path, surroundings.props)) break;
        i++;
      }
      if (i === BREADTHS.length) return true;
    }
    return false;
  }

  private isInTheWay(state: CameraState, offset: Readonly<Vec3>): boolean {
    const { surroundings } = state;
    const { props } = surroundings;
    path.radius = state.lens.eyeRadius + state.settings.collision.margin;
    to.copy(this.placeOf(state, offset)).addScaled(this.velocity, PATH_TIME);
    if (surroundings.trace(path.between(place, to), props)) return true;
    props.ahead = PATH_TIME;
    path.origin.copy(to);
    const contact = surroundings.touch(path, props);
    props.ahead = 0;
    return contact !== null;
  }

  private findWayRound(state: CameraState): boolean {
    const { lens, surroundings } = state;
    const { boom } = state.view;
    for (let i = 0; i < STEPS.length * WAYS.length; i++) {
      candidate.copy(WAYS[i % WAYS.length]).mulScalar(STEPS[Math.floor(i / WAYS.length)]);
      // Changing sides in mid-step would whip the view across the prop.
      if (candidate.dot(this.aside.value) < -UNDER_WAY * candidate.length()) continue;
      const depth = boom.z + candidate.z;
      if (depth < boom.z * 0.7) continue;
      if (Math.abs(boom.x + candidate.x) > depth * lens.halfWidth * SCREEN_SHARE) continue;
      if (Math.abs(boom.y + candidate.y) > depth * lens.halfHeight * SCREEN_SHARE) continue;
      if (this.isInTheWay(state, candidate)) continue;
      if (this.willHide(state, TOLERATED) || this.willHide(state, LASTING)) continue;
      if (surroundings.sweep(this.pivot.position, place, lens.eyeRadius, surroundings.walls)) continue;
      // Getting there must not mean going through the prop.
      state.pose.rotation.transformVector(this.aside.value, from).add(state.pose.position);
      if (!state.snapping && surroundings.sweep(from, place, 0, surroundings.props)) continue;
      this.goal.copy(candidate);
      return true;
    }
    return false;
  }

  /** Props stop counting as walls once the whole boom would see past them. */
  private watchForClearing(state: CameraState): void {
    const { surroundings, pose } = state;
    const { pivot, boom } = this;
    pose.rotation.transformVector(Vec3.BACK, to).mulScalar(state.orbit.distance).add(pivot.position);
    if (surroundings.sweep(pivot.chest, to, 0, surroundings.props)) this.shownTime = 0;
    boom.propsBlock = this.shownTime < RETURN_WAIT;
  }
}
