import { Vec3 } from 'playcanvas';
import type { Probe } from '../queries.ts';
import type { Shape } from './shape.ts';
import { TreeWalk } from './tree-walk.ts';
import { Triangle } from './triangle.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

const row = new Vec3();
/** One axis of a probe in a mesh's space: origin, direction, extent and stretch. */
const projected = new Float64Array(12);

/** Visits the triangles near a probe. The probe is taken into the mesh's space, and triangles out of it. */
export class MeshWalk {
  /** Set its `length` and `reach` after `start`. */
  readonly tree = new TreeWalk();
  readonly triangle = new Triangle();
  private index = 0;
  private end = 0;

  start(shape: Shape, mesh: TriangleMesh, probe: Probe): void {
    const { axisX, axisY, axisZ } = shape;
    const { origin, direction, extent, stretch } = this.tree;
    project(shape, probe, axisX, axisY, axisZ, 0);
    project(shape, probe, axisY, axisZ, axisX, 1);
    project(shape, probe, axisZ, axisX, axisY, 2);
    take(origin, 0);
    take(direction, 3);
    take(extent, 6);
    take(stretch, 9);
    this.tree.start(mesh);
    this.index = this.end = 0;
  }

  /** Loads `triangle` with the next one. Returns false when there are no more. */
  next(shape: Shape, mesh: TriangleMesh): boolean {
    for (;;) {
      while (this.index < this.end) if (this.triangle.load(shape, mesh, this.index++)) return true;
      const leaf = this.tree.next(mesh);
      if (leaf < 0) return false;
      if (mesh.open(leaf)) {
        this.tree.revisit(leaf);
        continue;
      }
      this.index = ~mesh.links[leaf * 2];
      this.end = ~mesh.links[leaf * 2 + 1];
    }
  }
}

function project(shape: Shape, probe: Probe, axis: Vec3, second: Vec3, third: Vec3, slot: number): void {
  const { origin, direction, halfAxis } = probe;
  const { centre } = shape;
  row.cross(second, third);
  const volume = row.x * axis.x + row.y * axis.y + row.z * axis.z;
  const x = row.x / volume;
  const y = row.y / volume;
  const z = row.z / volume;
  projected[slot] = (origin.x - centre.x) * x + (origin.y - centre.y) * y + (origin.z - centre.z) * z;
  projected[slot + 3] = direction.x * x + direction.y * y + direction.z * z;
  projected[slot + 6] = Math.abs(halfAxis.x * x + halfAxis.y * y + halfAxis.z * z);
  projected[slot + 9] = Math.sqrt(x * x + y * y + z * z);
}

function take(vector: Vec3, slot: number): void {
  vector.x = projected[slot];
  vector.y = projected[slot + 1];
  vector.z = projected[slot + 2];
}
