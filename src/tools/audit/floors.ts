import { Vec3, type BoundingBox } from 'playcanvas';
import { init, NavMeshQuery, type NavMesh, type Vector3 } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import type { WalkerSettings } from '../../character/walker/attributes.ts';
import { facingUp } from './geometry.ts';
import type { Triangles } from './level.ts';
import type { Sounder } from './sounder.ts';

/** Cells along a side of a tile. */
const TILE = 48;
/** Tiles along a side of the level, and cells up it: the library holds no more. */
const MOST_TILES = 127;
const MOST_LAYERS = 8000;
const NO_LINK = 0xffffffff;

const vec = ({ x, y, z }: Vector3): Vec3 => new Vec3(x, y, z);

/** A convex piece of floor. */
export interface Patch {
  readonly ref: number;
  readonly corners: Vec3[];
  /** The sides, by their first corner, beyond which there is no walking on. */
  readonly rims: number[];
  readonly area: number;
  island: Island;
}

/** All the patches between which one can walk. */
export interface Island {
  readonly patches: Patch[];
}

export const middleOf = ({ corners }: Patch): Vec3 =>
  corners.reduce((sum, it) => sum.add(it), new Vec3()).divScalar(corners.length);

export const isBound = (binding: string): boolean => !/^(none)?$/i.test(binding.trim());

/** Where a walker can stand, and the ways between those places, from a navigation mesh. */
export class Floors {
  readonly patches = new Map<number, Patch>();
  private readonly query: NavMeshQuery;

  static async of(
    triangles: Triangles,
    region: BoundingBox,
    walker: WalkerSettings,
    sounder: Sounder,
  ): Promise<Floors | null> {
    await init();
    const { radius, height, motion, crouch } = walker;
    const cs = radius / 2;
    const ch = Math.max(height / 36, (2 * region.halfExtents.y) / MOST_LAYERS);
    const { navMesh } = generateTiledNavMesh(triangles.positions, facingUp(triangles), {
      cs,
      ch,
      tileSize: Math.max(
        TILE,
        Math.ceil((2 * Math.max(region.halfExtents.x, region.halfExtents.z)) / cs / MOST_TILES),
      ),
      bounds: [region.getMin(), region.getMax()].map((it) => it.toArray()) as never,
      walkableSlopeAngle: motion.slopeLimit,
      walkableHeight:
        Math.floor((height * (isBound(walker.controls.crouch) ? crouch.heightShare : 1)) / ch) - 1,
      // On the steepest slope, each cell is a step up from the last.
      walkableClimb: Math.round(
        Math.max(motion.stepHeight, cs * Math.tan((motion.slopeLimit * Math.PI) / 180)) / ch,
      ),
      walkableRadius: 2,
      minRegionArea: 2,
      maxEdgeLen: 0,
    });
    return navMesh
      ? new Floors(navMesh, (feet) => sounder.clearance(feet.addScaled(Vec3.UP, height / 3), radius) < 0)
      : null;
  }

  /** @param isBuried to the library a box is hollow, and has a floor inside it */
  private constructor(
    private readonly mesh: NavMesh,
    isBuried: (feet: Vec3) => boolean,
  ) {
    this.query = new NavMeshQuery(mesh);
    const neighbours = new Map<Patch, number[]>();
    for (let index = 0; index < mesh.getMaxTiles(); index++) {
      const tile = mesh.getTile(index);
      for (let i = 0, count = tile.header()?.polyCount() ?? 0; i < count; i++) {
        const polygon = tile.polys(i);
        const corners = Array.from(
          { length: polygon.vertCount() },
          (_, k) => new Vec3([0, 1, 2].map((axis) => tile.verts(3 * polygon.verts(k) + axis))),
        );
        const [next, linked]: number[][] = [[], []];
        for (let link = polygon.firstLink() >>> 0; link !== NO_LINK; link = tile.links(link).next() >>> 0) {
          next.push(tile.links(link).ref() >>> 0);
          linked.push(tile.links(link).edge());
        }
        const doubled = corners.reduce(
          (sum, a, k) => sum + a.x * (corners.at(k - 1) as Vec3).z - a.z * (corners.at(k - 1) as Vec3).x,
          0,
        );
        const rims = [...corners.keys()].filter((side) => !linked.includes(side));
        const patch = {
          ref: (mesh.getPolyRefBase(tile) | i) >>> 0,
          corners,
          rims,
          area: Math.abs(doubled) / 2,
          island: { patches: [] },
        };
        if (isBuried(middleOf(patch))) continue;
        this.patches.set(patch.ref, patch);
        neighbours.set(patch, next);
      }
    }
    for (const first of this.patches.values()) {
      if (first.island.patches.length > 0) continue;
      const { island } = first;
      island.patches.push(first);
      for (const patch of island.patches) {
        for (const other of (neighbours.get(patch) ?? []).flatMap((it) => this.patches.get(it) ?? [])) {
          if (other.island !== island) (other.island = island).patches.push(other);
        }
      }
    }
  }

  /** The nearest floor within so many metres aside, and so many up or down. */
  nearest(point: Readonly<Vec3>, aside: number, upright: number): { patch: Patch; point: Vec3 } | null {
    const { nearestRef, nearestPoint } = this.query.findNearestPoly(point, {
      halfExtents: { x: aside, y: upright, z: aside },
    });
    const patch = this.patches.get(nearestRef >>> 0);
    const isNear =
      patch &&
      Math.hypot(nearestPoint.x - point.x, nearestPoint.z - point.z) <= aside &&
      Math.abs(nearestPoint.y - point.y) <= upright;
    return isNear ? { patch, point: vec(nearestPoint) } : null;
  }

  closestOn({ ref }: Patch, point: Readonly<Vec3>): Vec3 {
    return vec(this.query.closestPointOnPoly(ref, point).closestPoint);
  }

  /** A walk from a point on a patch to where it gets nearest to a goal, about as far as that is. */
  walk(patch: Patch, from: Vec3, goal: Vec3): Vec3[] {
    const range = from.distance(goal);
    const { resultRefs, resultCost } = this.query.findPolysAroundCircle(patch.ref, from, range);
    const misses = ({ x, z }: Vec3): number => Math.hypot(x - goal.x, z - goal.z);
    let end = from;
    resultRefs.forEach((ref, i) => {
      if (resultCost[i] > 1.3 * range) return;
      const point = vec(this.query.closestPointOnPoly(ref, goal).closestPoint);
      if (misses(point) < misses(end)) end = point;
    });
    const { path } = this.query.computePath(from, end, { halfExtents: { x: 0.1, y: 0.5, z: 0.1 } });
    return path.length > 0 ? path.map(vec) : [from];
  }

  destroy(): void {
    this.query.destroy();
    this.mesh.destroy();
  }
}
