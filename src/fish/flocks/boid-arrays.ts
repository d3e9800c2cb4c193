import { Vec3 } from 'playcanvas';
import type { CreatureSearch } from '../../core/records/creatures.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import type { Block } from './heap.ts';
import { Fish, Flock, Instance, School, GridEntry, World } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { Tank } from './tank.ts';
import type { FishWorld } from './world.ts';

/** The grid needs this many cells to keep the runs round a fish apart. */
const MIN_CELLS = 2048;
const CELLS_PER_FISH = 3;
const AXES = [Vec3.RIGHT, Vec3.UP, Vec3.BACK];

const axis = new Vec3();
const corner = new Vec3();

/** One school's fish in the kernel's memory. */
export class BoidArrays {
  count = 0;
  /** How many fish its arrays hold. */
  capacity = 0;
  /** What its random numbers start from: the seed, unless that would put it exactly on another school. */
  randomSeed = 0;
  /** Where its `School` record starts. Like every place here, it counts four-byte slots. */
  readonly record: number;
  /** The heights of the water's troughs, which no fish crosses, and of its crests, which no bird does. */
  surface = Infinity;
  floor = -Infinity;
  /** The water whose sides and bottom cut off its volume. */
  pool: WaterBody | null = null;
  flies = false;
  /** Null until it is first configured. */
  settings: SchoolSettings | null = null;
  /** Goes up each time that all its fish start again. */
  generation = 0;
  /** Cycles a second of its model's own cruising clip; 0 if it has none. */
  clipRate = 0;
  protected flockSize = 1;
  private flockCapacity = 0;
  private readonly header: Block;
  private arrays: Block | null = null;

  constructor(
    readonly world: FishWorld,
    readonly tank: Tank,
  ) {
    this.header = world.heap.allocate(School.SLOTS);
    this.record = this.header.start;
  }

  /** Takes the tank's new position and rotation. */
  place(): void {
    const { world, tank, record } = this;
    world.writeVector(record + School.CenterX, tank.center);
    for (let i = 0; i < 3; i++) {
      world.writeVector(record + School.Axes + 3 * i, tank.rotation.transformVector(AXES[i], axis));
    }
  }

  /** Moves every fish without its swimming there. */
  carry(by: Readonly<Vec3>): void {
    const { world, record } = this;
    world.writeVector(World.X, by);
    world.kernel.carry(record * 4);
    // A grid that waits to be searched would be of the old places.
    if (by.lengthSq() > world.heap.floats[record + School.PersonalSpace] ** 2)
      world.heap.integers[record + School.Moved] = 1;
    for (let flock = 0; flock < this.flockCount; flock++) {
      const at = this.flockAt(flock) + Flock.X;
      world.writeVector(at, axis.fromArray(world.heap.floats, at).add(by));
    }
  }

  /** Whether a point is in the volume, and on the school's side of the water's surface. */
  holds(point: Readonly<Vec3>): boolean {
    if (this.pool && !this.pool.covers(point)) return false;
    return point.y <= this.surface && point.y >= this.floor && this.tank.contains(point);
  }

  /** The flow that carried a fish in the last step. */
  readFlow(index: number, out: Vec3): Vec3 {
    const flows = this.world.heap.integers[this.record + School.Current];
    return flows ? this.read(index, Fish.FlowX, out) : out.copy(Vec3.ZERO);
  }

  get flockCount(): number {
    return this.world.heap.integers[this.record + School.FlockCount];
  }

  /** Three slots of a fish, as of the last step. */
  read(index: number, slot: Fish, out: Vec3): Vec3 {
    const { floats } = this.world.heap;
    const at = this.fishAt(index) + slot * 4;
    out.x = floats[at];
    out.y = floats[at + 4];
    out.z = floats[at + 8];
    return out;
  }

  write(index: number, slot: Fish, vector: Readonly<Vec3>): void {
    const { floats } = this.world.heap;
    const at = this.fishAt(index) + slot * 4;
    floats[at] = vector.x;
    floats[at + 4] = vector.y;
    floats[at + 8] = vector.z;
  }

  get(index: number, slot: Fish): number {
    return this.world.heap.floats[this.fishAt(index) + slot * 4];
  }

  set(index: number, slot: Fish, value: number): void {
    this.world.heap.floats[this.fishAt(index) + slot * 4] = value;
  }

  /** Overrules where a fish swam in this step. */
  put(index: number, position: Readonly<Vec3>): void {
    const { world, record } = this;
    this.write(index, Fish.X, position);
    world.writeVector(
      record + School.MinX,
      axis.fromArray(world.heap.floats, record + School.MinX).min(position),
    );
    world.writeVector(
      record + School.MaxX,
      axis.fromArray(world.heap.floats, record + School.MaxX).max(position),
    );
  }

  lengthOf(index: number): number {
    const { floats } = this.world.heap;
    const variety = floats[this.record + School.SizeVariety];
    return floats[this.record + School.Length] * (1 + this.get(index, Fish.Size) * variety);
  }

  /** Whether any of its fish may be within the search's distance of its point. */
  isNear({ point, distance }: Readonly<CreatureSearch>): boolean {
    const { floats } = this.world.heap;
    axis.fromArray(floats, this.record + School.MinX).max(point);
    axis.min(corner.fromArray(floats, this.record + School.MaxX)).sub(point);
    return this.count > 0 && axis.x * axis.x + axis.y * axis.y + axis.z * axis.z <= distance * distance;
  }

  /** Returns the fish whose middle is nearest, and lowers the search's distance; or -1. */
  findNearest(search: CreatureSearch): number {
    if (!this.isNear(search)) return -1;
    const { world } = this;
    world.writeVector(World.X, search.point);
    world.heap.floats[World.Distance] = search.distance;
    const index = world.kernel.nearest(this.record * 4);
    if (index >= 0) search.distance = world.heap.floats[World.Distance];
    return index;
  }

  /** Where a fish is drawn: between its last two steps. */
  getPosition(index: number, out: Vec3): Vec3 {
    const { floats } = this.world.heap;
    const now = this.fishAt(index) + Fish.X * 4;
    const last = now + (Fish.LastX - Fish.X) * 4;
    const alpha = floats[World.Alpha];
    out.x = floats[last] + (floats[now] - floats[last]) * alpha;
    out.y = floats[last + 4] + (floats[now + 4] - floats[last + 4]) * alpha;
    out.z = floats[last + 8] + (floats[now + 8] - floats[last + 8]) * alpha;
    return out;
  }

  getFlock(index: number): number {
    return Math.floor(index / this.flockSize);
  }

  /** Where one of its arrays starts. */
  arrayAt(slot: School): number {
    return this.world.heap.integers[this.record + slot] >>> 2;
  }

  /** A fish's slots are four apart. */
  fishAt(index: number): number {
    return this.arrayAt(School.Fish) + (index >> 2) * Fish.SLOTS * 4 + (index & 3);
  }

  flockAt(flock: number): number {
    return this.arrayAt(School.Flocks) + flock * Flock.SLOTS;
  }

  destroy(): void {
    // Whoever still holds it, such as a rider or a predator, finds no fish.
    this.count = 0;
    this.world.list(this.record, false);
    this.world.heap.free(this.header);
    if (this.arrays) this.world.heap.free(this.arrays);
  }

  /** Makes the arrays fit, and keeps the first fish and flocks. */
  protected reserve(count: number, flockCount: number, kept: number, keptFlocks: number): void {
    const { heap } = this.world;
    const capacity = Math.max(4, Math.ceil(count / 4) * 4);
    if (capacity === this.capacity && flockCount === this.flockCapacity) return;
    const cellCount = Math.max(MIN_CELLS, 2 ** Math.ceil(Math.log2(capacity * CELLS_PER_FISH)));
    const sizes = [
      [School.Fish, capacity * Fish.SLOTS],
      // The kernel reads up to three entries past the last.
      [School.GridEntries, (capacity + 4) * GridEntry.SLOTS],
      [School.Instances, capacity * Instance.SLOTS],
      [School.FarInstances, capacity * Instance.SLOTS],
      // Three rows of 16-bit places, which it reads eight at a time.
      [School.CoarsePlaces, Math.ceil(capacity / 8) * 12 + 16],
      [School.Keys, capacity * 2],
      [School.Cells, cellCount],
      [School.Flocks, flockCount * Flock.SLOTS],
    ];
    // Copied out first, so that the new arrays can take the place of the old.
    const fish = heap.integers.slice(this.fishAt(0), this.fishAt(Math.ceil(kept / 4) * 4));
    const flocks = heap.integers.slice(this.flockAt(0), this.flockAt(keptFlocks));
    if (this.arrays) heap.free(this.arrays);
    this.arrays = heap.allocate(sizes.reduce((sum, [, size]) => sum + size, 0));
    let start = this.arrays.start;
    for (const [slot, size] of sizes) {
      heap.integers[this.record + slot] = start * 4;
      start += size;
    }
    heap.integers[this.record + School.CellCapacity] = cellCount;
    heap.integers.set(fish, this.fishAt(0));
    heap.integers.set(flocks, this.flockAt(0));
    this.capacity = capacity;
    this.flockCapacity = flockCount;
  }
}
