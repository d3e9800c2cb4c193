import { Quat, type Mat4, type Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from './scalar.ts';

const turn = /* @__PURE__ */ new Quat();

export function isFiniteVector(vector: Readonly<Vec3>): boolean {
  return Number.isFinite(vector.x + vector.y + vector.z);
}

export function isFiniteRotation(rotation: Readonly<Quat>): boolean {
  return Number.isFinite(rotation.x + rotation.y + rotation.z + rotation.w);
}

/** Takes out of `vector` its part along the unit vector `axis`. */
export function flatten(vector: Vec3, axis: Readonly<Vec3>): Vec3 {
  return vector.cross(axis, vector).cross(vector, axis);
}

/** Turns `rotation` about one of its own axes, which is given as a unit vector. */
export function turnAbout(rotation: Quat, axis: Readonly<Vec3>, degrees: number): Quat {
  const half = (degrees * DEG_TO_RAD) / 2;
  const sin = Math.sin(half);
  return rotation.mul(turn.set(axis.x * sin, axis.y * sin, axis.z * sin, Math.cos(half)));
}

/** The inverse of a unit quaternion, without the normalising that the engine's `invert` adds. */
export function conjugate(rotation: Readonly<Quat>, out: Quat): Quat {
  out.x = -rotation.x;
  out.y = -rotation.y;
  out.z = -rotation.z;
  out.w = rotation.w;
  return out;
}

/** Whether a transform turns a right hand into a left one. */
export function isMirrored({ data: m }: Readonly<Mat4>): boolean {
  const x = m[1] * m[6] - m[2] * m[5];
  const y = m[2] * m[4] - m[0] * m[6];
  const z = m[0] * m[5] - m[1] * m[4];
  return x * m[8] + y * m[9] + z * m[10] < 0;
}
