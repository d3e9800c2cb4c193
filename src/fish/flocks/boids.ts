import type { Vec3 } from 'playcanvas';
import { Fish, Flock, School } from '../layout.ts';
import { MAX_COUNT, type SchoolSettings } from '../attributes.ts';
import { isBird } from '../species.ts';
import { spawnFish, spawnFlock } from './spawn.ts';
import { flockRadius, spacingOf, tune, tuneSurface } from './tuning.ts';
import { Avoidance } from './avoidance.ts';
import { BoidArrays } from './boid-arrays.ts';
import { findSurface } from './surface.ts';
import type { Water } from '../../core/records/water.ts';

const TWIN_OFFSET = 1_000_003;

/** One school's boids: as many as its settings ask for, in the open water of its tank. */
export class Boids extends BoidArrays {
  readonly avoidance = new Avoidance(this);
  private seed = 0;
  private health = 1;

  /** Takes new settings, or a new size of tank. The fish that remain swim on from where they are. */
  configure(settings: SchoolSettings, water?: Water): void {
    // Fish that become birds are on the wrong side of the surface, and start again.
    const same = settings.seed === this.seed && this.flies === isBird(settings.species);
    this.settings = settings;
    this.flies = isBird(settings.species);
    if (water) findSurface(this, water);
    const wanted = settings.count > MAX_COUNT ? this.count : settings.count;
    // The search for room needs to know how large the fish are.
    tune(this, settings, false);
    const count = this.avoidance.findRoom() ? wanted : 0;
    const kept = same ? Math.min(count, this.count) : 0;
    const flockSize = Math.min(settings.maxFlockSize, MAX_COUNT);
    const keptFlocks = Math.min(Math.ceil(kept / flockSize), flockSize === this.flockSize ? Infinity : 1);
    this.reserve(count, Math.ceil(count / flockSize), kept, keptFlocks);
    Object.assign(this, { count, flockSize, seed: settings.seed });
    this.place();
    tune(this, settings, kept === 0);
    this.world.heap.integers[this.record + School.Count] = count;
    this.world.heap.integers[this.record + School.FlockCount] = Math.ceil(count / flockSize);
    this.world.heap.integers[this.record + School.FlockSize] = flockSize;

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
    this.world.kernel.resetTurns(this.record * 4);
    this.world.kernel.enclose(this.record * 4);
    this.world.list(this.record, count > 0);
  }

  override carry(by: Readonly<Vec3>): void {
    super.carry(by);
    this.avoidance.carry(by);
  }

  keepToWater(water: Water): void {
    findSurface(this, water);
    tuneSurface(this);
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
