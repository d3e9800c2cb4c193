import { Mat4, Quat, Vec3 } from 'playcanvas';
import { Form, Outline } from '../layout.ts';
import { conjugate } from '../../math/vector.ts';

const matrix = new Mat4();
const toLocal = new Quat();
const local = new Vec3();

/** The primitive that a school lives in. The round forms stand along its Y axis. */
export class Tank {
  form = Form.Capsule;
  /** A cone narrows to a point at the top. */
  pointed = false;
  readonly center = new Vec3();
  readonly rotation = new Quat();
  /** Of the box round it. */
  readonly halfExtents = new Vec3();

  /** Writes, as an `Outline`, what is left of it `inset` metres in from the wall. */
  outline(inset: number, floats: Float32Array, at: number): void {
    const { x, y, z } = this.halfExtents;
    let halfX = x - inset;
    let halfY = y - inset;
    let slope = 0;
    let shift = 0;
    if (this.form === Form.Capsule) {
      halfY = y - x;
    } else if (this.pointed && x > 0 && y > 0) {
      slope = x / (2 * y);
      const tipDrop = (inset * Math.sqrt(1 + slope * slope)) / slope;
      halfY = y - (inset + tipDrop) / 2;
      halfX = halfY * slope;
      shift = halfY > 0 ? (inset - tipDrop) / 2 : this.innerRadius() - y;
    }
    floats[at + Outline.HalfX] = Math.max(halfX, 0);
    floats[at + Outline.HalfY] = Math.max(halfY, 0);
    floats[at + Outline.HalfZ] = Math.max(this.form === Form.Box ? z - inset : halfX, 0);
    floats[at + Outline.Cap] = this.form === Form.Capsule ? Math.max(halfX, 0) : 0;
    floats[at + Outline.Slope] = slope;
    floats[at + Outline.Shift] = shift;
  }

  /** Half the size of the box round it, along the world's axes. */
  worldExtents(out: Vec3): Vec3 {
    const { x, y, z } = this.halfExtents;
    const m = matrix.setTRS(Vec3.ZERO, this.rotation, Vec3.ONE).data;
    out.x = x * Math.abs(m[0]) + y * Math.abs(m[4]) + z * Math.abs(m[8]);
    out.y = x * Math.abs(m[1]) + y * Math.abs(m[5]) + z * Math.abs(m[9]);
    out.z = x * Math.abs(m[2]) + y * Math.abs(m[6]) + z * Math.abs(m[10]);
    return out;
  }

  /** Whether a point of the world is inside. */
  contains(point: Readonly<Vec3>): boolean {
    return this.holds(
      conjugate(this.rotation, toLocal).transformVector(local.sub2(point, this.center), local),
    );
  }

  /** Of the largest sphere that fits. */
  innerRadius(): number {
    const { x, y, z } = this.halfExtents;
    return this.pointed && x > 0 ? (2 * x * y) / (x + Math.hypot(x, 2 * y)) : Math.min(x, y, z);
  }

  /** In cubic metres. */
  volume(): number {
    const { x, y, z } = this.halfExtents;
    if (this.form === Form.Box) return 8 * x * y * z;
    const height = this.form === Form.Capsule ? 2 * y - (2 * x) / 3 : this.pointed ? (2 * y) / 3 : 2 * y;
    return Math.PI * x * x * height;
  }

  /** Whether a point in its own axes is inside. */
  private holds({ x, y, z }: Readonly<Vec3>): boolean {
    const half = this.halfExtents;
    if (Math.abs(y) > half.y) return false;
    if (this.form === Form.Box) return Math.abs(x) <= half.x && Math.abs(z) <= half.z;
    const beyond = this.form === Form.Capsule ? Math.max(Math.abs(y) - half.y + half.x, 0) : 0;
    const radius = this.pointed ? (half.x * (1 - y / half.y)) / 2 : half.x;
    return x * x + beyond * beyond + z * z <= radius * radius;
  }
}
