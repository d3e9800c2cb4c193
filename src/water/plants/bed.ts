import { BoundingBox, Vec3 } from 'playcanvas';
import { SLOTS, type Sowing } from './sowing.ts';

const root = new Vec3();

/** A patch's plants, which root a few at a time. Until its turn comes, each stays where it was. */
export class Bed {
  plants = new Float32Array(0);
  /** How many have had a turn, and of those how many found a place. */
  sown = 0;
  rooted = 0;
  /** The plants that the last `grow` wrote. */
  from = 0;
  to = 0;
  /** In the patch's axes: the box round the roots, and the root that is nearest to the entity. */
  readonly bounds = new BoundingBox();
  readonly heart = new Vec3();
  private readonly min = new Vec3();
  private readonly max = new Vec3();
  private nearest = Infinity;
  private next = 0;
  /** How many have yet to take their turn on the ground as it now is. */
  private waiting = 0;

  get count(): number {
    return this.plants.length / SLOTS;
  }

  get growing(): boolean {
    return this.waiting > 0;
  }

  /** Has all root again. The turns go on from where they were, so that all get one though the ground never rests. */
  disturb(count: number): void {
    if (count !== this.count) {
      const kept = this.plants.subarray(0, count * SLOTS);
      (this.plants = new Float32Array(count * SLOTS)).set(kept);
      this.sown = Math.min(this.sown, count);
      this.next = this.rooted = 0;
      for (let i = 0; i < this.sown; i++) if (this.isRooted(i)) this.rooted++;
    }
    this.waiting = count;
  }

  /** Roots plants until it has looked for ground so many times. */
  grow(sowing: Sowing, soundings: number): void {
    const { plants, min, max } = this;
    if (this.next === this.count) this.next = 0;
    this.from = this.next;
    if (this.next === 0) this.nearest = Infinity;
    const limit = sowing.soundings + soundings;
    for (let left = soundings; left > 0 && sowing.soundings < limit; left--) {
      if (this.waiting === 0 || this.next === this.count) break;
      const index = this.next++;
      this.waiting--;
      if (this.isRooted(index)) this.rooted--;
      if (!sowing.sow(index, plants)) continue;
      root.set(plants[index * SLOTS], plants[index * SLOTS + 1], plants[index * SLOTS + 2]);
      if (this.rooted++ === 0) min.copy(max.copy(root));
      min.min(root);
      max.max(root);
      if (root.lengthSq() < this.nearest) this.nearest = this.heart.copy(root).lengthSq();
    }
    this.to = this.next;
    this.sown = Math.max(this.sown, this.next);
    this.bounds.setMinMax(min, max);
  }

  private isRooted(index: number): boolean {
    return this.plants[index * SLOTS + 5] > 0;
  }
}
