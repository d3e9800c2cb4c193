import { Vec3, type Entity } from 'playcanvas';
import { SwimPose } from './pose/swim-pose.ts';
import { DiverCamera } from './camera-delegate.ts';
import { Diver } from './diver.ts';
import { Presenter } from './presenter.ts';
import type { DiverSettings } from './attributes.ts';
import { Overtakers } from '../mover/fast-solids.ts';
import { wrapAngle } from '../../math/scalar.ts';
import { Target } from '../../core/records/target.ts';
import { watchTaggedCreatures } from './entity/tagged-creatures.ts';
import { isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { FIXED_STEP, type Clock } from '../../core/scheduler.ts';
import { solidsFor } from '../../collision/scene/scene-solids.ts';
import { BoneCurve } from './entity/bone-curve.ts';
import { DiverControls } from './diver-controls.ts';
import { DiverRescue } from './rescue.ts';
import { DiverSignals } from './entity/anim-parameters.ts';
import { keepKinematic } from '../entity/kinematic.ts';
import { Placement } from '../entity/transform-sync.ts';
import { PlayArea } from './entity/play-area.ts';
import { Possession, type Controller, type Handover } from '../entity/possession.ts';
import { pushBodies } from '../entity/rigidbodies.ts';
import { StandIn } from '../entity/stand-in.ts';
import { TriggerSensor } from '../entity/trigger-sensor.ts';
import { waterOf } from '../../core/records/water.ts';
import { creaturesOf } from '../../core/records/creatures.ts';

const from = new Vec3();

/** Runs a `Diver` on an entity. */
export class DiverRuntime implements Controller {
  readonly kind = 'diver';
  readonly diver: Diver;
  readonly subject = new Target();
  readonly delegate: DiverCamera;
  private readonly controls: DiverControls;
  private readonly overtakers: Overtakers;
  private readonly presenter: Presenter;
  private readonly placement: Placement;
  private readonly playArea: PlayArea;
  private readonly rescue: DiverRescue;
  private readonly triggers: TriggerSensor;
  private readonly signals: DiverSignals;
  private readonly standIn: StandIn<DiverSettings>;
  private readonly pose = new SwimPose();
  private readonly curve: BoneCurve;
  private readonly possession: Possession;
  /** She was put somewhere that may have no room. Solids are only up to date later in the frame. */
  private unchecked = true;
  /** It was no mere nudge, so she may be wholly inside a mesh. */
  private farFromLast = true;
  private started = false;
  private startChecked = false;
  private hasModel = false;

  constructor(private readonly host: Host<DiverSettings>) {
    const { app, entity } = host;
    const { settings } = host.attributes;
    const solids = solidsFor(host);
    watchTaggedCreatures(host);
    this.controls = new DiverControls(host);
    const world = { solids, water: waterOf(app), creatures: creaturesOf(app), playArea: [] };
    const diver = (this.diver = new Diver(settings, this.controls.input, this.subject.frame, world));
    const { mover } = diver;
    mover.radius = settings.radius;
    mover.filter.ignores = ({ owner }) =>
      isWithin(owner, entity) || isWithin(owner, diver.modes.riding.ignored);
    this.delegate = new DiverCamera(diver);
    this.overtakers = new Overtakers(solids, mover);
    this.presenter = new Presenter(diver, this.subject);
    this.placement = new Placement(entity, host.report);
    this.playArea = new PlayArea(host);
    this.rescue = new DiverRescue(diver, host.report);
    this.triggers = new TriggerSensor(host, mover);
    this.signals = new DiverSignals(host, diver);
    this.standIn = new StandIn(host);
    this.curve = new BoneCurve(host);
    this.adoptPose();
    this.presenter.present({ alpha: 1 });

    keepKinematic(host);
    this.possession = new Possession(host, this);
    host.each('input', () => this.prepare());
    host.each('characterStep', (clock) => this.step(clock));
    host.each('present', (clock) => this.present(clock));
    host.each('afterAnimation', (clock) => {
      if (this.possession.held) this.curve.apply(diver, clock, this.hasModel);
    });
    host.onEnd(() => this.letGo());
  }

  /** The last step ran ahead of the frame. On release, its steering is given back but its corrections stay. */
  get predictedYaw(): number {
    return wrapAngle(this.presenter.aim.yaw + this.diver.nudge * (1 - this.controls.alpha));
  }

  letGo(): void {
    this.diver.modes.riding.letGo(this.diver);
    this.signals.fireEvents();
  }

  takeOver(handover: Handover | null): void {
    const { diver, placement, presenter } = this;
    placement.read();
    diver.mover.position.copy(handover?.position ?? placement.position);
    diver.mover.velocity.copy(handover?.velocity ?? Vec3.ZERO);
    diver.enter(diver.modes.swimming);
    diver.face(placement.rotation);
    diver.presses.clear();
    this.controls.forget();
    this.unchecked = this.startChecked = true;
    presenter.remember();
    presenter.present({ alpha: 1 });
  }

  private prepare(): void {
    const { diver } = this;
    const settings = this.host.attributes.refresh();
    if (!this.possession.held) return;
    diver.mover.radius = settings.radius;
    diver.world.playArea = this.playArea.shapesOf(settings.playArea as Entity | null);
    this.adoptPose();
    this.started = true;
    this.controls.read(diver);
  }

  private step(clock: Readonly<Clock>): void {
    const { diver, presenter, rescue } = this;
    const { mover } = diver;
    if (!this.possession.held) return;
    // Steps run a little ahead of the frame, and must meet moving solids where they will be by then.
    mover.filter.ahead = (1 - clock.alpha) * FIXED_STEP;
    if (rescue.fromFall()) {
      this.subject.teleports++;
      this.unchecked = true;
    }
    if (this.unchecked || mover.buried) this.makeRoom();
    else if (clock.stepIndex === 0) this.overtakers.giveWay(clock);
    rescue.checkMount();
    presenter.remember();
    from.copy(mover.position);
    diver.step(FIXED_STEP);
    pushBodies(mover, diver.settings);
    presenter.watchForStunts();
    this.triggers.step(from);
    this.signals.fireEvents();
  }

  private present(clock: Readonly<Clock>): void {
    if (!this.possession.held) return;
    // A listener for one of her events may have moved her during the steps.
    if (clock.steps > 0) this.adoptPose();
    if (this.unchecked) this.makeRoom();
    this.controls.alpha = clock.alpha;
    this.presenter.present(clock);
    this.placement.write(this.subject.position, this.presenter.rotation);
    if (this.possession.canYieldTo('walker') && this.isAshore()) return this.yieldToWalker();
    this.signals.setParameters(true);
    const body = this.standIn.update();
    this.hasModel = !body;
    if (!body) return;
    this.pose.update(this.diver, clock);
    body.show(this.pose, this.subject);
  }

  /** She stands with her chest out of the water, or is in the air with no water under her. */
  private isAshore(): boolean {
    const { mode, modes, water, world } = this.diver;
    if (world.water.bodies.length === 0) return true;
    return mode === modes.walking ? water.depth < 0 : mode === modes.airborne && !water.body;
  }

  private yieldToWalker(): void {
    this.letGo();
    this.signals.setParameters(false);
    this.curve.restore();
    this.standIn.dismiss();
    this.possession.yield(this.subject);
  }

  private adoptPose(): void {
    const { placement, diver } = this;
    if (!placement.read()) return;
    const { mover, modes } = diver;
    const { jumped } = placement;
    const steered = placement.turned && !placement.carried;
    if (placement.drifted && !steered && this.started) return this.presenter.carry(placement);
    if (placement.moved) mover.position.copy(placement.position);
    if (placement.turned) {
      diver.face(placement.rotation);
      this.controls.alpha = 1;
    }
    this.farFromLast ||= jumped;
    if (jumped) {
      modes.riding.letGo(diver);
      diver.enter(modes.swimming);
      mover.velocity.set(0, 0, 0);
    }
    if (this.started && (jumped || placement.spun)) this.subject.teleports++;
    this.unchecked = true;
    this.presenter.remember();
  }

  private makeRoom(): void {
    const { diver, rescue } = this;
    const moved = rescue.fromRock(this.farFromLast);
    this.unchecked = this.farFromLast = false;
    diver.feelWater();
    if (moved > 0) this.presenter.remember();
    if (moved >= 1.1 * diver.mover.radius) this.subject.teleports++;
    if (!this.startChecked && !this.possession.canYieldTo('walker')) rescue.checkStart();
    this.startChecked = true;
  }
}
