import { Quat, Vec3, type Entity, type GraphNode, type RenderComponent } from 'playcanvas';
import type { Host } from '../../../core/host.ts';
import { FIXED_STEP, type Clock } from '../../../core/scheduler.ts';
import { conjugate } from '../../../math/vector.ts';
import { FallbackBody } from '../../body/body-entity.ts';
import type { AnimParameters } from '../../entity/anim-parameters.ts';
import type { WalkerSettings } from '../attributes.ts';
import type { Displacement } from '../displacement.ts';
import { Feet } from '../feet/feet-runtime.ts';
import { Stride, type Foot } from '../pose/stride.ts';
import { DRAWN_HEIGHT } from '../pose/walk-pose.ts';
import type { WalkerPresenter } from '../presenter.ts';
import type { Walker } from '../walker.ts';
import { RootMotionMover } from './root-motion-mover.ts';
import { RootMotion } from './root-motion.ts';

/** Seconds that a model may wait for its anim component, as while assets load. */
const ANIM_GRACE = 1;
/** Seconds for which clips may fail to move a walker that is asked to move, before that is reported. */
const STUCK_GRACE = 3;

const scratch = new Vec3();
const rotation = new Quat();

/** Tells a walker's animation what the walker does, and lets the clips move it. */
export class WalkerAnimation {
  readonly rootMotion: RootMotion;
  private readonly rootMover: RootMotionMover;
  readonly stride: Stride;
  private readonly fallbackBody: FallbackBody;
  private readonly feet: Feet;
  private builtInBody: GraphNode | null = null;
  /** How long the clips play for in this frame. */
  private seconds = 0;
  private animlessTime = 0;
  private readonly moves = new Set<string>();

  constructor(
    private readonly host: Host<WalkerSettings>,
    private readonly walker: Walker,
    private readonly presenter: WalkerPresenter,
    private readonly parameters: AnimParameters,
  ) {
    this.stride = new Stride(walker, presenter);
    this.rootMover = new RootMotionMover(walker, presenter.totals);
    this.fallbackBody = new FallbackBody(host, true);
    this.feet = new Feet(host, walker);
    this.rootMotion = new RootMotion(host);
    const added = host.app.systems.anim?.on('add', () => parameters.hurry());
    host.onEnd(() => added?.off());
  }

  /** Another controller has the entity. */
  leave(): void {
    this.fallbackBody.remove();
    if (!this.parameters.find()) return;
    for (const name of ['onFoot', 'grounded', 'flying', 'strafing', 'gait', ...this.moves])
      this.parameters.set(name, false);
  }

  /** Call before the steps. */
  prepare(clock: Readonly<Clock>): void {
    const { parameters, rootMotion } = this;
    const { mode } = this.walker.settings.rootMotion;
    this.feet.restore();
    const animated = parameters.find();
    rootMotion.attach(mode === 'off' ? null : parameters.anim);
    this.walker.usesRootMotion = rootMotion.bone !== null;
    this.rootMover.beginFrame();
    this.seconds = clock.dt;

    const waited = this.animlessTime;
    this.animlessTime = animated || mode === 'off' ? 0 : waited + clock.dt;
    if (waited < ANIM_GRACE && this.animlessTime >= ANIM_GRACE) this.reportNoAnim();
  }

  /** Call in the step of a landing. The engine would start the cross-fade earlier, with the frame. */
  land(clock: Readonly<Clock>): void {
    this.stride.land();
    this.seconds = Math.min(clock.dt, (clock.steps - clock.stepIndex - 1 + clock.alpha) * FIXED_STEP);
  }

  /** Call after the steps, before the engine animates. Returns the foot that came down in this frame. */
  update(clock: Readonly<Clock>): Foot | null {
    const footfall = this.stride.update(this.rootMotion.phase, clock.dt);
    this.showBody();
    if (this.parameters.anim) this.controlClips(clock);
    return footfall;
  }

  /** Call after the engine animates. Moves the walker as the clips say, and returns whether it did. */
  applyRootMotion(clock: Readonly<Clock>, out: Displacement): boolean {
    const { rootMotion, rootMover, seconds } = this;
    if (!rootMotion.extract(clock.dt) || !this.walker.usesRootMotion || seconds < 1e-6) return false;
    const moved = rootMover.move(rootMotion.travel, rootMotion.inPlace, seconds, out);
    if (rootMover.stuckTime > STUCK_GRACE) this.reportStuck();
    return moved;
  }

  /** Call last, when the walker is where it is drawn. */
  plantFeet(clock: Readonly<Clock>): void {
    const { presenter } = this;
    const model = this.builtInBody ?? this.parameters.anim?.entity ?? null;
    if (presenter.prone === 0) this.feet.plant(model, presenter.rotation, clock);
  }

  private controlClips(clock: Readonly<Clock>): void {
    const { walker, parameters, stride, presenter, rootMotion } = this;
    const { wish, input, settings, strafing } = walker;
    const tilt = wish.length() > 0.999 ? 1 : wish.length();
    conjugate(presenter.rotation, rotation).transformVector(wish, scratch);
    const quadrant = Math.round(Math.atan2(scratch.x, -scratch.z) / (Math.PI / 2)) & 3;
    parameters.set('gait', tilt * walker.speedScale * (input.sprint && !walker.crouch.down ? 2 : 1));
    parameters.set('speed', presenter.runVelocity.length());
    parameters.set('forwardSpeed', -stride.ownVelocity.z);
    parameters.set('sideSpeed', stride.ownVelocity.x);
    parameters.set('verticalSpeed', walker.verticalSpeed);
    parameters.set('direction', strafing && tilt > 0 ? quadrant : 0);
    parameters.set('grounded', walker.grounded);
    parameters.set('flying', walker.flying);
    parameters.set('strafing', strafing);
    this.showMove('crouching', walker.crouch.down);
    this.showMove('dashing', walker.dash.active);
    this.showMove('airJumping', stride.pose.somersault > 0);
    parameters.set('onFoot', true);
    if (this.seconds < clock.dt) rootMotion.shorten(this.seconds / clock.dt);
    if (!settings.rootMotion.analog) return;
    rootMotion.slow(tilt * walker.speedScale, walker.gaitSpeed, walker.crouch.down);
  }

  /** A game may have a crouch or a dash of its own, so the parameter is left alone until the walker makes the move. */
  private showMove(name: string, making: boolean): void {
    if (making) this.moves.add(name);
    if (this.moves.has(name)) this.parameters.set(name, making);
  }

  private showBody(): void {
    const body = this.fallbackBody.update();
    this.builtInBody = body?.root ?? null;
    if (!body) return;
    const { pose } = this.stride;
    const { prone } = this.presenter;
    const scale = this.walker.settings.height / DRAWN_HEIGHT;
    pose.pose();
    body.show(pose, scale);
    body.root.setLocalPosition(scratch.copy(pose.position).mulScalar(scale * (1 - prone)));
    body.root.setLocalRotation(
      prone > 0 ? rotation.slerp(pose.rotation, Quat.IDENTITY, prone) : pose.rotation,
    );
  }

  private reportStuck(): void {
    this.rootMover.stuckTime = -Infinity;
    this.host.report(
      'rootMotion',
      `finds that the state graph stays in "${this.parameters.anim?.baseLayer?.activeState}", so the walker cannot move`,
      'Give it a float parameter named gait and transitions on that, or set rootMotion.mode to Off',
    );
  }

  private reportNoAnim(): void {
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
