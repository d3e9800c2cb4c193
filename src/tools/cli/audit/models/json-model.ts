// The Editor's oldest model format.
import type { JsonObject } from '../../../json-object.ts';
import { composeEuler, IDENTITY, multiply, type Matrix } from './matrix.ts';
import { BadModel, countTriangles, toTriangles, type ModelFile } from './model-file.ts';

const MODES = ['points', 'lines', 'lineloop', 'linestrip', 'triangles', 'trianglestrip', 'trianglefan'];

interface StoredModel {
  readonly version: number;
  readonly nodes: { position: number[]; rotation: number[]; scale: number[] }[];
  readonly parents: number[];
  readonly vertices: { position: { components: number; data: number[] } }[];
  readonly meshes: {
    aabb: { min: number[]; max: number[] };
    vertices: number;
    skin?: number;
    indices?: number[];
    type: string;
    base: number;
    count: number;
  }[];
  readonly meshInstances: { node: number; mesh: number }[];
}

export function openJsonModel(json: JsonObject): ModelFile {
  if (!json.model) throw new BadModel('holds no model');
  const { version, nodes, parents, vertices, meshes, meshInstances } = json.model as StoredModel;
  if (version <= 1) throw new BadModel('is in a format too old for the engine');

  function matrixOf(start: number): Matrix {
    let matrix = IDENTITY;
    for (let node = start, depth = 0; node >= 0; node = node > 0 ? parents[node] : -1) {
      if (depth++ > nodes.length) throw new BadModel('has nodes that are their own ancestors');
      const { position, rotation, scale } = nodes[node];
      matrix = multiply(composeEuler([position, rotation, scale]), matrix);
    }
    return matrix;
  }

  return {
    meshes: meshes.map((mesh) => ({
      triangles: countTriangles(MODES.indexOf(mesh.type), mesh.count),
      vertices: vertices[mesh.vertices].position.data.length / 3,
      // The Editor gives each mesh the box of its own triangles.
      boxes: [[mesh.aabb.min, mesh.aabb.max]],
      skinned: mesh.skin !== undefined,
    })),
    parts: meshInstances.map(({ node, mesh }) => ({ mesh, matrix: matrixOf(node) })),
    async decode(wanted) {
      const streams: Float32Array[] = [];
      return meshes.map(({ vertices: stream, indices, type, base, count }, index) => {
        if (!wanted.has(index)) return [];
        const { components, data } = vertices[stream].position;
        if (components !== 3) throw new BadModel('has positions that are not three numbers each');
        const order = indices?.slice(base, base + count) ?? new Uint32Array(count).map((_, i) => base + i);
        return [toTriangles(MODES.indexOf(type), (streams[stream] ??= new Float32Array(data)), order)];
      });
    },
  };
}
