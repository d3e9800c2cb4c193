// What a school knows of the level. A fish asks the collision world how far the nearest solid is, and need
// not ask again until it, or a solid, has travelled that far. The kernel keeps that count.
import { Quat, Vec3 } from 'playcanvas';
import { Random } from '../math/random.ts';
import type { CollisionWorld } from '../collision/collision-world.ts';
import type { Solid } from '../collision/solid.ts';
import { Fish, Flock, Outline, School, World } from './layout.ts';
import { filter, Senses } from './senses.ts';
import type { Shoal } from './shoal.ts';
import { spawnFish } from './spawn.ts';

/** To solids, a fish is a sphere with this share of its length as the radius. */
const GIRTH = 0.22;
/** In foresights: how far a fish looks for the nearest solid, and how far it swims between looks ahead. */
const RANGE = 2;
const GLANCE = 0.35;
/** Points tried before a volume counts as having no room. */
const SOUNDINGS = 400;

/** A solid as it was last seen. */
class Pose {
  readonly min = new Vec3();
  readonly max = new Vec3();
  readonly rotation = new Quat();
  survey = -1;
}

const min = new Vec3();
const max = new Vec3();
const point = new Vec3();

export class Terrain {
  /** The height of the water's surface, which `applyCeiling` passes on. */
  surface = Infinity;
  /** An open place in the volume, unless it is `buried`. */
  readonly haven = new Vec3();
  buried = false;
  /** The school must be configured again: it has lost all its room, or may have gained some. */
  stale = false;
  /** Null while no solid is near the volume. */
  senses: Senses | null = null;
  private spare: Senses | null = null;
  /** The whole volume is inside a mesh, which must then be a tank and not a rock. */
  private enclosed = false;
  private readonly found: Solid[] = [];
  private readonly poses = new WeakMap<Solid, Pose>();
  private surveys = 0;
  private solidCount = 0;

  constructor(private readonly shoal: Shoal) {}

  /** Call once a frame: finds the solids that came, moved or changed, and has the fish near them look again. */
  survey(solids: CollisionWorld): void {
    const { tank, world, record } = this.shoal;
    const sight = world.heap.floats[record + School.Sight] * RANGE;
    tank.worldExtents(point).addScalar(sight);
    min.sub2(tank.center, point);
    max.add2(tank.center, point);
    // A fish that a rider left outside the volume must not swim home through a wall.
    if (this.shoal.count > 0) {
      min.min(point.fromArray(world.heap.floats, record + School.MinX));
      max.max(point.fromArray(world.heap.floats, record + School.MaxX));
    }
    const count = solids.solidsIn(min, max, filter, this.found);
    if (count !== this.solidCount) this.stale ||= this.buried;
    // Fish that had nothing to look for were not keeping count.
    if (count > 0 !== this.solidCount > 0) this.forget(count > 0 ? 0 : Infinity);
    this.solidCount = count;
    this.senses = count > 0 ? (this.spare ??= new Senses(solids)) : null;
    this.surveys++;
    for (let i = 0; i < count; i++) this.notice(this.found[i]);
  }

  /** Call after each step: constrains the moves of the fish that have used up their leeway, and lets them look. */
  step(isExempt: (index: number) => boolean): void {
    const { shoal } = this;
    const senses = this.prepare();
    if (!senses) return;
    const { floats, integers } = shoal.world.heap;
    const list = shoal.arrayAt(School.Keys);
    for (let i = 0; i < integers[shoal.record + School.Overdue]; i++) {
      if (!isExempt(integers[list + i])) this.look(integers[list + i]);
    }

    // One flock in each step gives up a goal that it could never reach.
    if (integers[shoal.record + School.Led] || shoal.count === 0) return;
    const flock = shoal.flockAt(integers[shoal.record + School.Steps] % shoal.flockCount);
    senses.to.fromArray(floats, flock + Flock.GoalX).add(shoal.tank.center);
    if (this.isInSolid(senses)) floats[flock + Flock.Patience] = 0;
  }

  /** For a fish that was moved by other means than the kernel, which cannot have kept count. */
  lookNow(index: number): void {
    if (!this.prepare()) return;
    this.shoal.set(index, Fish.Leeway, 0);
    this.look(index);
  }

  /** Holds one fish's last move to the solids, and lets it look ahead. */
  private look(index: number): void {
    const { shoal, senses } = this;
    if (!senses) return;
    const { floats } = shoal.world.heap;
    const leeway = shoal.fishAt(index) + Fish.Leeway * 4;
    shoal.read(index, Fish.LastX, senses.from);
    shoal.read(index, Fish.X, point);
    const { x, y, z } = senses.to.sub2(point, senses.from);
    senses.travel = Math.sqrt(x * x + y * y + z * z);
    // Its own move cannot have overdrawn it by this much, so a solid may have landed on it.
    if (floats[leeway] < -senses.radius - senses.travel) {
      senses.to.copy(senses.from);
      // A filled solid says which way is out, so only a fish that is deep inside one is beyond a push.
      const inside = this.isInSolid(senses);
      if (inside && (senses.clearance >= 0 || senses.clearance < -senses.range)) return this.rescue(index);
    }
    senses.to.copy(point);
    senses.move();
    if (senses.clearance < 0) return this.rescue(index);
    shoal.read(index, Fish.HeadingX, senses.heading);
    senses.lean = floats[shoal.fishAt(index) + Fish.YawRate * 4] / floats[shoal.record + School.TurnRate];
    senses.lookAhead();
    const { to, clearance, foresight } = senses;
    if (!to.equals(point)) shoal.put(index, to);
    shoal.write(index, Fish.DodgeX, senses.dodge);
    const untilBlind = Math.max(clearance - foresight, 0) + foresight * GLANCE;
    floats[leeway] = Math.max(0, Math.min(clearance - senses.radius / 2, untilBlind));
  }

  /** Readies the senses for this school's fish. */
  prepare(): Senses | null {
    const { senses, shoal } = this;
    if (!senses) return null;
    const { floats } = shoal.world.heap;
    senses.up.copy(shoal.world.frame.up);
    senses.radius = floats[shoal.record + School.Length] * GIRTH;
    senses.foresight = floats[shoal.record + School.Sight];
    senses.maxRise = floats[shoal.record + School.MaxRise];
    senses.range = senses.foresight * RANGE;
    return senses;
  }

  /** Whether a fish can be put at a point. */
  isOpen(place: Readonly<Vec3>): boolean {
    if (place.y > this.surface || !this.shoal.tank.contains(place)) return false;
    const senses = this.prepare();
    if (!senses) return true;
    senses.to.copy(place);
    return !this.isInSolid(senses) && senses.clearance >= senses.radius;
  }

  /** Looks for `haven`, and returns whether there is one. */
  findRoom(): boolean {
    const { tank } = this.shoal;
    const random = new Random(0);
    this.stale = this.buried = false;
    for (let tries = 0; tries < 2 * SOUNDINGS; tries++) {
      this.enclosed = tries >= SOUNDINGS;
      this.haven.set(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1));
      this.haven.mul(tries % SOUNDINGS > 0 ? tank.halfExtents : Vec3.ZERO);
      if (this.isOpen(tank.rotation.transformVector(this.haven, this.haven).add(tank.center))) return true;
    }
    this.haven.copy(tank.center);
    this.buried = this.senses !== null;
    return !this.buried;
  }

  applyCeiling(): void {
    const { record, world } = this.shoal;
    const { floats } = world.heap;
    const wall = this.surface - floats[record + School.Length] / 2;
    const foresight = floats[record + School.Foresight];
    floats[record + School.Wall + Outline.Ceiling] = wall;
    floats[record + School.Comfort + Outline.Ceiling] = wall - foresight / 3;
    floats[record + School.Range + Outline.Ceiling] =
      wall - foresight - floats[record + School.FlockRadius] / 2;
  }

  private isInSolid(senses: Senses): boolean {
    senses.measure();
    return senses.clearance < 0 || (!this.enclosed && senses.isBehindMesh());
  }

  /** Starts a fish again in open water, as the fish that it was. */
  private rescue(index: number): void {
    const { shoal } = this;
    if (this.buried || !shoal.settings) return;
    if (!this.isOpen(this.haven) && !this.findRoom()) return void (this.stale = true);
    const health = shoal.get(index, Fish.Health);
    const presence = shoal.get(index, Fish.Presence);
    spawnFish(shoal, index, shoal.settings);
    shoal.set(index, Fish.Health, health);
    shoal.set(index, Fish.Presence, presence);
    shoal.put(index, shoal.read(index, Fish.X, point));
  }

  private forget(leeway: number): void {
    const { shoal } = this;
    for (let index = 0; index < shoal.count; index++) {
      shoal.set(index, Fish.Leeway, leeway);
      shoal.write(index, Fish.DodgeX, Vec3.ZERO);
    }
  }

  private notice(solid: Solid): void {
    const { shape } = solid;
    let pose = this.poses.get(solid);
    if (!pose) this.poses.set(solid, (pose = new Pose()));
    const known = pose.survey === this.surveys - 1;
    pose.survey = this.surveys;
    if (
      known &&
      pose.min.equals(shape.min) &&
      pose.max.equals(shape.max) &&
      pose.rotation.equals(shape.rotation)
    )
      return;

    const { world, record } = this.shoal;
    const { x, y, z, w } = shape.rotation;
    const cosine = x * pose.rotation.x + y * pose.rotation.y + z * pose.rotation.z + w * pose.rotation.w;
    const swing = 2 * Math.sqrt(Math.max(0, 1 - cosine * cosine)) * point.sub2(shape.max, shape.min).length();
    const shift = Math.max(pose.min.distance(shape.min), pose.max.distance(shape.max));
    world.heap.floats[World.Distance] = known ? shift + swing : Infinity;
    world.writeVector(World.HalfX, point.mulScalar(0.5));
    world.writeVector(World.X, point.add(shape.min));
    world.kernel.disturb(record * 4);
    pose.min.copy(shape.min);
    pose.max.copy(shape.max);
    pose.rotation.copy(shape.rotation);
    this.stale ||= this.buried;
  }
}
