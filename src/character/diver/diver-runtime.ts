import { Quat, Vec3, type Entity } from 'playcanvas';
import { isDestroyed, isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { creaturesOf } from '../../core/records/creatures.ts';
import { waterOf } from '../../core/records/water.ts';
import { FIXED_STEP, type Clock } from '../../core/scheduler.ts';
import { wrapAngle } from '../../math/scalar.ts';
import { FallbackBody } from '../body/body-entity.ts';
import { DRAWN_RADIUS } from '../body/skeleton.ts';
import { CharacterRuntime } from '../character-runtime.ts';
import { Possession, type Controller, type Handover } from '../entity/possession.ts';
import type { DiverSettings } from './attributes.ts';
import { DiverCameraDelegate } from './camera-delegate.ts';
import { SwimDevices } from './devices.ts';
import { Diver } from './diver.ts';
import { setAnimParameters } from './entity/anim-parameters.ts';
import { BoneCurve } from './entity/bone-curve.ts';
import { PlayArea } from './entity/play-area.ts';
import { watchTaggedCreatures } from './entity/tagged-creatures.ts';
import { feelForces } from './forces.ts';
import { copyInput, type SwimInput } from './input.ts';
import { SwimPose } from './pose/swim-pose.ts';
import { DiverPresenter } from './presenter.ts';
import { checkStart, EMBEDDED, isLost, rescueFromSolid, returnToWater } from './rescue.ts';

const from = new Vec3();

/** Runs a `Diver` on an entity. */
export class DiverRuntime extends CharacterRuntime<DiverSettings, SwimInput> implements Controller {
  readonly kind = 'diver';
  readonly diver: Diver;
  readonly delegate: DiverCameraDelegate;
  private readonly presenter: DiverPresenter;
  private readonly devices = new SwimDevices(this.host);
  private readonly playArea = new PlayArea(this.host);
  private readonly fallbackBody = new FallbackBody(this.host);
  private readonly pose = new SwimPose();
  private readonly curve = new BoneCurve(this.host);
  readonly possession: Possession;
  /** How far through its last step the last frame was drawn. */
  private alpha = 1;
  /** The diver was put far from where it was, so it may be wholly inside a mesh. */
  private teleported = true;
  private startChecked = false;
  private hasModel = false;

  constructor(host: Host<DiverSettings>) {
    super(host);
    const { app } = host;
    const { settings } = host.attributes;
    const { mover, target } = this;
    watchTaggedCreatures(host);
    const world = { water: waterOf(app), creatures: creaturesOf(app), playArea: [] };
    const diver = (this.diver = new Diver(settings, target.frame, this.member, world));
    mover.radius = settings.radius;
    const { ignores } = mover.filter;
    mover.filter.ignores = (solid) =>
      ignores?.(solid) === true || isWithin(solid.owner, diver.mountColliders);
    this.delegate = new DiverCameraDelegate(diver);
    this.presenter = new DiverPresenter(diver, target);
    target.onTwist = (turn) => this.twist(turn);
    this.adoptPose();
    this.presenter.present(1);

    const possession = (this.possession = new Possession(host, this));
    host.each('input', () => this.prepare());
    host.each('solids', () => possession.held && this.followMoves());
    host.each('characterStep', (clock) => possession.held && !this.target.waits && this.step(clock));
    host.each('present', (clock) => possession.held && this.present(clock));
    host.each('afterAnimation', (clock) => possession.held && this.curve.apply(diver, this.hasModel, clock));
    host.each('targets', () => possession.held && this.followLateShift());
    host.onEnd(() => this.letGo());
  }

  /** The last step ran ahead of the frame. On release, its steering is given back but its corrections stay. */
  get predictedYaw(): number {
    return wrapAngle(this.presenter.aim.yaw + this.diver.correctionYaw * (1 - this.alpha));
  }

  letGo(): void {
    if (this.diver.mode === 'riding') this.diver.enter('swimming');
    this.fireEvents();
  }

  takeOver(handover: Handover | null): void {
    const { diver, mover, transform, presenter } = this;
    transform.read();
    mover.position.copy(handover?.position ?? transform.position);
    mover.velocity.copy(handover?.velocity ?? Vec3.ZERO);
    diver.enter('swimming');
    diver.face(transform.rotation);
    diver.presses.clear();
    this.scripted.clearPresses();
    this.mayOverlap = this.startChecked = true;
    presenter.remember();
    presenter.present(1);
  }

  takeImpulse(velocity: Readonly<Vec3>): void {
    this.adoptPose();
    this.diver.addImpulse(velocity);
    this.fireEvents();
  }

  private prepare(): void {
    const settings = this.host.attributes.refresh();
    this.member.blocks = this.possession.held && settings.blocksCharacters;
    if (!this.possession.held) return;
    this.mover.radius = settings.radius;
    this.diver.world.playArea = this.playArea.shapesOf(settings.playArea);
    this.adoptPose();
    this.started = true;
    this.readInput();
    this.diver.tellCrowd();
  }

  private readInput(): void {
    const { scripted } = this;
    const { input, presses, timed, settings } = this.diver;
    const { boost, flip, grab } = input;
    if (scripted.active) copyInput(scripted.read(this.host.report), input);
    else this.devices.read(settings.controls, input);
    presses.boost ||= scripted.wasPressed('boost') || (input.boost && !boost);
    presses.flip ||= scripted.wasPressed('flip') || (input.flip && !flip);
    presses.grab ||= scripted.wasPressed('grab') || (input.grab && !grab);
    scripted.clearPresses();
    timed.note(input, this.alpha);
  }

  private followMoves(): void {
    this.followOriginShift();
    this.followNudge();
  }

  private twist(turn: Quat): void {
    this.presenter.carry(Vec3.ZERO, turn);
    this.followOriginShift();
    this.diver.twist();
  }

  private step(clock: Readonly<Clock>): void {
    const { diver, mover, presenter } = this;
    const { report } = this.host;
    // Steps run a little ahead of the frame, and must meet moving solids where they will be by then.
    mover.filter.ahead = (1 - clock.alpha) * FIXED_STEP;
    if (isLost(diver)) {
      returnToWater(diver, report);
      this.target.teleports++;
      this.mayOverlap = true;
    }
    this.beforeStep(clock);
    if (diver.mount?.gone && isDestroyed(diver.mount.owner as Entity))
      report('mount', 'was destroyed in mid-ride, so the diver lets go', 'Call letGo() before destroying it');
    presenter.remember();
    diver.step(FIXED_STEP);
    diver.tellCrowd();
    // Coming down on its feet is a landing.
    this.afterMove(diver.settings.mass, diver.mode !== 'walking');
    if (this.forces.field) feelForces(diver, this.forces.field, this.host.entity, this.target);
    presenter.watchForStunts();
    this.triggers.endMove();
    this.fireEvents();
    this.announceImpact();
  }

  private present(clock: Readonly<Clock>): void {
    const { diver, target, presenter } = this;
    this.beforePresent(clock);
    this.alpha = clock.alpha;
    presenter.present(clock.alpha);
    this.draw(presenter.rotation);
    if (this.possession.canYieldTo('walker') && this.isAshore()) return this.yieldToWalker();
    setAnimParameters(this.parameters, diver, true);
    const body = this.fallbackBody.update();
    this.hasModel = !body;
    if (!body) return;
    this.pose.update(diver, clock.dt);
    body.show(this.pose, target.radius / DRAWN_RADIUS);
  }

  private fireEvents(): void {
    const { events } = this.diver;
    for (let event = events.shift(); event; event = events.shift()) {
      this.parameters.find();
      this.fire(...event);
    }
  }

  /** The diver stands with its chest out of the water, or is in the air with no water below. */
  private isAshore(): boolean {
    const { mode, water, world } = this.diver;
    if (world.water.bodies.length === 0) return true;
    return mode === 'walking' ? water.depth < 0 : mode === 'airborne' && !water.body;
  }

  private yieldToWalker(): void {
    this.letGo();
    setAnimParameters(this.parameters, this.diver, false);
    this.curve.restore();
    this.fallbackBody.remove();
    this.possession.yield(this.target);
  }

  protected adoptPose(): void {
    const { transform, diver, mover } = this;
    const change = transform.read();
    if (!change) return;
    const queued = this.queueMove(change);
    const teleported = change.teleported && !queued;
    if (queued && (change.carried || !change.turned)) return this.presenter.carry(Vec3.ZERO, change.turn);
    if (change.moved && !queued) mover.position.copy(transform.position);
    if (change.turned) {
      diver.face(transform.rotation);
      this.alpha = 1;
    }
    this.teleported ||= teleported;
    if (teleported) {
      diver.enter('swimming');
      mover.velocity.set(0, 0, 0);
    }
    if (this.started && (teleported || change.spun)) this.target.teleports++;
    this.mayOverlap ||= !queued;
    this.presenter.remember();
  }

  protected shiftOrigin(by: Readonly<Vec3>): void {
    this.diver.shiftOrigin(by);
    this.presenter.carry(by, Quat.IDENTITY);
  }

  protected sweep(by: Readonly<Vec3>, carried: boolean): void {
    const { mover } = this;
    from.copy(mover.position);
    mover.filter.ahead = 0;
    mover.slide(by, carried ? mover.staticFilter : mover.filter);
    this.presenter.carry(from.sub2(mover.position, from), Quat.IDENTITY);
  }

  protected redraw(): void {
    this.presenter.present(this.alpha);
    this.draw(this.presenter.rotation);
  }

  protected depenetrate(): void {
    const { diver } = this;
    const { report } = this.host;
    const moved = rescueFromSolid(diver, this.teleported, report);
    this.mayOverlap = this.teleported = false;
    diver.sampleWater();
    if (moved > 0) this.presenter.remember();
    if (moved >= EMBEDDED * diver.mover.radius) this.target.teleports++;
    if (!this.startChecked && !this.possession.canYieldTo('walker')) checkStart(diver, report);
    this.startChecked = true;
  }
}
