// Keeps track of the solids round a school, and has the fish near one that came, moved or changed look again.
import { Quat, Vec3 } from 'playcanvas';
import { solidsIn, type CollisionWorld } from '../../collision/collision-world.ts';
import { SolidGrid } from '../../collision/solid-grid.ts';
import type { Solid } from '../../collision/solid.ts';
import { School, World } from '../layout.ts';
import { RANGE } from '../rules.ts';
import type { BoidArrays } from './boid-arrays.ts';
import { filter } from './feelers.ts';

/** Frames for which the level and the volume must stay as they are before it pays to sort the solids into a grid. */
const SETTLING = 20;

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

export class Surroundings {
  readonly grid: SolidGrid;
  /** How many solids are near the volume. */
  count = 0;
  private readonly found: Solid[] = [];
  private readonly poses = new WeakMap<Solid, Pose>();
  private surveys = 0;
  /** The box and the world's version at the last survey, and for how many frames they have been the same. */
  private readonly surveyed = new Pose();
  private version = -1;
  private settledFor = 0;
  /** Nothing near can have changed since the last survey. */
  private calm = false;
  /** One of the solids found that does not move, and whether any does. */
  private landmark: Solid | null = null;
  private hasMovers = false;
  /** All of the world's, once it has settled. */
  private movers: Solid[] | null = null;

  constructor(
    private readonly solids: CollisionWorld,
    private readonly boids: BoidArrays,
  ) {
    this.grid = new SolidGrid(solids, filter);
  }

  /** Call once a frame, and then `warnFish`. Returns `count`. */
  survey(): number {
    const { solids, found, grid } = this;
    const { tank, world, record } = this.boids;
    const range = world.heap.floats[record + School.Sight] * RANGE;
    tank.worldExtents(point).addScalar(range);
    min.sub2(tank.center, point);
    max.add2(tank.center, point);
    // A fish that a rider left outside the volume must not swim home through a wall.
    if (this.boids.count > 0) {
      min.min(point.fromArray(world.heap.floats, record + School.MinX));
      max.max(point.fromArray(world.heap.floats, record + School.MaxX));
    }
    if (!this.isSettled()) this.unsettle();
    else this.settledFor++;
    this.calm = this.settledFor > SETTLING && !this.hasMovers && !this.isMoverNear();
    if (this.calm) return this.count;

    const count = solidsIn(solids, min, max, filter, found);
    if (this.settledFor === SETTLING) {
      this.movers = solids.byLeaf.filter((solid) => solid?.moves) as Solid[];
      grid.build(found, count, min.addScalar(range), max.subScalar(range), range);
    }
    grid.followMovers(found, count);
    return (this.count = count);
  }

  /** Takes leeway from the fish near each solid that is new or has moved. Returns whether there was one. */
  warnFish(): boolean {
    if (this.calm) return false;
    const { found, count } = this;
    let changed = false;
    this.surveys++;
    this.landmark = null;
    this.hasMovers = false;
    for (let i = 0; i < count; i++) {
      if (this.notice(found[i])) changed = true;
      if (found[i].moves) this.hasMovers = true;
      else this.landmark = found[i];
    }
    return changed;
  }

  /** The fish were moved bodily. The next survey then sees how the solids have moved against them, if at all. */
  carry(by: Readonly<Vec3>): void {
    for (let i = 0; i < this.count; i++) {
      const pose = this.poses.get(this.found[i]);
      pose?.min.add(by);
      pose?.max.add(by);
    }
  }

  /** Whether the box to survey, and the still solids in it, are as they were. */
  private isSettled(): boolean {
    const { surveyed, landmark } = this;
    if (this.solids.version !== this.version || !surveyed.min.equals(min) || !surveyed.max.equals(max))
      return false;
    // A shift of the world's origin leaves its version alone, but moves every solid.
    return !landmark || (this.poses.get(landmark) as Pose).min.equals(landmark.shape.min);
  }

  private unsettle(): void {
    this.version = this.solids.version;
    this.surveyed.min.copy(min);
    this.surveyed.max.copy(max);
    this.settledFor = 0;
    this.movers = null;
    this.grid.forget();
  }

  private isMoverNear(): boolean {
    const movers = this.movers as Solid[];
    for (let i = 0; i < movers.length; i++) {
      const { min: from, max: to } = movers[i].shape;
      if (
        from.x <= max.x &&
        from.y <= max.y &&
        from.z <= max.z &&
        to.x >= min.x &&
        to.y >= min.y &&
        to.z >= min.z
      )
        return true;
    }
    return false;
  }

  private notice(solid: Solid): boolean {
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
      return false;

    const { world, record } = this.boids;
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
    return true;
  }
}
