import { PRIMITIVE_TRIANGLES, type Mesh } from 'playcanvas';
import { convexHull } from '../geometry/convex-hull.ts';
import { TriangleMesh } from '../geometry/triangle-mesh.ts';
import { editCount } from '../../core/engine-internals.ts';

interface Built {
  readonly edition: string;
  shell?: TriangleMesh;
  hull?: TriangleMesh | null;
}

const built = new WeakMap<Mesh, Built>();

/** The geometry of an engine mesh, built once for all who use it, and again if the mesh has been edited. */
export function geometryOf(mesh: Mesh, asHull: boolean): TriangleMesh | null {
  const { type, base = 0, count = 0, indexed } = mesh.primitive[0] ?? {};
  const edition = [editCount(mesh), base, count].join();
  let entry = built.get(mesh);
  if (entry?.edition !== edition) built.set(mesh, (entry = { edition }));
  if (asHull) return (entry.hull ??= convexHull(positionsOf(mesh)));
  if (entry.shell) return entry.shell;
  if (type !== PRIMITIVE_TRIANGLES) return null;

  const indices: number[] = [];
  if (indexed) mesh.getIndices(indices);
  else for (let i = 0; i < base + count; i++) indices.push(i);
  const used = base === 0 && count === indices.length ? indices : indices.slice(base, base + count);
  return (entry.shell = new TriangleMesh(positionsOf(mesh), used));
}

function positionsOf(mesh: Mesh): Float32Array {
  const values: number[] = [];
  const count = mesh.getPositions(values);
  const stride = values.length / count;
  const positions = new Float32Array(count * 3);
  for (let i = 0; i < count; i++) {
    for (let axis = 0; axis < 3 && axis < stride; axis++) positions[i * 3 + axis] = values[i * stride + axis];
  }
  return positions;
}
