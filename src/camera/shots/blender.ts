import { Vec3 } from 'playcanvas';
import { lerp } from '../../math/scalar.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { limitPitch, limitYaw } from '../limits.ts';
import { PoseDraft } from '../delegates/drafts.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Cues, type Cue, type Switch } from './cues.ts';
import { RouteFinder } from './route-finder.ts';
import { Route } from './route.ts';
import { Trace } from './trace.ts';
import { composeAngles, Viewpoint } from './viewpoint.ts';
import { Delegates } from '../delegates/delegates.ts';
import { Pivot } from '../target/pivot.ts';

/** How often one blend may find a new route, and the seconds that it then takes at least. */
const MOST_REROUTES = 3;
const SHORTEST_REROUTE = 0.4;
/** Frame times never add up exactly. */
const ROUNDING = 1e-6;
/** A teleport that takes the target this many metres further from a shot has left the shot behind. */
const LEFT_BEHIND = 20;

const place = new Vec3();
const angles = new Vec3();

/**
 * Shows the orbit, a custom camera or a blend between two of them. A blend that is interrupted becomes the
 * start of the next, and coasts on with the velocity that it had, so nothing piles up and nothing jolts.
 */
export class Blender extends Behaviour {
  readonly cues = new Cues();
  private readonly delegates = this.use(Delegates);
  private readonly route = new Route();
  private readonly finder = new RouteFinder(this.route, this.use(Pivot));
  private readonly shown = new Viewpoint();
  private readonly draft = new PoseDraft();
  /** What the custom cameras at the two ends last gave. */
  private fromPose = new PoseDraft();
  private toPose = new PoseDraft();
  private readonly candidate = new PoseDraft();
  /** The view of the frame before the last, which tells how fast it was going. */
  private readonly earlier = new PoseDraft();
  private readonly eye = new Trace();
  /** The pivot of the target that the blend leaves, if it does. */
  private former: Vec3 | null = null;
  /** The part of the view's velocity that it owed to that target. */
  private readonly leftPace = new Vec3();
  private fromCue: Cue | null = null;
  private blending = false;
  private planned = false;
  private reroutes = 0;
  private adopted = false;
  /** Metres from the view to the target before it was teleported away; infinite if it was not. */
  private tether = Infinity;

  override shift(by: Readonly<Vec3>): void {
    const { route } = this;
    for (const it of [
      route.from,
      route.to,
      route.centre,
      this.shown,
      this.fromPose,
      this.toPose,
      this.earlier,
      this.eye,
    ])
      it.position.add(by);
    for (const corner of route.corners) corner.add(by);
  }

  override blend(state: CameraState): void {
    const { view, pose } = state;
    const { cues } = this;
    if (!view.known) cues.endSwitch(true);
    if (view.away || cues.count > 0 || cues.switching) this.direct(state);
    else this.route.centre.follow(state);
    this.eye.moveTo(pose.position, state);
    if (state.cut || !view.known) this.eye.halt();
    this.draft.transfer(state.cut || !view.known ? pose : view, this.earlier);
    view.position.copy(pose.position);
    view.rotation.copy(pose.rotation);
    view.fov = pose.fov;
    view.known = true;
  }

  /** The orbit takes the rotation of a shot that holds the view. */
  override prepare(state: CameraState): void {
    const cue = this.cues.current;
    const { orbit, settings } = state;
    const adopts = cue !== null && cue.arrived && cue.handOver;
    if (adopts) {
      orbit.yaw = limitYaw(this.route.to.angles.y % 360, settings.limits);
      orbit.pitch = limitPitch(this.route.to.angles.x, settings.limits);
      state.aimed = true;
      // Unseen, so it need not travel there.
      state.snapping = !this.adopted;
    }
    this.adopted = adopts;
  }

  /** Forgets how fast the view last went. */
  holdStill({ view }: CameraState): void {
    this.draft.transfer(view, this.earlier);
    this.eye.halt();
    this.route.centre.halt();
  }

  private direct(state: CameraState): void {
    const { view, pose, cut } = state;
    const { route, shown, cues } = this;
    const begins = cues.switching?.begun === false ? cues.switching : null;
    const teleported = cut !== null && cut !== 'blocked' && !begins;
    if (!view.away || begins) this.wake(state, begins);
    else {
      if (teleported) this.tether = Math.min(this.tether, shown.position.distance(route.centre.position));
      route.centre.follow(state);
    }

    const next = this.choose(state);
    const changed = next !== cues.current || next?.reframed === true || begins !== null;
    if (changed) this.startBlend(state, next, begins);
    const goal = next ? this.toPose : pose;
    const stranded = changed && this.isStranded(goal);
    const leapt = route.to.leapsTo(goal, state) || (!next && !changed && cut === 'blocked');
    if (stranded || (teleported && (!changed || route.from.coasting))) this.blending = false;
    if (leapt && this.blending && !this.reroute(state)) this.blending = false;
    if (leapt || teleported) route.to.forget();
    route.to.observe(goal, state, route.centre);

    let jumps = !this.blending && (changed || leapt || (teleported && !sameView(goal, view)));
    if (this.blending) {
      this.moveStart(state, teleported);
      jumps = !this.advance(state, teleported) || teleported;
    }
    if (!this.blending) {
      this.draft.transfer(goal, pose);
      this.fromCue = null;
    }
    const asked = (changed && route.duration <= state.dt) || (leapt && next !== null);
    if (!jumps) state.cut = null;
    else if (!teleported) state.cut = asked ? 'shot' : stranded ? 'teleport' : 'blocked';

    const share = this.blending ? route.share : 1;
    view.attachment = shown.attachment = lerp(route.from.attachment, route.to.attachment, share);
    view.firstPerson = shown.firstPerson = lerp(route.from.firstPerson, route.to.firstPerson, share);
    view.away = this.blending || next !== null;
    if (jumps) shown.forget();
    shown.observe(pose, state, route.centre);
    cues.settle(this.blending);
    if (!this.blending) cues.endSwitch(true);
  }

  /** The pure orbit keeps no track of its motion, so that starts from the last frame's view. */
  private wake(state: CameraState, begins: Switch | null): void {
    const { route, shown } = this;
    const { view, pose } = state;
    this.tether = Infinity;
    if (begins) this.leftPace.copy(route.centre.latest).mulScalar(this.blending ? 0 : view.attachment);
    route.centre.follow(state);
    route.to.forget();
    shown.forget();
    if (view.known) shown.observe(this.earlier, state, route.centre);
    route.to.observe(view.known ? view : pose, state, route.centre);
    shown.observe(view.known ? view : pose, state, route.centre);
    if (!begins) return;
    shown.velocity.copy(this.eye.latest);
    route.centre.halt();
  }

  /** Whether a blend to `goal` would fly across the level after a teleported target. */
  private isStranded(goal: CameraPose): boolean {
    const { shown, route } = this;
    const left = shown.position.distance(route.centre.position) > this.tether + LEFT_BEHIND;
    // A cutscene may go on where it is, with the target put out of the way.
    if (left && goal.position.distance(shown.position) < goal.position.distance(route.centre.position))
      return false;
    this.tether = Infinity;
    return left;
  }

  /** The best cue that works, with its point of view in `candidate` if it is new and else in `toPose`. */
  private choose(state: CameraState): Cue | null {
    const { cues } = this;
    const { view } = state;
    for (let cue = cues.best(); cue; cue = cues.best()) {
      if (cue !== cues.current) this.draft.transfer(view.known ? view : state.pose, this.candidate);
      if (this.ask(cue, cue === cues.current ? this.toPose : this.candidate, state)) return cue;
      cues.stop(cue.camera);
    }
    return null;
  }

  private ask(cue: Cue, pose: PoseDraft, { lens }: CameraState): boolean {
    pose.fov = lens.fov;
    cue.gone ||= !this.delegates.call<'pointOfView', CameraPose>(cue.camera, 'pointOfView', pose, this.draft);
    return !cue.gone;
  }

  private startBlend(state: CameraState, next: Cue | null, begins: Switch | null): void {
    const { route, cues } = this;
    const last = cues.current;
    const overtaken = next !== last && next?.fresh;
    this.former = begins?.from ?? null;
    // A view that went with its old target keeps that pace, so two that travel together are not left behind.
    if (begins) route.from.coastFrom(this.shown, state, route.centre, begins.seconds, this.leftPace);
    else if (this.blending || (last && last.camera === next?.camera))
      route.from.coastFrom(this.shown, state, route.centre);
    else {
      [route.from, route.to] = [route.to, route.from];
      [this.fromPose, this.toPose] = [this.toPose, this.fromPose];
      this.fromCue = last;
    }
    if (next !== last) this.draft.transfer(this.candidate, this.toPose);
    route.to.forget();
    route.to.attachment = !next || next.firstPerson ? 1 : 0;
    route.to.firstPerson = next?.firstPerson ? 1 : 0;
    route.time = this.reroutes = 0;
    route.duration = cues.change(next);
    route.ease = cues.ease;
    route.bow.copy(begins && !next ? begins.bow : Vec3.ZERO);
    route.stage = next?.stage ?? null;
    route.centre.hub = route.stage?.centre ?? route.centre.position;
    if (overtaken) cues.endSwitch(false);
    else if (begins) {
      begins.begun = true;
      route.duration = begins.seconds;
    }
    this.blending = route.duration > state.dt && (state.view.known || !next?.opening);
    this.planned = false;
  }

  /** Starts again from what was last shown, with the time that is left. */
  private reroute(state: CameraState): boolean {
    const { route } = this;
    if (this.reroutes++ >= MOST_REROUTES) return false;
    route.from.coastFrom(this.shown, state, route.centre);
    route.duration = Math.max(route.remaining, Math.min(route.duration, SHORTEST_REROUTE));
    route.time = 0;
    route.bow.mulScalar(0);
    this.planned = false;
    return true;
  }

  /** The start stays live for as long as it moves smoothly. */
  private moveStart(state: CameraState, teleported: boolean): void {
    const { from, centre } = this.route;
    const cue = this.fromCue;
    if (!from.coasting) {
      const pose = cue ? this.fromPose : state.pose;
      const sound = cue ? this.ask(cue, this.fromPose, state) && !cue.reframed : state.cut !== 'blocked';
      if (teleported && sound) from.forget();
      if (sound && !from.leapsTo(pose, state)) return from.observe(pose, state, centre);
      from.coastFrom(from, state, centre);
    }
    this.fromCue = null;
    from.coast(state, centre);
  }

  /** Takes the blend one frame on. Returns false if it had to be cut short. */
  private advance(state: CameraState, teleported: boolean): boolean {
    const { route, finder } = this;
    const { pose, target, dt, real } = state;
    if (this.planned && route.remaining > SHORTEST_REROUTE / 2 && finder.seesTrouble(state)) {
      if (this.reroute(state)) route.from.coast(state, route.centre);
    }
    const first = !this.planned;
    route.time += this.cues.realTime ? real.dt : dt;
    this.planned = true;
    if (first && !finder.plan(state, this.former)) return (this.blending = false);

    route.locate(target.frame, 0, place);
    if (!teleported && !finder.allows(this.shown.position, place, state)) return (this.blending = false);
    this.blending = route.remaining > ROUNDING;
    if (!this.blending) return true;
    pose.position.copy(place);
    composeAngles(angles.lerp(route.from.angles, route.to.angles, route.share), target.frame, pose.rotation);
    pose.fov = lerp(route.from.fov, route.to.fov, route.share);
    return true;
  }
}

function sameView(a: CameraPose, b: CameraPose): boolean {
  return a.position.distance(b.position) < 0.01 && Math.abs(a.rotation.dot(b.rotation)) > 1 - 1e-6;
}
