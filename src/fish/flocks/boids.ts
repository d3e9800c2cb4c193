import { Vec3 } from 'playcanvas';
import { Fish, Flock, School } from '../layout.ts';
import { MAX_COUNT, type SchoolSettings } from '../attributes.ts';
import { spawnFish, spawnFlock } from './spawn.ts';
import { flockRadius, spacingOf, tune, tuneCeiling } from './tuning.ts';
import { Avoidance } from './avoidance.ts';
import { BoidArrays } from './boid-arrays.ts';
import { WaterSample } from '../../core/records/water-body.ts';
import type { Water } from '../../core/records/water.ts';

const TWIN_OFFSET = 1_000_003;

const sample = new WaterSample();
const extents = new Vec3();

/** One school's boids: as many as its settings ask for, in the open water of its tank. */
export class Boids extends BoidArrays {
  readonly avoidance = new Avoidance(this);
  private seed = 0;
  private health = 1;

  /** Takes new settings, or a new size of tank. The fish that remain swim on from where they are. */
  configure(settings: SchoolSettings): void {
    this.settings = settings;
    const wanted = settings.count > MAX_COUNT ? this.count : settings.count;
    // The search for room needs to know how large the fish are.
    tune(this, settings, false);
    const count = this.avoidance.findRoom() ? wanted : 0;
    const kept = settings.seed === this.seed ? Math.min(count, this.count) : 0;
    const flockSize = Math.min(settings.maxFlockSize, MAX_COUNT);
    const keptFlocks = Math.min(Math.ceil(kept / flockSize), flockSize === this.flockSize ? Infinity : 1);
    this.reserve(count, Math.ceil(count / flockSize), kept, keptFlocks);
    Object.assign(this, { count, flockSize, seed: settings.seed });
    this.place();
    tune(this, settings, kept === 0);
    this.world.heap.integers[this.record + School.Count] = count;
    this.world.heap.integers[this.record + School.FlockCount] = Math.ceil(count / flockSize);

    if (kept === 0) {
      this.randomSeed = settings.seed;
      this.generation++;
    }
    this.populate(settings, kept, keptFlocks);
    // A duplicated entity would otherwise swim inside its original for ever, with nothing to tell them apart.
    while (kept === 0 && count > 0 && this.world.hasTwin(this.record)) {
      this.randomSeed = (this.randomSeed + TWIN_OFFSET) | 0;
      this.populate(settings, 0, 0);
    }
    this.world.kernel.enclose(this.record * 4);
    this.world.list(this.record, count > 0);
  }

  override carry(by: Readonly<Vec3>): void {
    super.carry(by);
    this.avoidance.carry(by);
  }

  /** Fish keep under the deepest trough. A volume wholly above the water is a tank of its own. */
  keepUnder(water: Water): void {
    const { tank } = this;
    const { body } = water.sample(tank.center, sample);
    this.surface = body ? body.lowest : Infinity;
    if (body && this.surface < tank.center.y - tank.worldExtents(extents).y) this.surface = Infinity;
    tuneCeiling(this);
  }

  /** Spawns the fish and flocks after those that are kept. */
  private populate(settings: SchoolSettings, kept: number, keptFlocks: number): void {
    const { count, flockSize } = this;
    const spacing = spacingOf(this, settings);
    const { floats } = this.world.heap;
    for (let flock = 0; flock * flockSize < count; flock++) {
      const leader = flock * flockSize;
      if (flock >= keptFlocks) spawnFlock(this, this.avoidance, flock, leader < kept ? leader : null);
      const members = Math.min(flockSize, count - leader);
      floats[this.flockAt(flock) + Flock.Radius] = flockRadius(members, spacing, 2 * this.tank.innerRadius());
    }
    for (let index = 0; index < count; index++) {
      if (index >= kept) spawnFish(this, this.avoidance, index, settings);
      else if (settings.health !== this.health) this.set(index, Fish.Health, settings.health);
      floats[this.fishAt(index) + Fish.Flock * 4] = this.getFlock(index);
    }
    this.health = settings.health;
  }
}
