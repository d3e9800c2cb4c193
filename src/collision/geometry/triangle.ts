import { Vec3 } from 'playcanvas';
import type { Convex, Gap } from './gap.ts';
import type { Shape } from './shape.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

/** One two-sided triangle of a mesh, brought into the world. */
export class Triangle implements Convex {
  readonly normal = new Vec3();
  /** Three corners, then the first again. */
  readonly corners = new Float64Array(12);

  /** Returns false if the shape's scale leaves it no area. */
  load(shape: Shape, mesh: TriangleMesh, index: number): boolean {
    const { corners, normal } = this;
    const { positions, indices } = mesh;
    const { centre, axisX, axisY, axisZ } = shape;
    for (let corner = 0; corner < 3; corner++) {
      const vertex = indices[index * 3 + corner] * 3;
      const x = positions[vertex];
      const y = positions[vertex + 1];
      const z = positions[vertex + 2];
      corners[corner * 3] = centre.x + x * axisX.x + y * axisY.x + z * axisZ.x;
      corners[corner * 3 + 1] = centre.y + x * axisX.y + y * axisY.y + z * axisZ.y;
      corners[corner * 3 + 2] = centre.z + x * axisX.z + y * axisY.z + z * axisZ.z;
    }
    const ux = corners[3] - (corners[9] = corners[0]);
    const uy = corners[4] - (corners[10] = corners[1]);
    const uz = corners[5] - (corners[11] = corners[2]);
    const vx = corners[6] - corners[0];
    const vy = corners[7] - corners[1];
    const vz = corners[8] - corners[2];
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const inverse = 1 / Math.sqrt(x * x + y * y + z * z);
    normal.x = x * inverse;
    normal.y = y * inverse;
    normal.z = z * inverse;
    return inverse < 1e14;
  }

  measure(at: Readonly<Vec3>, gap: Gap): void {
    const { corners } = this;
    const { x: nx, y: ny, z: nz } = this.normal;
    const height = (at.x - corners[0]) * nx + (at.y - corners[1]) * ny + (at.z - corners[2]) * nz;
    let least = Infinity;
    let awayX = nx * height;
    let awayY = ny * height;
    let awayZ = nz * height;
    for (let from = 0; from < 9; from += 3) {
      const ex = corners[from + 3] - corners[from];
      const ey = corners[from + 4] - corners[from + 1];
      const ez = corners[from + 5] - corners[from + 2];
      let x = at.x - corners[from];
      let y = at.y - corners[from + 1];
      let z = at.z - corners[from + 2];
      if ((ey * z - ez * y) * nx + (ez * x - ex * z) * ny + (ex * y - ey * x) * nz >= 0) continue;
      const along = (x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez);
      const share = along > 1 ? 1 : along > 0 ? along : 0;
      x -= ex * share;
      y -= ey * share;
      z -= ez * share;
      const squared = x * x + y * y + z * z;
      if (squared >= least) continue;
      least = squared;
      awayX = x;
      awayY = y;
      awayZ = z;
    }

    const { point, normal } = gap;
    point.x = at.x - awayX;
    point.y = at.y - awayY;
    point.z = at.z - awayZ;
    if (least < Infinity && least > 1e-20) {
      const inverse = 1 / (gap.distance = Math.sqrt(least));
      normal.x = awayX * inverse;
      normal.y = awayY * inverse;
      normal.z = awayZ * inverse;
    } else {
      const side = height < 0 ? -1 : 1;
      gap.distance = height * side;
      normal.x = nx * side;
      normal.y = ny * side;
      normal.z = nz * side;
    }
  }
}
