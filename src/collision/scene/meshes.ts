import { SEMANTIC_POSITION, type Mesh } from 'playcanvas';
import { convexHull } from '../geometry/convex-hull.ts';
import { TriangleMesh } from '../geometry/triangle-mesh.ts';
import { editCount } from '../../core/engine-internals.ts';
import { readStream, readTriangles } from './mesh-data.ts';

interface Built {
  readonly edition: string;
  shell?: TriangleMesh;
  hull?: TriangleMesh | null;
}

const built = new WeakMap<Mesh, Built>();

/** The geometry of an engine mesh, built once for all who use it, and again if the mesh has been edited. */
export function geometryOf(mesh: Mesh, asHull: boolean): TriangleMesh | null {
  const { base, count } = mesh.primitive[0] ?? {};
  const edition = [editCount(mesh), base, count].join();
  let entry = built.get(mesh);
  if (entry?.edition !== edition) built.set(mesh, (entry = { edition }));
  if (asHull) return (entry.hull ??= convexHull(readStream(mesh, SEMANTIC_POSITION, 3)));
  if (entry.shell) return entry.shell;
  const triangles = readTriangles(mesh);
  return triangles && (entry.shell = new TriangleMesh(readStream(mesh, SEMANTIC_POSITION, 3), triangles));
}
