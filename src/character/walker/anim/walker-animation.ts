import { Quat, Vec3, type Entity, type RenderComponent } from 'playcanvas';
import { DRAWN_RADIUS } from '../../body/skeleton.ts';
import { DRAWN_HEIGHT } from '../pose/walk-pose.ts';
import { GroundLog, type Presenter } from '../presenter.ts';
import type { WalkerSettings } from '../attributes.ts';
import { Stride } from '../pose/stride.ts';
import { ClipPace, TakeOff } from './root-motion-mover.ts';
import type { Walker } from '../walker.ts';
import { RAD_TO_DEG } from '../../../math/scalar.ts';
import type { Host } from '../../../core/host.ts';
import { FIXED_STEP, type Clock } from '../../../core/scheduler.ts';
import { AnimParameters } from '../../entity/anim-parameters.ts';
import { RootMotion } from './root-motion.ts';
import { StandIn } from '../../entity/stand-in.ts';
import { conjugate } from '../../../math/vector.ts';

/** Seconds that a model may wait for its anim component, as while assets load. */
const ANIM_GRACE = 1;
/** Seconds for which she may be asked to move, by clips that have never moved her, before that is reported. */
const STUCK_GRACE = 3;
/** A frame's travel is cut into moves of at most this many seconds, so that a hitch skips no stair. */
const LONGEST_MOVE = 1 / 50;

const velocity = new Vec3();
const meanPace = new Vec3();
const scratch = new Vec3();
const rotation = new Quat();
const move = { dt: 0 };
const size = { radius: 0 };

/** Tells a walker's animation what she does, and lets its clips move her. */
export class WalkerAnimation {
  readonly parameters: AnimParameters;
  readonly stride: Stride;
  private readonly standIn: StandIn<WalkerSettings>;
  readonly rootMotion: RootMotion;
  /** What the last `drive` did to her, in metres and degrees. */
  readonly shift = new Vec3();
  turned = 0;
  jolt = 0;
  /** As the frame before left it. */
  private readonly lastLog = new GroundLog();
  private readonly clips = new ClipPace();
  private readonly takeOff: TakeOff;
  private animlessTime = 0;
  /** -Infinity once the clips have moved her. */
  private stuckTime = 0;

  constructor(
    private readonly host: Host<WalkerSettings>,
    private readonly walker: Walker,
    private readonly presenter: Presenter,
  ) {
    this.parameters = new AnimParameters(host.entity);
    this.stride = new Stride(walker, presenter);
    this.takeOff = new TakeOff(walker);
    this.standIn = new StandIn(host, true);
    this.rootMotion = new RootMotion(host);
    const added = host.app.systems.anim?.on('add', () => this.parameters.hurry());
    host.onEnd(() => added?.off());
  }

  /** Another controller has the entity. */
  leave(): void {
    this.standIn.dismiss();
    if (!this.parameters.find()) return;
    for (const name of ['onFoot', 'grounded', 'flying', 'strafing', 'gait']) this.parameters.set(name, false);
  }

  /** Call before the steps. */
  prepare(clock: Readonly<Clock>): void {
    const { parameters, rootMotion, presenter } = this;
    const { mode } = this.walker.settings.rootMotion;
    const animated = parameters.find();
    rootMotion.attach(mode === 'off' ? null : parameters.anim);
    this.walker.driven = rootMotion.bone !== null;
    this.lastLog.copy(presenter.log);
    this.clips.seconds = clock.dt;

    const waited = this.animlessTime;
    this.animlessTime = animated || mode === 'off' ? 0 : waited + clock.dt;
    if (waited < ANIM_GRACE && this.animlessTime >= ANIM_GRACE) this.missAnim();
  }

  /** Call in the step that she lands in. The engine would start the cross-fade earlier, with the frame. */
  land(clock: Readonly<Clock>): void {
    this.stride.land();
    this.clips.seconds = Math.min(clock.dt, (clock.steps - clock.stepIndex - 1 + clock.alpha) * FIXED_STEP);
  }

  /** Call after the steps, before the engine animates. */
  announce(clock: Readonly<Clock>): void {
    const { walker, parameters, stride, presenter } = this;
    const { wish, input, settings } = walker;
    stride.cue = this.rootMotion.phase;
    stride.update(clock);
    this.showBody();
    if (!parameters.anim) return;

    const tilt = wish.length() > 0.999 ? 1 : wish.length();
    const strafing = !Number.isNaN(walker.strafeYaw);
    conjugate(presenter.rotation, rotation).transformVector(wish, scratch);
    parameters.set('gait', tilt * walker.freedom * (input.sprint ? 2 : 1));
    parameters.set('speed', presenter.pace.length());
    parameters.set('forwardSpeed', stride.forward);
    parameters.set('sideSpeed', stride.sideways);
    parameters.set('verticalSpeed', walker.rise);
    parameters.set(
      'direction',
      strafing && tilt > 0 ? Math.round(Math.atan2(scratch.x, -scratch.z) / (Math.PI / 2)) & 3 : 0,
    );
    parameters.set('grounded', walker.grounded);
    parameters.set('flying', walker.flying);
    parameters.set('strafing', strafing);
    parameters.set('onFoot', true);
    if (this.clips.seconds < clock.dt) this.rootMotion.shorten(this.clips.seconds / clock.dt);
    if (!settings.rootMotion.analog) return;
    this.rootMotion.slow(tilt * walker.freedom, input.sprint ? settings.sprintSpeed : settings.runSpeed);
  }

  /** Call after the engine animates. Moves her as the clips say, and returns whether it did. */
  drive(clock: Readonly<Clock>): boolean {
    const { walker, presenter, rootMotion, clips, shift } = this;
    const { travel } = rootMotion;
    const { position } = walker.mover;
    const { log } = presenter;
    const time = log.seconds - this.lastLog.seconds;
    if (!rootMotion.extract(clock) || !walker.driven || clips.seconds < 1e-6) return false;
    clips.velocity.set(travel.x, 0, travel.z).divScalar(clips.seconds);
    clips.inPlace = rootMotion.inPlace;
    this.takeOff.follow(clips);
    if (time < 1e-6) return false;

    meanPace.sub2(log.way, this.lastLog.way).divScalar(time);
    walker.frame.orientation((log.yaw - this.lastLog.yaw) / time, 0, rotation);
    walker.face(velocity.copy(clips.velocity), rotation, meanPace);
    velocity.addScaled(meanPace, clips.inPlace);
    velocity.cross(walker.frame.up, velocity).cross(velocity, walker.frame.up);

    if (velocity.lengthSq() > 0) this.stuckTime = -Infinity;
    else if (walker.wish.lengthSq() > 0 && (this.stuckTime += time) > STUCK_GRACE) this.missTravel();

    const moves = Math.ceil(time / LONGEST_MOVE);
    move.dt = time / moves;
    shift.copy(position);
    this.jolt = 0;
    for (let i = 0; i < moves; i++) {
      walker.travel(velocity, move);
      this.jolt += walker.ground.jolt;
    }
    shift.sub2(position, shift);
    this.turned = travel.yaw * RAD_TO_DEG;
    walker.yaw += this.turned;
    return true;
  }

  private showBody(): void {
    const body = this.standIn.update();
    if (!body) return;
    const { pose } = this.stride;
    const { prone } = this.presenter;
    const scale = this.walker.settings.height / DRAWN_HEIGHT;
    pose.pose();
    size.radius = DRAWN_RADIUS * scale;
    body.show(pose, size);
    scratch.x = pose.position.x * scale * (1 - prone);
    scratch.y = pose.position.y * scale * (1 - prone);
    scratch.z = pose.position.z * scale * (1 - prone);
    body.root.setLocalPosition(scratch);
    body.root.setLocalRotation(
      prone > 0 ? rotation.slerp(pose.rotation, Quat.IDENTITY, prone) : pose.rotation,
    );
  }

  private missTravel(): void {
    this.stuckTime = -Infinity;
    this.host.report(
      'rootMotion',
      `finds that the state graph stays in "${this.parameters.anim?.baseLayer?.activeState}", so the walker cannot move`,
      'Give it a float parameter named gait and transitions on that, or set rootMotion.mode to Off',
    );
  }

  private missAnim(): void {
    const { entity, report, attributes } = this.host;
    const { mode, bone } = attributes.settings.rootMotion;
    const isRig = (render: RenderComponent): boolean =>
      !!render.rootBone && !hasAnim(render.entity) && render.meshInstances.some((it) => it.mesh?.skin);
    const hasAnim = (node: Entity | null): boolean =>
      !!node && (!!node.anim || hasAnim(node.parent as Entity));
    if (mode === 'auto' && !bone && !(entity.findComponents('render') as RenderComponent[]).some(isRig))
      return;
    report(
      'rootMotion',
      'finds no anim component, so the walker moves at the gait speeds',
      'Add one to the model, or set rootMotion.mode to Off',
    );
  }
}
