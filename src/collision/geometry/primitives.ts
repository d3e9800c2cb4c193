// Signed distances from a point in a primitive's own axes. Each sets the gap's distance and normal.
import type { Vec3 } from 'playcanvas';
import type { Gap } from './gap.ts';

export function measureBox(half: Vec3, at: Vec3, gap: Gap): void {
  let x = Math.abs(at.x) - half.x;
  let y = Math.abs(at.y) - half.y;
  let z = Math.abs(at.z) - half.z;
  const most = x > y ? (x > z ? x : z) : y > z ? y : z;
  if (most > 1e-12) {
    if (x < 0) x = 0;
    if (y < 0) y = 0;
    if (z < 0) z = 0;
    const distance = (gap.distance = Math.sqrt(x * x + y * y + z * z));
    const inverse = 1 / distance;
    x *= inverse;
    y *= inverse;
    z *= inverse;
  } else {
    gap.distance = most;
    y = y === most ? 1 : 0;
    x = x === most ? 1 - y : 0;
    z = 1 - x - y;
  }
  const { normal } = gap;
  normal.x = at.x < 0 ? -x : x;
  normal.y = at.y < 0 ? -y : y;
  normal.z = at.z < 0 ? -z : z;
}

/** A sphere is a capsule with no straight part. */
export function measureCapsule(half: Vec3, at: Vec3, gap: Gap): void {
  const straight = half.y - half.x;
  const y = at.y > straight ? at.y - straight : at.y < -straight ? at.y + straight : 0;
  const length = Math.sqrt(at.x * at.x + y * y + at.z * at.z);
  const { normal } = gap;
  gap.distance = length - half.x;
  if (length < 1e-12) {
    normal.set(1, 0, 0);
  } else {
    normal.x = at.x / length;
    normal.y = y / length;
    normal.z = at.z / length;
  }
}

export function measureCylinder(half: Vec3, at: Vec3, gap: Gap): void {
  const radial = Math.sqrt(at.x * at.x + at.z * at.z);
  const side = radial - half.x;
  const cap = Math.abs(at.y) - half.y;
  const { normal } = gap;
  if (side > 1e-12 && cap > 1e-12) {
    gap.distance = Math.sqrt(side * side + cap * cap);
    normal.x = side / gap.distance;
    normal.y = cap / gap.distance;
  } else {
    gap.distance = side > cap ? side : cap;
    normal.x = side > cap ? 1 : 0;
    normal.y = 1 - normal.x;
  }
  if (at.y < 0) normal.y = -normal.y;
  normal.z = radial > 0 ? (normal.x * at.z) / radial : 0;
  if (radial > 0) normal.x *= at.x / radial;
}

export function measureCone(half: Vec3, at: Vec3, gap: Gap): void {
  const radial = Math.sqrt(at.x * at.x + at.z * at.z);
  const slant = Math.sqrt(half.x * half.x + 4 * half.y * half.y);
  const outward = (2 * half.y) / slant;
  const upward = half.x / slant;
  const aboveTip = at.y - half.y;
  const side = radial * outward + aboveTip * upward;
  const base = -half.y - at.y;
  const fromTip = radial * upward - aboveTip * outward;
  const { normal } = gap;
  if (base > 0 ? radial <= half.x : base > side) {
    gap.distance = base;
    normal.set(0, -1, 0);
    return;
  }
  const x = fromTip < 0 ? radial : radial - half.x;
  const y = fromTip < 0 ? aboveTip : -base;
  const toCorner = Math.sqrt(x * x + y * y);
  if ((fromTip < 0 || fromTip > slant) && toCorner > 1e-12) {
    gap.distance = toCorner;
    normal.x = x / toCorner;
    normal.y = y / toCorner;
  } else {
    gap.distance = side;
    normal.x = outward;
    normal.y = upward;
  }
  normal.z = radial > 0 ? (normal.x * at.z) / radial : 0;
  if (radial > 0) normal.x *= at.x / radial;
}
