// A model of either format, which tells its size before it is decoded.
import type { Triangles } from '../../../audit/level.ts';
import { IDENTITY, mirrors, placeAlong, type Matrix } from './matrix.ts';

/** As glTF and the engine number them. Those below are points and lines. */
export const Mode = { list: 4, strip: 5, fan: 6 } as const;

export interface MeshHeader {
  readonly triangles: number;
  readonly vertices: number;
  /** The least and the greatest corner of each of its primitives that states them. */
  readonly boxes: number[][][];
  readonly skinned: boolean;
}

export interface Part {
  readonly mesh: number;
  readonly matrix: Matrix;
}

export interface ModelFile {
  /** In the file's order, which is a render asset's `renderIndex`. */
  readonly meshes: readonly MeshHeader[];
  /** Where its nodes put the meshes, as in a model asset. */
  readonly parts: readonly Part[];
  /** The primitives of each mesh; none for those that are not wanted. */
  decode(wanted: ReadonlySet<number>): Promise<Triangles[][]>;
}

/** Why a model cannot be used. The message continues the file's name. */
export class BadModel extends Error {}

export function countTriangles(mode: number, corners: number): number {
  if (!Number.isInteger(corners) || corners < 0) throw new BadModel('has a mesh of no stated size');
  return mode < Mode.list ? 0 : mode === Mode.list ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

/** Leaves out a triangle with a missing or non-finite corner, as the game does. */
export function toTriangles(mode: number, positions: Float32Array, order: ArrayLike<number>): Triangles {
  const count = countTriangles(mode, order.length);
  const indices = new Uint32Array(count * 3);
  const isSound = (it: number): boolean =>
    Number.isFinite(positions[3 * it] + positions[3 * it + 1] + positions[3 * it + 2]);
  let end = 0;
  for (let i = 0; i < count; i++) {
    const first = mode === Mode.list ? 3 * i : i;
    // Every second triangle of a strip is wound the other way.
    const turned = mode === Mode.strip ? i & 1 : 0;
    const a = order[mode === Mode.fan ? 0 : first];
    const b = order[first + 1 + turned];
    const c = order[first + 2 - turned];
    if (!isSound(a) || !isSound(b) || !isSound(c)) continue;
    indices[end++] = a;
    indices[end++] = b;
    indices[end++] = c;
  }
  return { positions, indices: end < indices.length ? indices.slice(0, end) : indices };
}

export function transformed(mesh: Triangles, matrix: Matrix): Triangles {
  if (matrix.every((it, index) => it === IDENTITY[index])) return mesh;
  const positions = mesh.positions.map((_, index, from) => {
    const at = index - (index % 3);
    return placeAlong(matrix, index - at, from[at], from[at + 1], from[at + 2]);
  });
  const indices = mirrors(matrix)
    ? mesh.indices.map((_, index, from) => from[index + 2 - 2 * (index % 3)])
    : mesh.indices;
  return { positions, indices };
}
