import { Quat, Vec3, type Entity } from 'playcanvas';
import type { CastHit } from '../../collision/scene/scene-casts.ts';
import type { Host } from '../../core/host.ts';
import { waterOf } from '../../core/records/water.ts';
import { FIXED_STEP, type Clock } from '../../core/scheduler.ts';
import { angleBetween } from '../../math/scalar.ts';
import { CharacterRuntime } from '../character-runtime.ts';
import { Possession, type Controller, type Handover } from '../entity/possession.ts';
import { WalkerAnimation } from './anim/walker-animation.ts';
import type { WalkerSettings } from './attributes.ts';
import { WalkControls } from './controls.ts';
import { Displacement } from './displacement.ts';
import { ErrandRuntime, type MoveToOptions } from './errand-runtime.ts';
import { feelForces } from './forces.ts';
import type { WalkInput } from './input.ts';
import { carryWalker, LIFTED, nudgeWalker } from './nudge.ts';
import { MovingPlatform } from './platform.ts';
import { WalkerPresenter } from './presenter.ts';
import { CameraRelativeInput } from './scene-camera.ts';
import { findRoom } from './spawn.ts';
import { twistWalker } from './twist.ts';
import { Wading } from './wading.ts';
import { Walker } from './walker.ts';

const moved = new Displacement();

/** Runs a `Walker` on an entity. */
export class WalkerRuntime extends CharacterRuntime<WalkerSettings, WalkInput> implements Controller {
  readonly kind = 'walker';
  readonly walker: Walker;
  private readonly errand: ErrandRuntime;
  private readonly controls = new WalkControls(this.host, this.scripted);
  private readonly camera: CameraRelativeInput;
  private readonly platform: MovingPlatform;
  private readonly wading: Wading;
  private readonly presenter: WalkerPresenter;
  private readonly animation: WalkerAnimation;
  readonly possession: Possession;
  private firstFrame = true;
  /** It had the entity as the frame began. One that gets it later in the frame waits for the next. */
  private active = false;

  constructor(host: Host<WalkerSettings>) {
    super(host);
    const { settings } = host.attributes;
    const { target } = this;
    this.member.upright = true;
    const walker = new Walker(settings, target.frame, this.member, (blocked) =>
      this.afterMove(settings.motion.mass, blocked),
    );
    this.walker = walker;
    this.errand = new ErrandRuntime(host, walker);
    this.camera = new CameraRelativeInput(host, walker);
    this.platform = new MovingPlatform(walker);
    this.wading = new Wading(walker, waterOf(host.app));
    this.presenter = new WalkerPresenter(walker, target);
    this.animation = new WalkerAnimation(host, walker, this.presenter, this.parameters);
    this.possession = new Possession(host, this);
    if (this.possession.held) this.takeOver(null);
    target.onTwist = (turn) => this.twist(turn);

    host.onEnd(() => this.active && this.possession.canYieldTo('diver') && this.animation.leave());
    host.each('input', (clock) => this.prepare(clock));
    host.each('solids', (clock) => this.active && this.ride(clock));
    host.each('characterStep', (clock) => this.active && !this.target.waits && this.step(clock));
    host.each('present', (clock) => this.active && this.present(clock));
    host.each('afterAnimation', (clock) => this.followAnimation(clock));
    host.each('targets', () => this.active && this.followLateShift());
  }

  takeOver(handover: Handover | null): void {
    const { walker, presenter, transform, target } = this;
    const { frame, mover } = walker;
    transform.read();
    walker.crouch.reset();
    walker.applySettings();
    walker.stop();
    walker.jump.forget();
    walker.yaw = frame.headingOf(transform.rotation);
    presenter.place(transform.position);
    this.mayOverlap = !handover;
    if (handover) {
      mover.position.copy(handover.position);
      walker.runVelocity.copy(handover.velocity);
      walker.applySettings();
      findRoom(walker, walker.settings.height / 3);
      this.wading.standUp();
      if (!walker.grounded) walker.verticalSpeed = handover.velocity.dot(frame.up);
      presenter.remember();
      presenter.standUpFrom(transform.position, transform.rotation);
    }
    this.platform.release();
    presenter.present(1);
    target.velocity.copy(handover?.velocity ?? Vec3.ZERO);
  }

  takeImpulse(velocity: Readonly<Vec3>): void {
    this.adoptPose();
    this.walker.addImpulse(velocity);
  }

  override takeMove(offset: Readonly<Vec3>): CastHit | null {
    if (!this.mayOverlap && this.walker.crouch.hurry()) this.presenter.remember();
    return super.takeMove(offset);
  }

  moveTo(goal: Readonly<Vec3> | Entity | null, options: MoveToOptions): Promise<boolean> {
    if (!this.possession.held) return Promise.resolve(false);
    // A teleport that came before the call must not end it.
    this.adoptPose();
    return this.errand.begin(goal, options);
  }

  private prepare(clock: Readonly<Clock>): void {
    const { host, walker } = this;
    host.attributes.refresh();
    if (this.firstFrame) this.chooseFirstController();
    this.firstFrame = false;
    this.active = this.possession.held;
    this.member.blocks = this.active && walker.settings.blocksCharacters;
    this.animation.prepare(clock);
    if (!this.active) return this.scripted.clearPresses();
    walker.applySettings();
    // Until the first frame, the game may still be changing the height.
    if (!this.started && this.mayOverlap) this.presenter.place(this.transform.position);
    this.adoptPose();
    this.started = true;
    this.controls.drive(walker, this.errand.active);
    this.camera.aim();
    this.errand.steer(0);
    walker.tellCrowd();
  }

  private ride(clock: Readonly<Clock>): void {
    this.followOriginShift();
    const carried = this.platform.ride(clock.dt, moved);
    if (carried) {
      this.presenter.carry(moved);
      this.carriedBy.add(moved.shift);
      this.errand.carry(moved.shift);
    }
    this.mover.filter.ahead = 0;
    this.followNudge();
    // Steps run a little ahead of the frame, and must meet moving solids where they will be by then.
    // A platform is the exception: it has carried the walker to where it is now.
    this.mover.filter.ahead = carried ? 0 : (1 - clock.alpha) * FIXED_STEP;
  }

  private step(clock: Readonly<Clock>): void {
    const { walker, presenter } = this;
    this.beforeStep(clock);
    const { crouch, dash, jump, grounded: stood } = walker;
    const ducked = crouch.update();
    presenter.remember();
    this.camera.beforeStep();
    this.errand.steer(FIXED_STEP);
    walker.step(FIXED_STEP);
    presenter.afterStep(FIXED_STEP);
    walker.tellCrowd();
    if (walker.grounded || walker.jumped || walker.flying) this.target.ledge = false;
    else if (stood) this.fallOff();
    this.feelForces();
    this.triggers.endMove();
    if (ducked) this.fire(crouch.down ? 'crouch' : 'stand');
    if (walker.jumped) this.fire('jump');
    if (walker.jumped && jump.inAir > 0) {
      this.animation.stride.somersault();
      this.fire('airjump', jump.inAir);
    }
    if (dash.began) this.fire('dash');
    this.announceImpact();
    if (walker.landingSpeed === 0) return;
    this.animation.land(clock);
    this.fire('land', walker.landingSpeed);
  }

  private feelForces(): void {
    const { walker, target } = this;
    const { field } = this.forces;
    if (!field || !feelForces(walker, field, this.host.entity, target)) return;
    target.ledge = false;
    this.platform.velocity.set(0, 0, 0);
  }

  private present(clock: Readonly<Clock>): void {
    this.beforePresent(clock);
    this.presenter.continueStandingUp(clock.dt);
    this.show(clock);
    const deep = this.wading.update();
    if (deep && this.presenter.prone === 0 && this.possession.canYieldTo('diver')) return this.yieldToDiver();
    const footfall = this.animation.update(clock);
    if (footfall) this.host.fire('step', footfall, this.walker.ground.solid?.owner);
  }

  private followAnimation(clock: Readonly<Clock>): void {
    const { animation, walker, triggers } = this;
    // A clip that travels may still be fading out, after a diver has taken over.
    if (!this.active) return void animation.rootMotion.extract(clock.dt);
    // A listener for a step, or for an anim event, may have moved the entity.
    if (this.followLateMove()) this.show(clock);
    const stood = walker.grounded;
    triggers.beginMove();
    if (animation.applyRootMotion(clock, moved) && !this.mayOverlap) {
      this.presenter.carry(moved);
      this.show(clock);
      triggers.endMove();
      if (stood && !walker.grounded) this.fallOff();
      this.announceImpact();
    }
    animation.plantFeet(clock);
    if (walker.settings.rootMotion.debug) animation.rootMotion.draw(this.target.velocity);
  }

  private show(clock: Readonly<Clock>): void {
    const { target, presenter, platform } = this;
    presenter.present(clock.alpha);
    platform.remember();
    this.walker.getVelocity(target.velocity).add(platform.velocity);
    this.draw(presenter.rotation);
  }

  /** Of two controllers that start together, the place decides which has the entity, and not their order. */
  private chooseFirstController(): void {
    const { possession } = this;
    if (!possession.contested) return;
    if (!possession.held) {
      possession.claim();
      this.takeOver(null);
    }
    this.walker.applySettings();
    this.adoptPose();
    if (this.wading.update() && possession.canYieldTo('diver')) {
      this.animation.leave();
      possession.yield({ position: this.transform.position, velocity: Vec3.ZERO });
    }
  }

  private yieldToDiver(): void {
    const { walker, target } = this;
    const [position, rotation] = [new Vec3(), new Quat()];
    this.wading.getDivePose(position, rotation);
    this.transform.write(position, rotation);
    this.active = walker.grounded = walker.flying = false;
    walker.crouch.reset();
    walker.dash.stop();
    this.errand.end(false);
    this.animation.leave();
    this.possession.yield({ position, velocity: target.velocity });
    target.velocity.set(0, 0, 0);
  }

  /** Up has changed. The heading is taken in the reference frame, so the walker has turned with it. */
  private twist(turn: Quat): void {
    const { walker, transform } = this;
    if (!this.active) return walker.applySettings();
    this.camera.aim();
    if (this.mayOverlap) {
      walker.applySettings();
      walker.yaw = walker.frame.headingOf(transform.rotation);
      return this.presenter.place(transform.position);
    }
    this.followOriginShift();
    const stood = walker.grounded;
    if (!twistWalker(walker, turn)) return;
    this.platform.release();
    this.presenter.remember();
    if (stood && !walker.grounded) this.fallOff();
  }

  private fallOff(): void {
    this.target.ledge = true;
    this.fire('fall');
  }

  protected adoptPose(): void {
    const { transform, walker, presenter, target } = this;
    const change = transform.read();
    if (!change) return;
    moved.turn = change.turned ? angleBetween(target.yaw, walker.frame.headingOf(transform.rotation)) : 0;
    walker.yaw += moved.turn;
    target.yaw += moved.turn;
    if (!change.moved || this.queueMove(change)) {
      moved.shift.set(0, 0, 0);
      moved.jolt = 0;
      if (change.carried && !change.teleported) this.platform.release();
      return presenter.carry(moved);
    }
    this.platform.release();
    if (change.teleported) walker.stop();
    if (change.teleported && this.started) this.errand.end(false);
    if (this.started && change.teleported) target.teleports++;
    this.mayOverlap = true;
    presenter.place(transform.position);
  }

  protected shiftOrigin(by: Readonly<Vec3>): void {
    this.mover.position.add(by);
    this.walker.ground.point.add(by);
    this.platform.shiftOrigin(by);
    this.errand.shiftOrigin(by);
    moved.shift.copy(by);
    moved.turn = moved.jolt = 0;
    this.presenter.carry(moved);
  }

  protected sweep(by: Readonly<Vec3>, carried: boolean): void {
    const { walker } = this;
    const stood = walker.grounded;
    if (carried) carryWalker(walker, by, moved);
    else nudgeWalker(walker, by, moved);
    this.presenter.carry(moved);
    if (stood && !walker.grounded && moved.shift.dot(walker.frame.up) <= LIFTED) this.fallOff();
  }

  protected redraw(alpha: number): void {
    this.presenter.present(alpha);
    this.draw(this.presenter.rotation);
  }

  protected depenetrate(): void {
    const { walker } = this;
    this.mayOverlap = false;
    walker.crouch.fit();
    const distance = findRoom(walker);
    this.presenter.remember();
    // With the feet on a slope the capsule is a little way into it, which is no mistake.
    if (distance < walker.settings.radius / 2) return;
    this.target.teleports++;
    this.host.report(
      'position',
      'is inside a solid, so the walker is moved to the nearest place with room',
      'Place the entity, which is at the feet, on or above the floor',
      'surroundings',
    );
  }
}
