import { Vec3, type Quat } from 'playcanvas';
import { Mover } from '../mover/mover.ts';
import { Overtakers } from '../mover/fast-solids.ts';
import { WalkInput } from './input.ts';
import { Platform } from './platform.ts';
import { Presenter } from './presenter.ts';
import type { WalkerSettings } from './attributes.ts';
import { Shore } from './wading.ts';
import { findRoom } from './spawn.ts';
import { Walker } from './walker.ts';
import { angleBetween } from '../../math/scalar.ts';
import { Target } from '../../core/records/target.ts';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { WalkDevices } from './devices.ts';
import { FIXED_STEP, type Clock } from '../../core/scheduler.ts';
import { solidsFor } from '../../collision/scene/scene-solids.ts';
import { keepKinematic } from '../entity/kinematic.ts';
import { Placement } from '../entity/transform-sync.ts';
import { Possession, type Handover } from '../entity/possession.ts';
import { pushBodies } from '../entity/rigidbodies.ts';
import { TriggerSensor } from '../entity/trigger-sensor.ts';
import type { WalkCommand } from './walk-command.ts';
import { WalkView } from './scene-camera.ts';
import { WalkerAnimation } from './anim/walker-animation.ts';
import { waterOf } from '../../core/records/water.ts';

const from = new Vec3();

/** Runs a `Walker` on an entity. */
export class WalkerRuntime {
  readonly kind = 'walker';
  readonly walker: Walker;
  readonly subject = new Target();
  private readonly input = new WalkInput();
  private readonly command: WalkCommand;
  private readonly devices: WalkDevices;
  private readonly view: WalkView;
  private readonly overtakers: Overtakers;
  private readonly platform: Platform;
  private readonly shore: Shore;
  private readonly presenter: Presenter;
  private readonly placement: Placement;
  private readonly triggers: TriggerSensor;
  private readonly animation: WalkerAnimation;
  private readonly possession: Possession;
  /** She was put somewhere that may have no room. Solids are only up to date later in the frame. */
  private unchecked = true;
  /** It has had a frame, and one in which it had the entity. */
  private begun = false;
  private started = false;
  /** It had the entity as the frame began. One that gets it later in the frame waits for the next. */
  private active = false;

  constructor(private readonly host: Host<WalkerSettings>) {
    const { entity } = host;
    const { settings } = host.attributes;
    const solids = solidsFor(host);
    const mover = new Mover(solids);
    mover.filter.ignores = ({ owner }) => isWithin(owner, entity);
    const walker = (this.walker = new Walker(settings, this.input, this.subject.frame, mover, solids));
    walker.dt = FIXED_STEP;
    walker.ground.onMove = () => pushBodies(mover, settings.motion);
    this.command = (host.script as unknown as { command: WalkCommand }).command;
    this.command.jumpPressed = false;
    this.devices = new WalkDevices(host);
    this.view = new WalkView(host, walker);
    this.overtakers = new Overtakers(solids, mover);
    this.platform = new Platform(walker);
    this.shore = new Shore(walker, waterOf(host.app));
    this.presenter = new Presenter(walker, this.subject);
    this.placement = new Placement(entity, host.report);
    this.triggers = new TriggerSensor(host, mover);
    this.animation = new WalkerAnimation(host, walker, this.presenter);
    this.possession = new Possession(host, this);
    if (this.possession.held) this.takeOver(null);
    this.subject.onTwist = (turn) => this.twist(turn);

    keepKinematic(host);
    host.onEnd(() => this.active && this.possession.canYieldTo('diver') && this.animation.leave());
    host.each('input', (clock) => this.prepare(clock));
    host.each('solids', (clock) => this.active && this.ride(clock));
    host.each('characterStep', (clock) => this.active && this.step(clock));
    host.each('present', (clock) => this.active && this.present(clock));
    host.each('afterAnimation', (clock) => this.followAnimation(clock));
  }

  takeOver(handover: Handover | null): void {
    const { walker, presenter, placement, subject } = this;
    const { frame, mover } = walker;
    placement.read();
    walker.fit();
    walker.halt();
    walker.jump.forget();
    walker.yaw = frame.headingOf(placement.rotation);
    presenter.place(placement.position);
    this.unchecked = true;
    if (handover) {
      mover.position.copy(handover.position);
      walker.pace.copy(handover.velocity);
      walker.fit();
      findRoom(walker, walker.settings.height / 3);
      this.shore.arrive();
      if (!walker.grounded) walker.rise = handover.velocity.dot(frame.up);
      this.unchecked = false;
      presenter.remember();
      presenter.standUpFrom(placement.position, placement.rotation);
    }
    this.platform.release();
    presenter.present({ alpha: 1 });
    subject.velocity.copy(handover?.velocity ?? Vec3.ZERO);
  }

  private prepare(clock: Readonly<Clock>): void {
    const { host, input, command, walker, devices } = this;
    const settings = host.attributes.refresh();
    const pressed = command.jumpPressed;
    command.jumpPressed = false;
    if (!this.begun) this.settleStart();
    this.begun = true;
    this.active = this.possession.held;
    this.animation.prepare(clock);
    if (!this.active) return;
    walker.fit();
    // Until the first frame, the game may still be changing her height.
    if (!this.started && this.unchecked) this.presenter.place(this.placement.position);
    this.adoptPose();
    this.started = true;

    if (command.active) command.read(input, host.report);
    else devices.read(settings.controls, input);
    if (pressed || (!command.active && devices.jumpPressed)) walker.jump.press();
    this.view.aim();
  }

  private ride(clock: Readonly<Clock>): void {
    const { walker, platform } = this;
    const carried = platform.ride(clock);
    if (carried) this.presenter.carry(platform);
    // Steps run a little ahead of the frame, and must meet moving solids where they will be by then.
    // What she rides is the exception: it has carried her to where it is now.
    walker.mover.filter.ahead = carried ? 0 : (1 - clock.alpha) * FIXED_STEP;
  }

  private step(clock: Readonly<Clock>): void {
    const { walker, presenter, subject } = this;
    if (this.unchecked || walker.mover.buried) this.makeRoom();
    else if (clock.stepIndex === 0) this.overtakers.giveWay(clock);
    const stood = walker.grounded;
    presenter.remember();
    from.copy(walker.mover.position);
    this.view.keepUp();
    walker.step();
    presenter.afterStep();
    if (walker.grounded || walker.jumped || walker.flying) subject.ledge = false;
    else if (stood) this.fallOff();
    this.triggers.step(from);
    if (walker.jumped) this.announce('jump');
    if (walker.impact === 0) return;
    this.animation.land(clock);
    this.announce('land', walker.impact);
  }

  private present(clock: Readonly<Clock>): void {
    const { animation, walker } = this;
    // A listener for one of her events may have moved her during the steps.
    if (clock.steps > 0) this.adoptPose();
    if (this.unchecked) this.makeRoom();
    this.presenter.advance(clock);
    this.show(clock);
    if (this.shore.isDeep() && this.presenter.prone === 0 && this.possession.canYieldTo('diver'))
      return this.swim();
    animation.announce(clock);
    const { footfall } = animation.stride;
    if (footfall) this.host.fire('step', footfall, walker.ground.footing.solid?.owner);
  }

  private followAnimation(clock: Readonly<Clock>): void {
    const { animation, walker, subject } = this;
    // A clip that travels may still be fading out, after a diver has taken over.
    if (!this.active) return void animation.rootMotion.extract(clock);
    // A listener for a step, or for an anim event, may have moved her.
    this.adoptPose();
    const stood = walker.grounded;
    from.copy(walker.mover.position);
    if (animation.drive(clock) && !this.unchecked) {
      this.presenter.carry(animation);
      this.show(clock);
      this.triggers.step(from);
      if (stood && !walker.grounded) this.fallOff();
    }
    if (walker.settings.rootMotion.debug) animation.rootMotion.draw(subject.velocity);
  }

  private show(clock: Readonly<Clock>): void {
    const { subject, presenter, platform } = this;
    presenter.present(clock);
    platform.note();
    this.walker.measure(subject.velocity).add(platform.velocity);
    this.placement.write(subject.position, presenter.rotation);
  }

  /** Of two controllers that start together, the place decides which has her, and not their order. */
  private settleStart(): void {
    const { possession, walker } = this;
    if (!possession.contested) return;
    if (!possession.held) {
      possession.claim();
      this.takeOver(null);
    }
    walker.fit();
    this.adoptPose();
    if (this.shore.isDeep() && possession.canYieldTo('diver')) {
      this.animation.leave();
      possession.yield({ position: this.placement.position, velocity: Vec3.ZERO });
    }
  }

  private swim(): void {
    const { walker, subject, shore } = this;
    shore.poseForDive();
    this.placement.write(shore.position, shore.rotation);
    this.active = walker.grounded = walker.flying = false;
    this.animation.leave();
    this.possession.yield({ position: shore.position, velocity: subject.velocity });
    subject.velocity.set(0, 0, 0);
  }

  /** Up has changed. Her heading is taken in the frame, so she has turned with it. */
  private twist(turn: Quat): void {
    const { walker, placement } = this;
    turn.transformVector(walker.pace, walker.pace);
    walker.fit();
    if (!this.active) return;
    this.view.aim();
    if (!this.unchecked) return;
    walker.yaw = walker.frame.headingOf(placement.rotation);
    this.presenter.place(placement.position);
  }

  private fallOff(): void {
    this.subject.ledge = true;
    this.announce('fall');
  }

  private announce(event: string, value?: number): void {
    this.animation.parameters.trigger(event);
    this.host.fire(event, value);
  }

  private adoptPose(): void {
    const { placement, walker, presenter } = this;
    if (!placement.read()) return;
    const { jumped } = placement;
    const turned = placement.turned
      ? angleBetween(this.subject.yaw, walker.frame.headingOf(placement.rotation))
      : 0;
    walker.yaw += turned;
    this.subject.yaw += turned;
    if (!placement.moved || (placement.drifted && this.started)) {
      walker.mover.position.add(placement.shift);
      walker.ground.footing.point.add(placement.shift);
      if (placement.carried) this.platform.release();
      return presenter.carry({ shift: placement.shift, turned });
    }
    this.platform.release();
    if (jumped) walker.halt();
    if (this.started && jumped) this.subject.teleports++;
    this.unchecked = true;
    presenter.place(placement.position);
  }

  private makeRoom(): void {
    const { walker } = this;
    this.unchecked = false;
    const distance = findRoom(walker);
    this.presenter.remember();
    // With her feet on a slope her capsule is a little way into it, which is no mistake.
    if (distance < walker.settings.radius / 2) return;
    this.subject.teleports++;
    this.host.report(
      'position',
      'is inside a solid, so the walker is moved to the nearest place with room',
      'Place the entity, which is at the feet, on or above the floor',
      'surroundings',
    );
  }
}
