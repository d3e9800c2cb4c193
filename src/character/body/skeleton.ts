/** The built-in body is drawn for this radius. It lies along Z, head first, with its back to +Y. */
export const DRAWN_RADIUS = 0.5;

export const CHEST = 0;
export const HEAD = 1;
export const HIPS = 2;
/** The bones of the right side. A leg's bones are numbered in a row, from thigh to fin tip. */
export const THIGH = 3;
export const SHIN = 4;
export const FOOT = 5;
export const FIN = 6;
export const FIN_TIP = 7;
export const ARM = 8;
export const FOREARM = 9;
/** Add this to a bone of the right side for its twin on the left. */
export const LEFT = 7;
export const BONE_COUNT = FOREARM + LEFT + 1;

/** Radians for each bone, from its parent. */
export interface Pose {
  readonly pitch: Float64Array;
  readonly yaw: Float64Array;
  /** About each bone's own length. */
  readonly roll?: Float64Array;
}

export interface Bone {
  /** -1 for the root. */
  readonly parent: number;
  /** Where its joint rests, in the body's own space. */
  readonly x: number;
  readonly z: number;
}

export function createSkeleton(): Bone[] {
  const side = (sign: number, first: number): Bone[] => [
    { parent: HIPS, x: 0.082 * sign, z: 0.3 },
    { parent: first + THIGH, x: 0.082 * sign, z: 0.7 },
    { parent: first + SHIN, x: 0.082 * sign, z: 1.08 },
    { parent: first + FOOT, x: 0.082 * sign, z: 1.34 },
    { parent: first + FIN, x: 0.082 * sign, z: 1.6 },
    { parent: CHEST, x: 0.175 * sign, z: -0.16 },
    { parent: first + ARM, x: 0.175 * sign, z: 0.11 },
  ];
  return [
    { parent: -1, x: 0, z: 0 },
    { parent: CHEST, x: 0, z: -0.24 },
    { parent: CHEST, x: 0, z: 0.11 },
    ...side(1, 0),
    ...side(-1, LEFT),
  ];
}
