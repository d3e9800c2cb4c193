import { Vec3 } from 'playcanvas';
import type { TriangleMesh } from '../../../collision/geometry/triangle-mesh.ts';
import type { Solid } from '../../../collision/solid.ts';
import { Kind, SOLID } from './records.ts';
import { HUGE, Words } from './struct.ts';

const { at } = SOLID;
const old = new Vec3();
const now = new Vec3();

function kindOf({ shape: { kind, mesh } }: Solid): Kind {
  if (mesh) return mesh.planes ? Kind.Hull : Kind.Mesh;
  return kind === 'box'
    ? Kind.Box
    : kind === 'cylinder'
      ? Kind.Cylinder
      : kind === 'cone'
        ? Kind.Cone
        : Kind.Capsule;
}

/** One solid, as the GPU last heard of it. */
export class SolidRow extends Words {
  readonly mesh: TriangleMesh | null;
  /** The furthest that any point of it may have moved before the last `update`. */
  travel = 0;
  private isNew = true;
  private changed = false;

  constructor(readonly solid: Solid) {
    super(SOLID.size);
    this.mesh = solid.shape.mesh;
    this.integers[at.kind] = kindOf(solid);
  }

  /** False once the solid has another kind of shape. */
  get isValid(): boolean {
    return this.mesh === this.solid.shape.mesh && this.integers[at.kind] === kindOf(this.solid);
  }

  /** Returns whether anything changed. */
  update(): boolean {
    const { solid, mesh } = this;
    const { shape } = solid;
    this.changed = false;
    this.take(at.low, shape.min, 0);
    this.take(at.high, shape.max, 0);
    this.take(at.velocity, solid.moves ? solid.motion.velocity : Vec3.ZERO, 0);
    this.take(at.spin, solid.moves ? solid.spin : Vec3.ZERO, 0);
    this.travel = this.isNew ? HUGE : 0;
    this.isNew = false;
    this.take(at.center, shape.centre, 1);
    this.take(at.half, shape.halfExtents, 1);
    const { x, y, z } = mesh ? mesh.halfExtents : shape.halfExtents;
    const middle = mesh ? mesh.middle : Vec3.ZERO;
    this.take(at.axes, shape.axisX, x + Math.abs(middle.x));
    this.take(at.axes + 4, shape.axisY, y + Math.abs(middle.y));
    this.take(at.axes + 8, shape.axisZ, z + Math.abs(middle.z));
    return this.changed;
  }

  /** @param lever the metres that a point can move for each unit by which the vector changes */
  private take(word: number, vector: Readonly<Vec3>, lever: number): void {
    const { floats } = this;
    old.fromArray(floats, word);
    this.setVector(word, vector);
    if (now.fromArray(floats, word).equals(old)) return;
    this.changed = true;
    this.travel += now.distance(old) * lever;
  }
}
