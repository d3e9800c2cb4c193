import { Vec3 } from 'playcanvas';
import type { CollisionWorld } from '../collision/collision-world.ts';
import type { ForceField } from '../core/records/forces.ts';
import type { Water } from '../core/records/water.ts';
import type { SchoolSettings } from './attributes.ts';
import type { Avoidance } from './flocks/avoidance.ts';
import { Boids } from './flocks/boids.ts';
import { Currents } from './flocks/currents.ts';
import { Route } from './flocks/route.ts';
import type { Tank } from './flocks/tank.ts';
import { tune } from './flocks/tuning.ts';
import type { FishWorld } from './flocks/world.ts';
import type { FishBatch } from './gpu/fish-batch.ts';
import { Fish, Flock, School } from './layout.ts';
import { TRAVEL_PACE } from './rules.ts';
import type { Simulation } from './simulation.ts';

const heading = new Vec3();
const place = new Vec3();
const other = new Vec3();

/** A school in the WebAssembly kernel, which its world steps together with all the others. */
export class CpuSimulation implements Simulation {
  readonly onGpu = false;
  readonly boids: Boids;
  readonly avoidance: Avoidance;
  private readonly route: Route;
  private readonly currents: Currents;

  constructor(world: FishWorld, tank: Tank) {
    const boids = (this.boids = new Boids(world, tank));
    this.avoidance = boids.avoidance;
    this.route = new Route(boids);
    this.currents = new Currents(boids);
  }

  configure(settings: SchoolSettings, water: Water): void {
    this.boids.configure(settings, water);
  }

  place(): void {
    this.boids.place();
  }

  carry(by: Readonly<Vec3>): void {
    this.boids.carry(by);
  }

  survey(solids: CollisionWorld): void {
    this.avoidance.survey(solids);
  }

  setClipRate(rate: number): void {
    const { boids } = this;
    if (rate === boids.clipRate) return;
    boids.clipRate = rate;
    if (boids.settings) tune(boids, boids.settings, false);
  }

  beforeStep(settings: SchoolSettings, water: Water, field: ForceField | null): void {
    this.boids.keepToWater(water);
    this.currents.sample(water, field);
    this.route.step(settings);
  }

  afterStep(isRidden: (index: number) => boolean): void {
    this.avoidance.step(isRidden);
  }

  draw(batches: readonly FishBatch[]): void {
    const { boids } = this;
    const { world, record } = boids;
    const { integers } = world.heap;
    if (batches.length === 0) return;
    integers[record + School.HasFarModel] = batches.length - 1;
    world.kernel.present(record * 4);
    batches[0].draw(boids, School.Instances, integers[record + School.NearCount]);
    if (batches.length > 1) batches[1].draw(boids, School.FarInstances, integers[record + School.FarCount]);
  }

  isKnown(): boolean {
    return true;
  }

  listNear(point: Readonly<Vec3>, radius: number, out: number[]): void {
    const { boids } = this;
    for (let index = 0; index < boids.count; index++)
      if (boids.getPosition(index, place).sub(point).lengthSq() <= radius * radius) out.push(index);
  }

  async readAll(): Promise<void> {}

  constrain(index: number): void {
    this.avoidance.lookNow(index);
  }

  hold(index: number): void {
    if (this.avoidance.hasSolids) this.boids.set(index, Fish.Leeway, 0);
  }

  leadHome(index: number): boolean {
    const { boids } = this;
    const { stepSeconds } = boids.world;
    // The volume's wall would have pulled it in with one jump.
    boids.read(index, Fish.HeadingX, heading);
    boids.read(index, Fish.LastX, place).addScaled(heading, boids.get(index, Fish.Speed) * stepSeconds);
    place.addScaled(boids.readFlow(index, other), stepSeconds);
    if (place.distance(boids.read(index, Fish.X, other)) < 1e-3) return false;
    // Outside the volume it is spared the current, which could keep it from ever getting home.
    boids.put(index, place.addScaled(boids.readFlow(index, other), -stepSeconds));
    this.constrain(index);
    return true;
  }

  regroup(): void {
    const { boids } = this;
    const { world } = boids;
    for (let first = 0, end = 0; first < boids.count; first = end) {
      const flock = boids.getFlock(first);
      place.copy(heading.set(0, 0, 0));
      for (; end < boids.count && boids.getFlock(end) === flock; end++) {
        place.add(boids.read(end, Fish.X, other));
        heading.add(boids.read(end, Fish.HeadingX, other));
      }
      world.writeVector(boids.flockAt(flock) + Flock.X, place.divScalar(end - first));
      world.writeVector(boids.flockAt(flock) + Flock.CourseX, heading.mulScalar(TRAVEL_PACE / (end - first)));
    }
    world.kernel.enclose(boids.record * 4);
  }

  destroy(): void {
    this.boids.destroy();
  }
}
