// The little of the engine's maths that reading a model needs, so that a refusal does not wait for the engine to load.
import { MathUtils, type mat4, type vec3, type vec4 } from '@gltf-transform/core';

/** Sixteen numbers, by columns. */
export type Matrix = readonly number[];

export const compose = (position: number[], rotation: number[], scale: number[]): Matrix =>
  MathUtils.compose(position as vec3, rotation as vec4, scale as vec3, [] as unknown as mat4);

export const IDENTITY = compose([0, 0, 0], [0, 0, 0, 1], [1, 1, 1]);

/** From a position, the engine's Euler angles and a scale. */
export function composeEuler([position, angles, scale]: number[][]): Matrix {
  const [sx, sy, sz] = angles.map((it) => Math.sin((it * Math.PI) / 360));
  const [cx, cy, cz] = angles.map((it) => Math.cos((it * Math.PI) / 360));
  const rotation = [
    sx * cy * cz - cx * sy * sz,
    cx * sy * cz + sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ];
  return compose(position, rotation, scale);
}

export const multiply = (a: Matrix, b: Matrix): Matrix =>
  a.map((_, index) => {
    const [row, column] = [index & 3, index & 12];
    return [0, 1, 2, 3].reduce((sum, k) => sum + a[row + 4 * k] * b[column + k], 0);
  });

export const placeAlong = (m: Matrix, axis: number, x: number, y: number, z: number): number =>
  m[axis] * x + m[axis + 4] * y + m[axis + 8] * z + m[axis + 12];

export const mirrors = (m: Matrix): boolean =>
  m[0] * (m[5] * m[10] - m[6] * m[9]) +
    m[1] * (m[6] * m[8] - m[4] * m[10]) +
    m[2] * (m[4] * m[9] - m[5] * m[8]) <
  0;
