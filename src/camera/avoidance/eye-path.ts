import { Vec3 } from 'playcanvas';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { Clearance } from './clearance.ts';
import { inView, isOnScreen } from './framing.ts';
import { TOP_SPEED } from './recovery.ts';

/** The share of the top speed that a correction may add to the player's own turning and travel. */
const OVERTAKING = 0.75;
/** Seconds for which a wall may hide the target, two frames at 60 Hz, before the camera cuts. */
const LONGEST_HIDDEN = 2.05 / 60;
/** How far toward the edge of the screen the pivot may stray while the eye catches up. */
const SCREEN_SHARE = 0.95;

/** Other places to head for when the way is shut: shares of the way from the goal to the pivot... */
const DETOURS = [0.3, 0.6, 0.85, 1];
/** ...and steps aside, in the view's own axes. */
const SIDESTEPS = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, -1, 0)];
const SIDESTEP = 0.35;
/** Metres a second of a step that is still better than a cut. */
const LUNGE_SPEED = 43;

const goal = new Vec3();
/** Where the eye was last seen, before any push. */
const start = new Vec3();
const aim = new Vec3();
const trial = new Vec3();
const fallback = new Vec3();

/**
 * Takes the eye from where it was to where it should be, at a bearable speed, round solids and with the
 * target in sight. Where no such way exists, it cuts.
 */
export class EyePath extends Behaviour {
  private readonly clearance = this.use(Clearance);
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  private readonly eye = new Vec3();
  /** From the pivot to the eye in the last frame, in that frame's view axes. */
  readonly lastBoom = new Vec3();
  private budget = 0;
  private hiddenTime = 0;
  private hasFallback = false;
  private sidestepped = false;

  override shift(by: Readonly<Vec3>): void {
    this.eye.add(by);
  }

  override avoid(state: CameraState): void {
    const { pose } = state;
    this.boom.longest = Infinity;
    goal.copy(pose.position);
    start.add2(this.eye, state.view.tuck);
    if (state.snapping) this.jump(state);
    else if (!this.advance(state) && !this.lunge(state)) {
      this.jump(state);
      state.cut = 'blocked';
    }
    pose.position.copy(this.eye);
    this.lastBoom.copy(inView(state, this.pivot.position, this.eye));
  }

  /** A jump never lands behind a prop, which could as well be inside a hollow one. */
  private jump(state: CameraState): void {
    const { surroundings } = state;
    this.accept(goal);
    if (!surroundings.sweep(this.pivot.chest, goal, 0, surroundings.props)) return;
    this.boom.propsBlock = true;
    this.clearance.retract(state, this.eye, state.lens.eyeRadius);
  }

  private advance(state: CameraState): boolean {
    const { pose, dt } = state;
    const carried = pose.rotation
      .transformVector(this.lastBoom, trial)
      .add(this.pivot.position)
      .distance(this.eye);
    this.budget = Math.max(TOP_SPEED * dt, carried + TOP_SPEED * dt * OVERTAKING);
    if (state.browsing) this.budget = Infinity;
    if (this.step(state)) return true;
    this.hiddenTime += dt;
    if (!this.hasFallback || this.hiddenTime > LONGEST_HIDDEN) return false;
    this.eye.copy(fallback);
    return true;
  }

  /** A short frame allows only a short step. A lunge is at least as long as a 60 Hz frame's. */
  private lunge(state: CameraState): boolean {
    const most = LUNGE_SPEED * Math.max(state.dt, 1 / 60);
    if (this.budget >= most) return false;
    this.budget = most;
    return this.step(state);
  }

  private step(state: CameraState): boolean {
    const { pose, lens, surroundings } = state;
    const { eye } = this;
    this.hasFallback = false;
    if (eye.distance(goal) <= this.budget && !surroundings.sweep(start, goal, 0, surroundings.all)) {
      return this.accept(goal);
    }

    // A moving solid may have come over the eye.
    if (surroundings.pushOut(eye, lens.eyeRadius, surroundings.all).enclosing) start.copy(eye);
    if (this.tryStep(state, goal)) return this.accept(trial);
    // A second sidestep before the eye has caught up would be a shudder.
    const mayStep = !this.sidestepped && eye.distance(goal) <= this.budget * 2;
    for (let i = 0; mayStep && i < SIDESTEPS.length; i++) {
      pose.rotation.transformVector(SIDESTEPS[i], aim).mulScalar(SIDESTEP).add(eye);
      this.sidestepped = this.tryStep(state, aim) && !surroundings.sweep(trial, goal, 0, surroundings.all);
      if (this.sidestepped) return this.accept(trial);
    }
    this.hasFallback = false;
    for (let i = 0; i <= DETOURS.length; i++) {
      // Last, straight in along the view, which needs no way round the corner yet.
      if (i < DETOURS.length) aim.lerp(goal, this.pivot.position, DETOURS[i]);
      else
        pose.rotation
          .transformVector(Vec3.FORWARD, aim)
          .mulScalar(Math.max(0, aim.dot(goal) - aim.dot(eye)))
          .add(eye);
      if (!this.tryStep(state, aim)) continue;
      this.boom.longest = trial.distance(this.pivot.position);
      // Or the boom would let out into the same fence again and again.
      this.boom.propsBlock ||= !!surroundings.sweep(eye, goal, 0, surroundings.props);
      return this.accept(trial);
    }
    return false;
  }

  private accept(place: Vec3): true {
    this.eye.copy(place);
    this.hiddenTime = 0;
    this.sidestepped &&= !place.equalsApprox(goal);
    return true;
  }

  /** Leaves one frame's step toward `place` in `trial`, and says whether it will do. */
  private tryStep(state: CameraState, place: Vec3): boolean {
    const { lens, surroundings } = state;
    const { eye } = this;
    trial.copy(place);
    // Round a corner the push lengthens the step, which is then cut back and not given up.
    for (let i = 0; i < 2; i++) {
      trial.lerp(eye, trial, Math.min(1, this.budget / (eye.distance(trial) || 1)));
      if (!surroundings.pushOut(trial, lens.eyeRadius, surroundings.all).clear) return false;
    }
    if (trial.distance(eye) > this.budget * 1.03 || surroundings.sweep(start, trial, 0, surroundings.all))
      return false;
    if (!isOnScreen(state, this.pivot.framed, trial, SCREEN_SHARE)) return false;
    if (!surroundings.sweep(this.pivot.chest, trial, 0, this.boom.blockers)) return true;
    fallback.copy(trial);
    this.hasFallback = true;
    return false;
  }
}
