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

interface Size {
  nodes: number;
  triangles: number;
}

const sizes = new WeakMap<TriangleMesh, Size>();

/** Builds all of a mesh's tree, which on the CPU waits for queries, or as much as shows it to be over `most`. */
function finish(mesh: TriangleMesh, most = Infinity): Size {
  let size = sizes.get(mesh);
  if (size) return size;
  sizes.set(mesh, (size = { nodes: 1, triangles: 0 }));
  while (!mesh.grown) mesh.grow();
  for (let node = 0; node < size.nodes && size.triangles <= most; node++) {
    mesh.open(node);
    const second = mesh.links[node * 2 + 1];
    if (second < 0) size.triangles = Math.max(size.triangles, ~second);
    else size.nodes = Math.max(size.nodes, second + 1);
  }
  return size;
}

/** The triangles and trees of the meshes near a school. Each is sent once, however its solids move. */
export class MeshTable {
  readonly shelves = new Map<TriangleMesh, Shelf>();
  private nodes = 0;
  private triangles = 0;
  /** How many nodes, and as many triangles, the buffers hold. */
  private room = 0;

  constructor(private readonly workshop: Workshop) {}

  /** Returns false if they are more than the device can hold. Those of earlier calls stay until their room is needed. */
  hold(meshes: ReadonlySet<TriangleMesh>): boolean {
    const { workshop, shelves } = this;
    const most = Math.floor(largestStorageBuffer(workshop.device) / (TRIANGLE_WORDS * 4));
    const sizeOf = (list: TriangleMesh[]): number =>
      list.map((it) => finish(it, most)).reduce((sum, it) => sum + Math.max(it.nodes, it.triangles), 0);
    const missing = (): TriangleMesh[] => [...meshes].filter((it) => !shelves.has(it));
    if (Math.max(this.nodes, this.triangles) + sizeOf(missing()) > this.room) {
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
    const { nodes, triangles } = finish(mesh);
    const { boxes, links, indices, positions } = mesh;
    const { floats, integers } = new Words(nodes * NODE_WORDS);
    // Each half of a node is a corner of its box, and a link.
    for (let half = 0; half < nodes * 2; half++) {
      for (let axis = 0; axis < 3; axis++)
        floats[half * 4 + axis] = clamp(boxes[half * 3 + axis], -HUGE, HUGE);
      integers[half * 4 + 3] = links[half];
    }
    const corners = new Float32Array(triangles * TRIANGLE_WORDS);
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
    this.nodes += nodes;
    this.triangles += triangles;
  }
}
