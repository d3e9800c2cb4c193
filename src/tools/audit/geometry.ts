import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  SphereGeometry,
  Vec3,
  type BoundingBox,
  type Geometry,
} from 'playcanvas';
import type { Shape } from '../../collision/geometry/shape.ts';
import type { Triangles } from './level.ts';

function primitiveOf({ kind, halfExtents }: Shape): Geometry {
  const [radius, height] = [halfExtents.x, 2 * halfExtents.y];
  if (kind === 'sphere') return new SphereGeometry({ radius, latitudeBands: 8, longitudeBands: 12 });
  if (kind === 'capsule') return new CapsuleGeometry({ radius, height, sides: 12 });
  if (kind === 'cylinder')
    return new CylinderGeometry({ radius, height, heightSegments: 1, capSegments: 16 });
  if (kind === 'cone')
    return new ConeGeometry({ baseRadius: radius, height, heightSegments: 1, capSegments: 16 });
  return new BoxGeometry({ halfExtents });
}

export const overlap = (a: BoundingBox, b: BoundingBox): boolean => b.containsPoint(a.closestPoint(b.center));

/** The triangles of these shapes, in world space. */
export function trianglesOf(shapes: readonly Shape[]): Triangles {
  const parts = shapes.map((shape) => {
    const { positions, indices } = shape.mesh ?? primitiveOf(shape);
    return { shape, positions: positions as ArrayLike<number>, indices: indices as ArrayLike<number> };
  });
  const total = (name: 'positions' | 'indices'): number =>
    parts.reduce((sum, it) => sum + it[name].length, 0);
  const all = { positions: new Float32Array(total('positions')), indices: new Uint32Array(total('indices')) };
  const point = new Vec3();
  let [written, listed] = [0, 0];
  for (const { shape, positions, indices } of parts) {
    const corners = point.cross(shape.axisX, shape.axisY).dot(shape.axisZ) < 0 ? [0, 2, 1] : [0, 1, 2];
    const isSound = (at: number): boolean =>
      Number.isFinite(
        positions[3 * indices[at]] + positions[3 * indices[at] + 1] + positions[3 * indices[at] + 2],
      );
    for (let i = 0; i + 2 < indices.length; i += 3) {
      if (!isSound(i) || !isSound(i + 1) || !isSound(i + 2)) continue;
      for (const corner of corners) all.indices[listed++] = written / 3 + indices[i + corner];
    }
    for (let i = 0; i < positions.length; i += 3, written += 3) {
      point
        .copy(shape.centre)
        .addScaled(shape.axisX, positions[i] || 0)
        .addScaled(shape.axisY, positions[i + 1] || 0);
      point.addScaled(shape.axisZ, positions[i + 2] || 0).toArray(all.positions, written);
    }
  }
  return { positions: all.positions, indices: all.indices.slice(0, listed) };
}

/** Turns every triangle to face up, since a mesh is solid from both sides. */
export function facingUp({ positions, indices }: Triangles): Uint32Array {
  const turned = indices.slice();
  for (let i = 0; i < turned.length; i += 3) {
    const [a, b, c] = [3 * turned[i], 3 * turned[i + 1], 3 * turned[i + 2]];
    const up =
      (positions[b + 2] - positions[a + 2]) * (positions[c] - positions[a]) -
      (positions[b] - positions[a]) * (positions[c + 2] - positions[a + 2]);
    if (up < 0) turned.set([c / 3, b / 3], i + 1);
  }
  return turned;
}
