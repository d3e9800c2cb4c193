// Holds a level against the audit's limits from what its models say of themselves, before any is decoded.
import { AUDIT_LIMITS } from '../../audit/level.ts';
import { unreadable } from '../check/build-files.ts';
import { count } from '../limits.ts';
import type { MeshUser } from './mesh-users.ts';
import { multiply, placeAlong, type Matrix } from './models/matrix.ts';
import type { ModelFile, Part } from './models/model-file.ts';

/** The meshes that one entity takes from a file. */
export interface Use {
  readonly user: MeshUser;
  readonly url: string;
  readonly model: ModelFile;
  readonly parts: readonly Part[];
}

const SPLIT = 'Split the level into scenes, or disable a part of it';
const SIMPLIFY = 'Give it a simpler collision mesh, or split the level into scenes';

function checkTriangles(scene: string, uses: readonly Use[]): void {
  const sizes = uses.map(({ model, parts }) =>
    parts.reduce((sum, it) => sum + model.meshes[it.mesh].triangles, 0),
  );
  const total = sizes.reduce((sum, it) => sum + it, 0);
  if (total > AUDIT_LIMITS.triangles) {
    const most = sizes.reduce((a, b) => Math.max(a, b));
    const { path } = uses[sizes.indexOf(most)].user;
    const limit = `over the limit of ${count(AUDIT_LIMITS.triangles)}`;
    throw unreadable(
      `${scene} has ${count(total)} solid triangles, ${limit}; ${path} has ${count(most)}`,
      SIMPLIFY,
    );
  }
  for (const { user, model, parts } of uses) {
    if (parts.every(({ mesh }) => model.meshes[mesh].vertices <= 3 * AUDIT_LIMITS.triangles)) continue;
    throw unreadable(
      `${user.path} has a mesh of over ${count(3 * AUDIT_LIMITS.triangles)} vertices`,
      SIMPLIFY,
    );
  }
}

/** The span that a mesh is sure to cover on a world axis. It touches each face of its box, but may reach no corner. */
function sureSpan([min, max]: number[][], matrix: Matrix, axis: number): number[] {
  const [x, y, z] = min.map((it, i) => (it + max[i]) / 2);
  const middle = placeAlong(matrix, axis, x, y, z);
  const reaches = min.map((it, i) => Math.abs((matrix[axis + 4 * i] * (max[i] - it)) / 2));
  const reach = 2 * Math.max(...reaches) - reaches[0] - reaches[1] - reaches[2];
  return [middle - reach, middle + reach];
}

/** The audit measures the whole level again, with its primitives, once the meshes are decoded. */
function checkSide(scene: string, uses: readonly Use[], axis: number): void {
  let [low, high] = [
    { at: Infinity, path: '' },
    { at: -Infinity, path: '' },
  ];
  for (const { user, model, parts } of uses.filter((it) => it.user.solid)) {
    for (const { mesh, matrix } of parts) {
      for (const box of model.meshes[mesh].boxes) {
        const [from, to] = sureSpan(box, multiply(user.matrix, matrix), axis);
        if (from < low.at) low = { at: from, path: user.path };
        if (to > high.at) high = { at: to, path: user.path };
      }
    }
  }
  if (high.at - low.at <= AUDIT_LIMITS.side) return;
  const where = low.path === high.path ? `in ${low.path}` : `from ${low.path} to ${high.path}`;
  const size = `${count(Math.ceil(high.at - low.at))} m along ${'XYZ'[axis]} ${where}`;
  throw unreadable(`${scene} spans ${size}, over the limit of ${count(AUDIT_LIMITS.side)} m`, SPLIT);
}

export function checkSize(scene: string, uses: readonly Use[]): void {
  checkTriangles(scene, uses);
  for (const axis of [0, 1, 2]) checkSide(scene, uses, axis);
}
