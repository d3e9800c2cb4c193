import type { TriangleMesh } from '../../../collision/geometry/triangle-mesh.ts';
import { largestStorageBuffer } from '../../../core/engine-internals.ts';
import { clamp } from '../../../math/scalar.ts';
import { HUGE, Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

const NODE_WORDS = 8;
const TRIANGLE_WORDS = 9;

/** Where a mesh starts in the two buffers. */
export interface Shelf {
  readonly firstNode: number;
  readonly firstTriangle: number;
}

const nodesOf = ({ links }: TriangleMesh): number => links.length / 2;
const trianglesOf = ({ indices }: TriangleMesh): number => Math.floor(indices.length / 3);

/** The triangles and trees of the meshes near a school. Each is sent once, however its solids move. */
export class MeshTable {
  readonly shelves = new Map<TriangleMesh, Shelf>();
  private nodes = 0;
  private triangles = 0;
  /** For either. A mesh has no more nodes than triangles, but for one. */
  private room = 0;

  constructor(private readonly workshop: Workshop) {}

  /** Returns false if they are more than the device can hold. Those of earlier calls stay until their room is needed. */
  hold(meshes: ReadonlySet<TriangleMesh>): boolean {
    const { workshop, shelves } = this;
    const sizeOf = (list: TriangleMesh[]): number => list.reduce((sum, it) => sum + trianglesOf(it) + 1, 0);
    const missing = (): TriangleMesh[] => [...meshes].filter((it) => !shelves.has(it));
    if (Math.max(this.nodes, this.triangles) + sizeOf(missing()) > this.room) {
      const most = Math.floor(largestStorageBuffer(workshop.device) / (TRIANGLE_WORDS * 4));
      const needed = sizeOf([...meshes]);
      if (needed > most) return false;
      shelves.clear();
      this.nodes = this.triangles = 0;
      this.room = Math.min(Math.ceil(needed * 1.5), most);
      workshop.resize('nodes', this.room * NODE_WORDS);
      workshop.resize('triangles', this.room * TRIANGLE_WORDS);
      workshop.submit();
    }
    for (const mesh of missing()) this.add(mesh);
    return true;
  }

  private add(mesh: TriangleMesh): void {
    while (!mesh.grown) mesh.grow();
    const { boxes, links, indices, positions } = mesh;
    const { floats, integers } = new Words(nodesOf(mesh) * NODE_WORDS);
    // Each half of a node is a corner of its box, and a link.
    for (let half = 0; half < links.length; half++) {
      for (let axis = 0; axis < 3; axis++)
        floats[half * 4 + axis] = clamp(boxes[half * 3 + axis], -HUGE, HUGE);
      integers[half * 4 + 3] = links[half];
    }
    const corners = new Float32Array(trianglesOf(mesh) * TRIANGLE_WORDS);
    for (let start = 0; start < corners.length; start += TRIANGLE_WORDS) {
      let sum = 0;
      for (let at = start; at < start + TRIANGLE_WORDS; at++)
        sum += corners[at] = positions[indices[Math.floor(at / 3)] * 3 + (at % 3)];
      // With no area, a broken triangle is passed over.
      if (!Number.isFinite(sum)) corners.fill(0, start, start + TRIANGLE_WORDS);
    }
    this.workshop.buffer('nodes').write(this.nodes * NODE_WORDS * 4, integers, 0, integers.length);
    this.workshop.buffer('triangles').write(this.triangles * TRIANGLE_WORDS * 4, corners, 0, corners.length);
    this.shelves.set(mesh, { firstNode: this.nodes, firstTriangle: this.triangles });
    this.nodes += nodesOf(mesh);
    this.triangles += trianglesOf(mesh);
  }
}
