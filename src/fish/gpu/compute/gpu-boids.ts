import { Vec3 } from 'playcanvas';
import type { CreatureSearch } from '../../../core/records/creatures.ts';
import type { SchoolSettings } from '../../attributes.ts';
import type { Boids } from '../../flocks/boids.ts';
import type { Tank } from '../../flocks/tank.ts';
import type { FishWorld } from '../../flocks/world.ts';
import { Fish, School, World } from '../../layout.ts';
import type { FishStore } from '../../simulation.ts';
import { Mirror } from './mirror.ts';
import { PATIENCE } from './questions.ts';
import { FISH, type State } from './records.ts';
import { Reports } from './reports.ts';
import type { Workshop } from './workshop.ts';

/** Frames for which what was read of a fish is acted on, and for which a search of Fathom's own stands. */
const RECENT = 30;
/** For each of the CPU kernel's slots, the word that holds it here. */
const WORD_OF: number[] = [];
for (const [slot, word] of FISH.words) WORD_OF[slot] = word;

const place = new Vec3();
const corner = new Vec3();

/** A school's fish on the GPU, as the CPU sees them: it reads a copy that follows a few frames behind, and sends edits. */
export class GpuBoids implements FishStore {
  count = 0;
  flockSize = 1;
  generation = 0;
  settings: SchoolSettings | null = null;
  readonly world: FishWorld;
  readonly tank: Tank;
  readonly record: number;
  readonly mirror: Mirror;
  readonly reports: Reports;

  constructor(
    workshop: Workshop,
    private readonly blueprint: Boids,
  ) {
    this.world = blueprint.world;
    this.tank = blueprint.tank;
    this.record = blueprint.record;
    this.mirror = new Mirror(workshop);
    this.reports = new Reports(workshop, this.mirror);
  }

  get(index: number, slot: Fish): number {
    return this.mirror.get(index, WORD_OF[slot]);
  }

  set(index: number, slot: Fish, value: number): void {
    this.mirror.set(index, WORD_OF[slot], value, this.reports.questions.report);
  }

  /** Also has the fish look for solids in this step. */
  setState(index: number, state: State): void {
    this.mirror.set(index, FISH.at.state, state, 0);
    this.mirror.set(index, FISH.at.leeway, 0, 0);
  }

  read(index: number, slot: Fish, out: Vec3): Vec3 {
    this.reports.questions.askFor(index);
    return this.peek(index, slot, out);
  }

  write(index: number, slot: Fish, { x, y, z }: Readonly<Vec3>): void {
    if (slot === Fish.HeadingX) this.mirror.age(index, FISH.at.heading, FISH.at.lastHeading);
    this.set(index, slot, x);
    this.set(index, slot + 1, y);
    this.set(index, slot + 2, z);
  }

  put(index: number, position: Readonly<Vec3>): void {
    this.mirror.age(index, FISH.at.position, FISH.at.last);
    this.write(index, Fish.X, position);
    this.enclose(position);
  }

  /** A fish that has never been read is said to be at a place in the open water. */
  getPosition(index: number, out: Vec3): Vec3 {
    this.read(index, Fish.X, place);
    if (this.mirror.stampOf(index) === 0) return out.copy(this.blueprint.avoidance.openPoint);
    return out.lerp(this.peek(index, Fish.LastX, corner), place, this.world.heap.floats[World.Alpha]);
  }

  getFlock(index: number): number {
    return Math.floor(index / this.flockSize);
  }

  lengthOf(index: number): number {
    const { floats } = this.world.heap;
    const variety = floats[this.record + School.SizeVariety];
    return floats[this.record + School.Length] * (1 + this.get(index, Fish.Size) * variety);
  }

  holds(point: Readonly<Vec3>): boolean {
    return this.blueprint.holds(point);
  }

  isKnown(index: number): boolean {
    const stamp = this.mirror.stampOf(index);
    return stamp > 0 && stamp + RECENT >= this.reports.questions.report;
  }

  isNear({ point, distance }: Readonly<CreatureSearch>): boolean {
    const { floats } = this.world.heap;
    place.fromArray(floats, this.record + School.MinX).max(point);
    place.min(corner.fromArray(floats, this.record + School.MaxX)).sub(point);
    return this.count > 0 && place.lengthSq() <= distance * distance;
  }

  /** Has the fish that a search may find read back. Returns false if there can be none. */
  expect(search: Readonly<CreatureSearch>): boolean {
    if (!this.isNear(search)) return false;
    this.reports.questions.askAround(search.point, search.distance, RECENT);
    return true;
  }

  findNearest(search: CreatureSearch): number {
    const { fish, fishCount } = this.reports;
    let nearest = -1;
    if (!this.expect(search)) return nearest;
    for (let i = 0; i < fishCount; i++) {
      const distance = this.peek(fish[i], Fish.X, place).distance(search.point);
      if (distance >= search.distance || this.get(fish[i], Fish.Presence) < 1 || !this.isKnown(fish[i]))
        continue;
      search.distance = distance;
      nearest = fish[i];
    }
    return nearest;
  }

  listNear(point: Readonly<Vec3>, radius: number, out: number[]): void {
    const { fish, fishCount, questions } = this.reports;
    questions.askAround(point, Math.min(radius, 1e9), PATIENCE);
    for (let i = 0; i < fishCount; i++)
      if (this.peek(fish[i], Fish.X, place).distance(point) <= radius) out.push(fish[i]);
    // A report is in no order.
    out.sort(ascending);
  }

  /** Sets the box round the fish to that round the tank. */
  encloseTank(): void {
    const { tank, world, record } = this;
    tank.worldExtents(corner);
    world.writeVector(record + School.MinX, place.sub2(tank.center, corner));
    world.writeVector(record + School.MaxX, place.add2(tank.center, corner));
  }

  /** Widens the box for a fish that may be outside the tank. */
  enclose(point: Readonly<Vec3>): void {
    const { world, record } = this;
    const { floats } = world.heap;
    world.writeVector(record + School.MinX, corner.fromArray(floats, record + School.MinX).min(point));
    world.writeVector(record + School.MaxX, corner.fromArray(floats, record + School.MaxX).max(point));
  }

  private peek(index: number, slot: Fish, out: Vec3): Vec3 {
    return this.mirror.getVector(index, WORD_OF[slot], out);
  }
}

const ascending = (a: number, b: number): number => a - b;
