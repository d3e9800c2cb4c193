// A mesh's morph targets, as a texture that fish-shader.ts reads. The engine's own morphing gives every instance one shape.
import {
  FILTER_NEAREST,
  FloatPacking,
  PIXELFORMAT_RGBA16F,
  SEMANTIC_NORMAL,
  SEMANTIC_POSITION,
  Texture,
  Vec3,
  type GraphicsDevice,
  type Mat4,
  type Mesh,
} from 'playcanvas';
import { readStream, readTriangles } from '../../collision/scene/mesh-data.ts';

/** For each vertex, the first that has its place and its normal. A seam in the texture must not become a crease. */
function weld(positions: Float32Array, normals: Float32Array): number[] {
  const firsts = new Map<string, number>();
  return Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const key = [positions, normals].map((it) => it.subarray(vertex * 3, vertex * 3 + 3).join()).join();
    if (!firsts.has(key)) firsts.set(key, vertex);
    return firsts.get(key) as number;
  });
}

function smoothNormals(points: Vec3[], triangles: Uint32Array, welded: number[]): Vec3[] {
  const sums = points.map(() => new Vec3());
  const [second, third, normal] = [new Vec3(), new Vec3(), new Vec3()];
  for (let at = 0; at + 2 < triangles.length; at += 3) {
    const first = points[triangles[at]];
    normal.cross(second.sub2(points[triangles[at + 1]], first), third.sub2(points[triangles[at + 2]], first));
    for (let corner = at; corner < at + 3; corner++) sums[welded[triangles[corner]]].add(normal);
  }
  return welded.map((it) => sums[it].normalize());
}

/**
 * Each vertex gets two texels for each target: how it moves, and the axis, times the angle, about which its surface turns.
 * The engine keeps no target's normals once it has loaded them, so that turn is taken from the triangles.
 * @param targets each one's moves, three numbers a vertex
 * @param fit from the mesh's space to the fish's, in which the texels are
 */
export function bakeMorphs(
  device: GraphicsDevice,
  mesh: Mesh,
  targets: readonly ArrayLike<number>[],
  fit: Mat4,
): Texture {
  const positions = readStream(mesh, SEMANTIC_POSITION, 3);
  const triangles = readTriangles(mesh) ?? new Uint32Array(0);
  const welded = weld(positions, readStream(mesh, SEMANTIC_NORMAL, 3));
  const vectorsOf = (values: ArrayLike<number>): Vec3[] =>
    welded.map((_, at) => new Vec3(values[at * 3], values[at * 3 + 1], values[at * 3 + 2]));
  const rest = vectorsOf(positions).map((it) => fit.transformPoint(it, it));
  const restNormals = smoothNormals(rest, triangles, welded);

  const count = rest.length * targets.length * 2;
  const width = Math.ceil(Math.sqrt(count));
  const height = Math.ceil(count / width);
  const texels = new Uint16Array(width * height * 4);
  const write = (texel: number, { x, y, z }: Vec3): void =>
    texels.set([x, y, z].map(FloatPacking.float2Half), texel * 4);
  const turn = new Vec3();
  targets.forEach((target, index) => {
    const moves = vectorsOf(target).map((it) => fit.transformVector(it, it));
    const points = moves.map((it, vertex) => it.clone().add(rest[vertex]));
    smoothNormals(points, triangles, welded).forEach((normal, vertex) => {
      const sine = turn.cross(restNormals[vertex], normal).length();
      turn.normalize().mulScalar(sine && Math.atan2(sine, restNormals[vertex].dot(normal)));
      write((vertex * targets.length + index) * 2, moves[vertex]);
      write((vertex * targets.length + index) * 2 + 1, turn);
    });
  });
  return new Texture(device, {
    name: 'Fathom fish morphs',
    width,
    height,
    format: PIXELFORMAT_RGBA16F,
    mipmaps: false,
    minFilter: FILTER_NEAREST,
    magFilter: FILTER_NEAREST,
    levels: [texels],
  });
}
