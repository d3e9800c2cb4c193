import { MeshInstance, type AppBase, type Entity, type GraphNode, type Mat4, type Mesh } from 'playcanvas';
import type { Report } from '../../core/report.ts';
import type { TriangleMesh } from '../geometry/triangle-mesh.ts';
import { geometryOf } from './meshes.ts';
import { assetOf, madeMeshes } from './roles.ts';

/** The poles of a sphere have a few triangles with no area. More than this share is a fault in the model. */
const FLAT_SHARE = 0.25;

/** One mesh of an entity, and what places it. */
export interface MeshPiece {
  readonly geometry: TriangleMesh;
  /** For a drawn mesh, the node that it follows. */
  readonly node: GraphNode | null;
  /** For a mesh of a collision model, its place within the model. */
  readonly within: Mat4 | null;
}

/** The usable meshes among `sources`, or null while they have yet to arrive. */
export function readPieces(
  app: AppBase,
  entity: Entity,
  drawn: boolean,
  sources: readonly (Mesh | MeshInstance)[],
  report: Report,
): MeshPiece[] | null {
  const made = madeMeshes.get(entity);
  if (made) return [{ geometry: made, node: entity, within: null }];
  if (sources.length === 0) {
    const asset = assetOf(entity, drawn);
    if (!drawn && (asset === null || !app.assets.get(asset))) {
      report('renderAsset', 'is missing, so the collider has no shape', 'Choose an asset, or another type');
    }
    return drawn && asset === null ? [] : null;
  }

  const pieces: MeshPiece[] = [];
  for (const source of sources) {
    const instance = source instanceof MeshInstance ? source : null;
    // A skinned mesh is not where its vertices say.
    if (drawn && instance?.skinInstance) continue;
    const mesh = instance ? instance.mesh : (source as Mesh);
    const geometry = mesh && geometryOf(mesh, !instance && !!entity.collision?.convexHull);
    const sound = geometry
      ? Math.floor(geometry.indices.length / 3) - geometry.flatCount - geometry.brokenCount
      : 0;
    if (!geometry || sound === 0) {
      if (!drawn) report('mesh', 'has no usable triangles', 'Repair the model and export it again');
      continue;
    }
    const { flatCount, brokenCount } = geometry;
    const flawed = brokenCount > 0 || (!geometry.planes && flatCount > (sound + flatCount) * FLAT_SHARE);
    if (geometry.grown && flawed) {
      const problem = `has ${flatCount + brokenCount} degenerate triangles, which are left out`;
      report('mesh', problem, 'Repair the model and export it again');
    }
    const within = instance && !drawn ? instance.node.getWorldTransform().clone() : null;
    pieces.push({ geometry, node: instance && drawn ? instance.node : null, within });
  }
  return pieces;
}
