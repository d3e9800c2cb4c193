import { Vec3, type AppBase, type EventHandle } from 'playcanvas';
import type { CollisionWorld } from '../../../collision/collision-world.ts';
import { isContextLost } from '../../../core/engine-internals.ts';
import { charactersOf } from '../../../core/records/characters.ts';
import { CreatureSearch } from '../../../core/records/creatures.ts';
import type { ForceField } from '../../../core/records/forces.ts';
import type { Target } from '../../../core/records/target.ts';
import type { Water } from '../../../core/records/water.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../../../core/scheduler.ts';
import { clamp } from '../../../math/scalar.ts';
import type { SchoolSettings } from '../../attributes.ts';
import type { Avoidance } from '../../flocks/avoidance.ts';
import { Boids } from '../../flocks/boids.ts';
import { Currents } from '../../flocks/currents.ts';
import type { Tank } from '../../flocks/tank.ts';
import { flockRadius, spacingOf, tune } from '../../flocks/tuning.ts';
import { Current, Fish, School } from '../../layout.ts';
import { BIRD_GIRTH, GIRTH, RANGE } from '../../rules.ts';
import type { Simulation } from '../../simulation.ts';
import { isBird } from '../../species.ts';
import type { FishSystem } from '../../system-runtime.ts';
import type { FishBatch } from '../fish-batch.ts';
import { DrawLists } from './draw-lists.ts';
import { FlowGrid } from './flow-grid.ts';
import { GpuBoids } from './gpu-boids.ts';
import { Guidance } from './guidance.ts';
import { ComputeKernel } from './kernel.ts';
import { FRAME, State } from './records.ts';
import { SolidTable } from './solid-table.ts';
import { Workshop } from './workshop.ts';

/** Fish times steps that a frame runs one by one. Past it one long step stands for several, so a slow frame cannot snowball. */
const CATCH_UP_BUDGET = 500_000;
const LONGEST_SPAN = 3;
/** Metres from a character within which fish that can be ridden are known, ready for a grab. */
const GRAB_RANGE = 4;
const { at } = FRAME;

const min = new Vec3();
const max = new Vec3();
const point = new Vec3();
const search = new CreatureSearch();

/** A school in compute shaders. Nothing that it does on the CPU in a frame depends on how many fish there are. */
export class GpuSimulation implements Simulation {
  readonly onGpu = true;
  readonly boids: GpuBoids;
  readonly avoidance: Avoidance;
  /** A school of the CPU kernel with no fish. It keeps the record that both kernels read, and finds the open water. */
  private readonly blueprint: Boids;
  private readonly workshop: Workshop;
  private readonly kernel: ComputeKernel;
  private readonly solids: SolidTable;
  private readonly currents: Currents;
  private readonly flows: FlowGrid;
  private readonly guidance: Guidance;
  private readonly lists: DrawLists;
  private readonly clock: Readonly<Clock>;
  private readonly events: EventHandle[];
  private batches: readonly FishBatch[] = [];
  /** Steps that the GPU has yet to take, and how many its last one stood for. */
  private owed = 0;
  private span = 1;
  private wasLost = false;
  /** What the fish were last configured by. The settings themselves change in place. */
  private seed = NaN;
  private health = 1;

  constructor(
    private readonly app: AppBase,
    private readonly system: FishSystem,
    tank: Tank,
  ) {
    const blueprint = (this.blueprint = new Boids(system.world, tank));
    const workshop = (this.workshop = new Workshop(app.graphicsDevice));
    const { frame } = (this.kernel = new ComputeKernel(workshop, blueprint));
    this.avoidance = blueprint.avoidance;
    this.boids = new GpuBoids(workshop, blueprint);
    this.solids = new SolidTable(workshop, frame);
    this.currents = new Currents(blueprint);
    this.flows = new FlowGrid(workshop, frame, this.currents);
    this.guidance = new Guidance(workshop, frame, blueprint);
    this.lists = new DrawLists(workshop);
    this.clock = schedulerOf(app).clock;
    this.events = [
      app.on('prerender', () => this.cull()),
      app.graphicsDevice.on('devicelost', () => (this.wasLost = true)),
    ];
    this.boids.encloseTank();
  }

  /** The device went, and the fish with it. */
  get isLost(): boolean {
    return this.wasLost || isContextLost(this.app.graphicsDevice);
  }

  /** It cannot go on, and the school must move to the CPU. */
  get hasFailed(): boolean {
    return this.isLost || this.solids.overflowed;
  }

  configure(settings: SchoolSettings, water: Water): void {
    const { boids, blueprint, kernel } = this;
    const { floats, integers } = kernel.frame;
    this.sendEdits();
    const isSame = settings.seed === this.seed && blueprint.flies === isBird(settings.species);
    blueprint.configure({ ...settings, count: 0 }, water);
    const count = this.avoidance.buried ? 0 : settings.count;
    const kept = isSame ? Math.min(count, boids.count) : 0;
    const flockSize = clamp(settings.maxFlockSize, 1, 2 ** 30);
    const keptFlocks = Math.min(Math.ceil(kept / flockSize), flockSize === boids.flockSize ? Infinity : 1);
    if (kept === 0) boids.generation++;
    boids.settings = settings;
    boids.count = count;
    boids.flockSize = flockSize;
    boids.mirror.reset(kept, settings.health);
    boids.reports.reset(count, kept);
    boids.encloseTank();
    this.tune(settings);

    // A duplicated entity would otherwise swim inside its original.
    if (kept === 0) integers[at.seed] = Math.imul(settings.seed, 0x9e3779b9) + this.countTwins() * 7919;
    floats[at.health] = settings.health;
    kernel.populate(count, flockSize, kept, keptFlocks);
    if (kept > 0 && settings.health !== this.health) kernel.overrule(Vec3.ZERO, true);
    this.seed = settings.seed;
    this.health = settings.health;
  }

  place(): void {
    this.blueprint.place();
  }

  carry(by: Readonly<Vec3>): void {
    if (this.isLost) return;
    this.blueprint.carry(by);
    this.boids.encloseTank();
    this.boids.mirror.carried.add(by);
    this.kernel.overrule(by, false);
    this.readBounds();
    this.solids.disturb(min, max, by.length());
  }

  survey(solids: CollisionWorld): void {
    if (this.isLost) return;
    const { world, record, tank } = this.blueprint;
    const range = world.heap.floats[record + School.Sight] * RANGE;
    this.avoidance.survey(solids);
    this.readBounds();
    min.min(point.sub2(tank.center, tank.worldExtents(point))).subScalar(range);
    max.max(point.add2(tank.center, tank.worldExtents(point))).addScalar(range);
    this.solids.survey(solids, min, max);
  }

  setClipRate(rate: number): void {
    this.blueprint.clipRate = rate;
    if (this.boids.settings) this.tune(this.boids.settings);
  }

  beforeStep(settings: SchoolSettings, water: Water, field: ForceField | null): void {
    if (this.isLost) return;
    const { world, record } = this.blueprint;
    this.boids.encloseTank();
    this.blueprint.keepToWater(water);
    this.currents.sample(water, field);
    this.readBounds();
    if (world.heap.integers[record + School.Current] === Current.Uneven) this.flows.sample(min, max, field);
    else this.flows.stop();
    this.guidance.followRoute(settings);
    if (settings.fishLength * (1 + settings.look.sizeVariety) >= settings.wildlife.rideLength)
      charactersOf(this.app).forEach(this.expectRider);
  }

  afterStep(): void {
    const { boids, kernel } = this;
    const { steps, stepIndex } = this.clock;
    const span = Math.min(Math.ceil((steps * boids.count) / CATCH_UP_BUDGET), LONGEST_SPAN);
    if (boids.count === 0 || this.isLost || (++this.owed < span && stepIndex + 1 < steps)) return;
    this.span = this.owed;
    this.owed = 0;
    kernel.frame.floats[at.dt] = this.span * FIXED_STEP;
    this.guidance.noticeStrangers(this.system.members);
    kernel.swim();
    boids.mirror.sendEdits();
    kernel.finishStep();
  }

  draw(batches: readonly FishBatch[]): void {
    this.batches = batches;
    if (this.isLost) return;
    this.sendEdits();
    this.boids.reports.advance();
  }

  isKnown(index: number): boolean {
    return this.boids.isKnown(index);
  }

  listNear(point: Readonly<Vec3>, radius: number, out: number[]): void {
    this.boids.listNear(point, radius, out);
  }

  async readAll(): Promise<void> {
    if (this.isLost) return;
    this.sendEdits();
    await this.boids.reports.readAll();
  }

  constrain(index: number): void {
    this.boids.setState(index, State.Swimming);
  }

  hold(index: number): void {
    this.boids.setState(index, State.Ridden);
  }

  leadHome(index: number): boolean {
    const { boids } = this;
    boids.setState(index, State.Stray);
    boids.enclose(boids.read(index, Fish.X, point));
    return !boids.holds(point);
  }

  regroup(): void {
    const { count, flockSize } = this.boids;
    this.sendEdits();
    this.kernel.populate(count, flockSize, count, 0);
  }

  destroy(): void {
    // Whoever still holds its fish, such as a rider or a predator, finds none.
    this.boids.count = 0;
    this.boids.reports.reset(0, 0);
    for (const event of this.events) event.off();
    this.lists.destroy();
    this.workshop.destroy();
    this.blueprint.destroy();
  }

  private tune(settings: SchoolSettings): void {
    const { blueprint } = this;
    const { count, flockSize } = this.boids;
    const { floats } = this.kernel.frame;
    // Only while it is tuned does the blueprint stand for the whole school.
    blueprint.count = count;
    tune(blueprint, settings, false);
    const spacing = spacingOf(blueprint, settings);
    blueprint.count = 0;
    const depth = 2 * blueprint.tank.innerRadius();
    floats[at.flockRadius] = flockRadius(flockSize, spacing, depth);
    floats[at.lastFlockRadius] = flockRadius(count % flockSize || flockSize, spacing, depth);
    floats[at.girth] = settings.fishLength * (blueprint.flies ? BIRD_GIRTH : GIRTH);
  }

  private countTwins(): number {
    const { tank } = this.blueprint;
    const others = this.system.members.map(({ wildlife }) => wildlife.simulation).filter((it) => it !== this);
    return others.filter(
      ({ onGpu, boids }) => onGpu && boids.count > 0 && boids.tank.center.equals(tank.center),
    ).length;
  }

  private readonly expectRider = ({ position }: Target): void => {
    search.point.copy(position);
    search.distance = GRAB_RANGE + (this.boids.settings?.fishLength ?? 0);
    this.boids.expect(search);
  };

  private readBounds(): void {
    const { world, record } = this.blueprint;
    min.fromArray(world.heap.floats, record + School.MinX);
    max.fromArray(world.heap.floats, record + School.MaxX);
  }

  private sendEdits(): void {
    if (this.boids.mirror.sendEdits()) this.workshop.submit();
  }

  private cull(): void {
    const { batches, boids, kernel, span } = this;
    const { floats, integers } = kernel.frame;
    if (batches.length === 0 || this.isLost) return;
    if (boids.count === 0) return batches.forEach((it) => it.show(0));
    floats[at.alpha] = (span - 1 + this.clock.alpha) / span;
    integers[at.listCount] = batches.length;
    integers[at.castsShadows] = Number(boids.settings?.look.castShadows);
    kernel.upload();
    this.lists.draw(batches, boids.count);
  }
}
