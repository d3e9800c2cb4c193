import { Vec3 } from 'playcanvas';
import { sweepConvex, measureGap } from './geometry/convex.ts';
import { DynamicTree, ROUNDING } from './geometry/dynamic-tree.ts';
import { Gap } from './geometry/gap.ts';
import { meshContacts, nearestOnMesh, overlapMesh, sweepMesh } from './geometry/mesh-queries.ts';
import { Shape } from './geometry/shape.ts';
import { QueryCache } from './geometry/query-cache.ts';
import { TreeWalk } from './geometry/tree-walk.ts';
import { Probe, type Contacts, type Filter, type Hit, type Solids } from './queries.ts';
import type { Solid } from './solid.ts';

/** Room around a moving solid in the tree, in metres, so that it need not be inserted again in every frame. */
const SLACK = 0.5;
/** Metres by which entities that are moved alike may differ, since each is rounded. */
export const SHIFT_ROUNDING = 0.01;

const walk = new TreeWalk();
const cast = new Probe();
const gap = new Gap();
const future = new Shape();
const min = new Vec3();
const max = new Vec3();

/** All the solids of a level, and the queries on them. */
export class CollisionWorld implements Solids {
  /** Goes up when a solid comes, goes or changes, except for the travel of one that `moves`. */
  version = 0;
  readonly tree = new DynamicTree();
  private readonly cache = new QueryCache();
  readonly byLeaf: (Solid | null)[] = [];

  /** Adds a solid, or takes note that anything about it changed. */
  put(solid: Solid): void {
    this.version++;
    solid.motion.boundFuture(min, max);
    this.insertLeaf(solid);
  }

  /** Takes note that a solid which `moves` has a new place or velocity. */
  follow(solid: Solid): void {
    solid.motion.boundFuture(min, max);
    const { boxes } = this.tree;
    const box = solid.leaf * 6;
    const below = Math.min(min.x - boxes[box], min.y - boxes[box + 1], min.z - boxes[box + 2]);
    const above = Math.min(boxes[box + 3] - max.x, boxes[box + 4] - max.y, boxes[box + 5] - max.z);
    const spare =
      boxes[box + 3] + boxes[box + 4] + boxes[box + 5] - boxes[box] - boxes[box + 1] - boxes[box + 2];
    const needed = max.x + max.y + max.z - min.x - min.y - min.z;
    if (below >= 0 && above >= 0 && spare < needed + 12 * SLACK) return;
    min.subScalar(SLACK);
    max.addScalar(SLACK);
    this.insertLeaf(solid);
  }

  /** Moves every box of the tree. Each solid must then be moved as far, or put again. */
  shift(by: Readonly<Vec3>): void {
    const { boxes } = this.tree;
    const parts = by.toArray();
    for (let i = 0; i < boxes.length; i++) {
      const value = boxes[i] + parts[i % 3];
      boxes[i] = value + (i % 6 < 3 ? -1 : 1) * (SHIFT_ROUNDING + Math.abs(value) * ROUNDING);
    }
    this.cache.forget();
  }

  remove(solid: Solid): void {
    if (solid.leaf < 0) return;
    this.version++;
    this.removeLeaf(solid);
  }

  focus(probe: Probe): void {
    if (probe.isSane()) this.cache.gather(this.tree, probe);
  }

  sweep(probe: Probe, filter: Filter, hit: Hit): boolean {
    if (!this.start(probe)) return false;
    walk.length = cast.copy(probe).length;
    let found = false;
    for (let solid = this.next(filter); solid; solid = this.next(filter)) {
      const shape = shapeFor(solid, filter);
      if (!(shape.mesh ? sweepMesh(shape, shape.mesh, cast, gap) : sweepConvex(shape, cast, 0, gap)))
        continue;
      found = true;
      fillHit(solid, shape, gap, hit);
      hit.distance = walk.length = cast.length = gap.travel;
    }
    return found;
  }

  overlap(probe: Probe, filter: Filter, contacts: Contacts): boolean {
    contacts.count = 0;
    if (!this.start(probe)) return false;
    for (let solid = this.next(filter); solid; solid = this.next(filter)) {
      const shape = shapeFor(solid, filter);
      if (shape.mesh) {
        const count = overlapMesh(shape, shape.mesh, probe);
        for (let i = 0; i < count; i++)
          fillHit(solid, shape, meshContacts[i], contacts.claim(meshContacts[i]));
      } else {
        measureGap(shape, probe, gap);
        if (gap.distance < 0) fillHit(solid, shape, gap, contacts.claim(gap));
      }
    }
    return contacts.count > 0;
  }

  /** Begins a walk of what the probe may touch at its origin. Returns false for a senseless probe. */
  start(probe: Probe): boolean {
    if (!probe.isSane()) return false;
    const { origin, direction, halfAxis, radius } = probe;
    const { extent } = walk;
    extent.x = Math.abs(halfAxis.x);
    extent.y = Math.abs(halfAxis.y);
    extent.z = Math.abs(halfAxis.z);
    walk.origin.copy(origin);
    walk.direction.copy(direction);
    walk.length = 0;
    walk.reach = radius;
    walk.start(this.tree);
    if (this.cache.covers(probe)) walk.startAt(this.cache);
    return true;
  }

  next(filter: Filter): Solid | null {
    for (let leaf = walk.next(this.tree); leaf >= 0; leaf = walk.next(this.tree)) {
      const solid = this.byLeaf[leaf] as Solid;
      if (solid.isSeenBy(filter)) return solid;
    }
    return null;
  }

  private insertLeaf(solid: Solid): void {
    if (solid.leaf >= 0) this.removeLeaf(solid);
    solid.leaf = this.tree.insert(min, max);
    while (this.byLeaf.length < solid.leaf) this.byLeaf.push(null);
    this.byLeaf[solid.leaf] = solid;
    this.cache.forget();
  }

  private removeLeaf(solid: Solid): void {
    this.tree.remove(solid.leaf);
    this.byLeaf[solid.leaf] = null;
    solid.leaf = -1;
    this.cache.forget();
  }
}

// Only fish ask these two. They are not methods, so that a game with no fish does not download them.

/** Finds the solid with the least gap to the probe at its origin, if that is less than `probe.length`. */
export function nearestSolid(world: CollisionWorld, probe: Probe, filter: Filter, hit: Hit): boolean {
  if (!world.start(probe)) return false;
  // It looks all round, further than the cache was asked about.
  walk.start(world.tree);
  let least = probe.length;
  walk.reach += least;
  for (let solid = world.next(filter); solid; solid = world.next(filter)) {
    const shape = shapeFor(solid, filter);
    gap.distance = least;
    if (shape.mesh) nearestOnMesh(shape, shape.mesh, probe, gap);
    else measureGap(shape, probe, gap);
    if (!(gap.distance < least)) continue;
    least = gap.distance;
    fillHit(solid, shape, gap, hit);
    walk.reach = Math.max(0, probe.radius + least);
  }
  return least < probe.length;
}

/** Writes into `found`, from its start, the solids whose bounds meet a box. Returns how many there are. */
export function solidsIn(
  world: CollisionWorld,
  least: Readonly<Vec3>,
  most: Readonly<Vec3>,
  filter: Filter,
  found: Solid[],
): number {
  walk.origin.add2(least, most).mulScalar(0.5);
  walk.extent.sub2(most, walk.origin);
  walk.length = walk.reach = 0;
  walk.start(world.tree);
  let count = 0;
  for (let leaf = walk.next(world.tree); leaf >= 0; leaf = walk.next(world.tree)) {
    const solid = world.byLeaf[leaf] as Solid;
    const { min: from, max: to } = solid.shape;
    if (from.x > most.x || from.y > most.y || from.z > most.z) continue;
    if (to.x >= least.x && to.y >= least.y && to.z >= least.z && solid.isSeenBy(filter))
      found[count++] = solid;
  }
  return count;
}

function shapeFor(solid: Solid, filter: Filter): Shape {
  return solid.moves && filter.ahead > 0 ? solid.motion.predict(filter, future) : solid.shape;
}

export function fillHit(solid: Solid, shape: Shape, found: Gap, hit: Hit | null): void {
  if (!hit) return;
  hit.solid = solid;
  hit.behind = found.behind;
  hit.distance = found.distance;
  hit.point.copy(found.point);
  hit.normal.copy(found.normal);
  if (solid.moves) solid.motion.setPointVelocity(hit, shape);
  else hit.velocity.set(0, 0, 0);
}
