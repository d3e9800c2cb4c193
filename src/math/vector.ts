import type { Mat4, Quat, Vec3 } from 'playcanvas';

export function isFiniteVector(vector: Readonly<Vec3>): boolean {
  return Number.isFinite(vector.x + vector.y + vector.z);
}

export function isFiniteRotation(rotation: Readonly<Quat>): boolean {
  return Number.isFinite(rotation.x + rotation.y + rotation.z + rotation.w);
}

/** Takes out of `vector` its part along the unit vector `axis`. */
export function flatten(vector: Vec3, axis: Readonly<Vec3>): Vec3 {
  return vector.addScaled(axis, -vector.dot(axis));
}

/** `from` plus so many of `direction`. The number is in a record, because V8 boxes one that it passes bare. */
export function along(
  from: Readonly<Vec3>,
  direction: Readonly<Vec3>,
  { distance }: { distance: number },
  out: Vec3,
): Vec3 {
  out.x = from.x + direction.x * distance;
  out.y = from.y + direction.y * distance;
  out.z = from.z + direction.z * distance;
  return out;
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
