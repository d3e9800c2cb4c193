import { Vec3 } from 'playcanvas';
import { applyAutomatic } from '../src/core/attributes/automatic.ts';
import type { Values } from '../src/core/attributes/declare.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import { SchoolRuntime } from '../src/fish/school-runtime.ts';
import { schoolAttributes } from '../src/fish/attributes.ts';
import { migrateSchool } from '../src/fish/migrations.ts';

/** What the `bite` and `eaten` events carry. */
export interface FishBite {
  predatorSchool: FishSchool;
  predator: number;
  preySchool: FishSchool;
  prey: number;
  position: Vec3;
}

/**
 * Fills the shape of this entity's collision component with flocking fish. Fires `bite` when one of them takes prey, and
 * `eaten` when one is taken, each with `{ predatorSchool, predator, preySchool, prey, position }`.
 */
export class FishSchool extends fathomScript('FishSchool', schoolAttributes, SchoolRuntime) {
  static override scriptName = 'fathomFishSchool';

  /** `'cpu'` or `'gpu'`. */
  get simulatedOn(): 'cpu' | 'gpu' {
    return this.runtime?.simulation?.onGpu ? 'gpu' : 'cpu';
  }

  /**
   * Resolves when `getPosition` and `findNear` know of every fish. On the CPU they always do. On the GPU they know only
   * of those that they were asked about two or three frames ago, so await this before a single question. It reads back
   * 128 bytes a fish.
   */
  async readFish(): Promise<void> {
    await this.runtime?.simulation?.readAll();
  }

  /** Where a fish is drawn, in world space. With no such fish it gives the entity's position. */
  getPosition(index: number, out: Vec3 = new Vec3()): Vec3 {
    return this.runtime?.boidsWith(index)?.getPosition(index, out) ?? out.copy(this.entity.getPosition());
  }

  /** The flock that a fish belongs to, counted from 0, or -1 if there is no such fish. Fish fill flocks in order. */
  getFlock(index: number): number {
    return this.runtime?.boidsWith(index)?.getFlock(index) ?? -1;
  }

  /**
   * Fills `out` with the indices of the fish within `radius` metres of a point. Eaten fish are left out. On the GPU a
   * school keeps up 32 searches at once, counting those of predators and riders; past that it may find nothing.
   */
  findNear(point: Vec3, radius: number, out: number[] = []): number[] {
    out.length = 0;
    this.runtime?.findNear(point, radius, out);
    return out;
  }

  /**
   * Scatters the fish within `radius` metres of a point. A school heeds 16 threats at once, of which up to 8 are the
   * latest calls to this and `attract`.
   */
  scare(point: Vec3, radius = 4, seconds = 0.5): void {
    this.runtime?.provoke('scare', point, radius, seconds);
  }

  /** Draws the fish within `radius` metres to a point, as food would. */
  attract(point: Vec3, radius = 10, seconds = 5): void {
    this.runtime?.provoke('attract', point, radius, seconds);
  }

  /** From 1, well, to 0, at which a fish lags, lists and limps. With no such fish it gives 0. */
  getHealth(index: number): number {
    return this.runtime?.getHealth(index) ?? 0;
  }

  /** Makes one fish sick or well, on the same scale. */
  setHealth(index: number, health: number): void {
    this.runtime?.setHealth(index, health);
  }

  /** Whether a predator took the fish, and it has not yet returned. */
  isEaten(index: number): boolean {
    return this.runtime?.isEaten(index) ?? false;
  }

  protected override migrate(stored: Readonly<Values>): void {
    const { simulation, ...migrated } = migrateSchool(stored);
    applyAutomatic(this as unknown as Values, stored, migrated);
    if (simulation && this.simulation === 'auto') this.simulation = 'cpu';
  }
}
