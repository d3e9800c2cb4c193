import { Quat, Vec3, type Mat4 } from 'playcanvas';
import type { Convex, Gap } from './gap.ts';
import { measureBox, measureCapsule, measureCone, measureCylinder } from './primitives.ts';
import type { TriangleMesh } from './triangle-mesh.ts';

export type ShapeKind = 'box' | 'sphere' | 'capsule' | 'cylinder' | 'cone' | 'mesh';

/** A mesh squashed flat keeps this much scale, so that its axes can still be inverted. */
const FLAT_SCALE = 1e-6;

const local = new Vec3();

/** A primitive or a mesh, placed in the world. Capsules, cylinders and cones lie along `axisY`, tip up. */
export class Shape implements Convex {
  kind: ShapeKind = 'box';
  /** The middle of a primitive, or the origin of a mesh. */
  readonly centre = new Vec3();
  readonly rotation = new Quat();
  /** A primitive's half size along its own axes. For round ones, x and z are the radius. */
  readonly halfExtents = new Vec3();
  mesh: TriangleMesh | null = null;
  /** Its own axes in the world. A primitive's are unit length; a mesh's carry its scale. */
  readonly axisX = new Vec3(1, 0, 0);
  readonly axisY = new Vec3(0, 1, 0);
  readonly axisZ = new Vec3(0, 0, 1);
  /** The world box around it. */
  readonly min = new Vec3();
  readonly max = new Vec3();

  /** Brings the axes and bounds in line with the other fields. A mesh is stretched by `scale`. */
  place(scale: Readonly<Vec3> = Vec3.ONE): void {
    const { x, y, z, w } = this.rotation;
    const { axisX, axisY, axisZ } = this;
    axisX.x = (1 - 2 * (y * y + z * z)) * scale.x;
    axisX.y = 2 * (x * y + z * w) * scale.x;
    axisX.z = 2 * (x * z - y * w) * scale.x;
    axisY.x = 2 * (x * y - z * w) * scale.y;
    axisY.y = (1 - 2 * (x * x + z * z)) * scale.y;
    axisY.z = 2 * (y * z + x * w) * scale.y;
    axisZ.x = 2 * (x * z + y * w) * scale.z;
    axisZ.y = 2 * (y * z - x * w) * scale.z;
    axisZ.z = (1 - 2 * (x * x + y * y)) * scale.z;
    this.bound();
  }

  /** Places a mesh by a whole transform, which may shear it. */
  placeBy(transform: Mat4): void {
    transform.getTranslation(this.centre);
    this.rotation.setFromMat4(transform);
    transform.getX(this.axisX);
    transform.getY(this.axisY);
    transform.getZ(this.axisZ);
    this.bound();
  }

  /** For primitives only. */
  measure(at: Readonly<Vec3>, gap: Gap): void {
    const { centre, axisX, axisY, axisZ, kind, halfExtents } = this;
    const x = at.x - centre.x;
    const y = at.y - centre.y;
    const z = at.z - centre.z;
    local.x = x * axisX.x + y * axisX.y + z * axisX.z;
    local.y = x * axisY.x + y * axisY.y + z * axisY.z;
    local.z = x * axisZ.x + y * axisZ.y + z * axisZ.z;
    if (kind === 'box') measureBox(halfExtents, local, gap);
    else if (kind === 'cylinder') measureCylinder(halfExtents, local, gap);
    else if (kind === 'cone') measureCone(halfExtents, local, gap);
    else measureCapsule(halfExtents, local, gap);

    const { normal, point, distance } = gap;
    const { x: nx, y: ny, z: nz } = normal;
    normal.x = nx * axisX.x + ny * axisY.x + nz * axisZ.x;
    normal.y = nx * axisX.y + ny * axisY.y + nz * axisZ.y;
    normal.z = nx * axisX.z + ny * axisY.z + nz * axisZ.z;
    point.x = at.x - normal.x * distance;
    point.y = at.y - normal.y * distance;
    point.z = at.z - normal.z * distance;
  }

  private bound(): void {
    const { mesh, axisX, axisY, axisZ, min, max } = this;
    min.copy(this.centre);
    if (mesh) {
      thicken(axisX, axisY, axisZ);
      thicken(axisY, axisZ, axisX);
      thicken(axisZ, axisX, axisY);
      const { x, y, z } = mesh.middle;
      min.x += x * axisX.x + y * axisY.x + z * axisZ.x;
      min.y += x * axisX.y + y * axisY.y + z * axisZ.y;
      min.z += x * axisX.z + y * axisY.z + z * axisZ.z;
    }
    const { x, y, z } = mesh ? mesh.halfExtents : this.halfExtents;
    local.x = x * Math.abs(axisX.x) + y * Math.abs(axisY.x) + z * Math.abs(axisZ.x);
    local.y = x * Math.abs(axisX.y) + y * Math.abs(axisY.y) + z * Math.abs(axisZ.y);
    local.z = x * Math.abs(axisX.z) + y * Math.abs(axisY.z) + z * Math.abs(axisZ.z);
    if (this.kind === 'sphere') local.copy(this.halfExtents);
    max.add2(min, local);
    min.sub(local);
  }
}

function thicken(axis: Vec3, second: Vec3, third: Vec3): void {
  if (axis.x === 0 && axis.y === 0 && axis.z === 0)
    axis.cross(second, third).normalize().mulScalar(FLAT_SCALE);
}
