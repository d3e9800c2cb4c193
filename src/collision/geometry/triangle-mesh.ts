import { Vec3 } from 'playcanvas';
import { encloseChildren, type BoxTree } from './tree-walk.ts';

const LEAF_SIZE = 4;
/** Below this depth a range is simply halved, so that no mesh can exhaust the call stack. */
const MAX_DEPTH = 64;

/** Triangles in their own space, with a tree of boxes. All the shapes that use a mesh share one. */
export class TriangleMesh implements BoxTree {
  /** Three for each sound triangle. A leaf's links are the complements of its first and last-plus-one. */
  readonly indices: Uint32Array;
  readonly boxes: Float32Array;
  readonly links: Int32Array;
  readonly root: number;
  /** The box around it. */
  readonly middle = new Vec3();
  readonly halfExtents = new Vec3();
  /** How many triangles were left out: for having no area, and for a missing or non-finite corner. */
  readonly flatCount: number = 0;
  readonly brokenCount: number = 0;

  /** @param planes for a convex hull, which is filled: each face's outward normal and offset */
  constructor(
    readonly positions: Float32Array,
    indices: ArrayLike<number>,
    readonly planes: Float64Array | null = null,
  ) {
    const total = Math.floor(indices.length / 3);
    const middles = new Float32Array(total * 3);
    const order = new Uint32Array(total);
    let count = 0;
    for (let triangle = 0; triangle < total; triangle++) {
      const a = indices[triangle * 3] * 3;
      const b = indices[triangle * 3 + 1] * 3;
      const c = indices[triangle * 3 + 2] * 3;
      let area = 0;
      for (let u = 0; u < 3; u++) {
        const v = (u + 1) % 3;
        area += Math.abs(
          (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
            (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]),
        );
        const least = Math.min(positions[a + u], positions[b + u], positions[c + u]);
        middles[count * 3 + u] = (least + Math.max(positions[a + u], positions[b + u], positions[c + u])) / 2;
      }
      if (area === 0) this.flatCount++;
      else if (area < Infinity) order[count++] = triangle;
      else this.brokenCount++;
    }

    const splitter = new Splitter(middles, order);
    this.root = count > 0 ? splitter.split(0, count, 0) : -1;
    this.links = splitter.links.slice(0, splitter.nodeCount * 2);
    this.indices = new Uint32Array(count * 3);
    for (let i = 0; i < count; i++) {
      for (let corner = 0; corner < 3; corner++)
        this.indices[i * 3 + corner] = indices[order[i] * 3 + corner];
    }
    this.boxes = new Float32Array(splitter.nodeCount * 6);
    // Children come after their parent.
    for (let node = splitter.nodeCount - 1; node >= 0; node--) {
      if (this.links[node * 2] < 0) this.encloseTriangles(node);
      else encloseChildren(this, node);
    }
    if (count === 0) return;
    const [x, y, z, maxX, maxY, maxZ] = this.boxes;
    this.halfExtents.set(maxX - x, maxY - y, maxZ - z).mulScalar(0.5);
    this.middle.set(x, y, z).add(this.halfExtents);
  }

  private encloseTriangles(node: number): void {
    const { positions, indices, links, boxes } = this;
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let i = ~links[node * 2] * 3; i < ~links[node * 2 + 1] * 3; i++) {
        const value = positions[indices[i] * 3 + axis];
        if (value < least) least = value;
        if (value > most) most = value;
      }
      boxes[node * 6 + axis] = least;
      boxes[node * 6 + axis + 3] = most;
    }
  }
}

/** Sorts triangles into a tree by cutting each range across the middle of its longest side. */
class Splitter {
  readonly links: Int32Array;
  nodeCount = 0;

  constructor(
    private readonly middles: Float32Array,
    private readonly order: Uint32Array,
  ) {
    this.links = new Int32Array(order.length * 4);
  }

  split(start: number, end: number, depth: number): number {
    const node = this.nodeCount++;
    if (end - start <= LEAF_SIZE) {
      this.links[node * 2] = ~start;
      this.links[node * 2 + 1] = ~end;
      return node;
    }
    let cut = depth < MAX_DEPTH ? this.partition(start, end) : start;
    if (cut === start || cut === end) cut = (start + end) >> 1;
    this.links[node * 2] = this.split(start, cut, depth + 1);
    this.links[node * 2 + 1] = this.split(cut, end, depth + 1);
    return node;
  }

  private partition(start: number, end: number): number {
    const { middles, order } = this;
    // A spread of samples finds the longest side well enough, at a cost that does not grow with the range.
    const stride = (((end - start) >> 7) | 1) * 3;
    let axis = 0;
    let longest = -1;
    let plane = 0;
    for (let candidate = 0; candidate < 3; candidate++) {
      let least = Infinity;
      let most = -Infinity;
      for (let i = start * 3 + candidate; i < end * 3; i += stride) {
        if (middles[i] < least) least = middles[i];
        if (middles[i] > most) most = middles[i];
      }
      if (most - least <= longest) continue;
      longest = most - least;
      axis = candidate;
      plane = (least + most) / 2;
    }

    let low = start;
    let high = end - 1;
    for (;;) {
      while (low <= high && middles[low * 3 + axis] < plane) low++;
      while (low <= high && middles[high * 3 + axis] >= plane) high--;
      if (low > high) return low;
      const triangle = order[low];
      order[low] = order[high];
      order[high] = triangle;
      for (let i = 0; i < 3; i++) {
        const value = middles[low * 3 + i];
        middles[low * 3 + i] = middles[high * 3 + i];
        middles[high * 3 + i] = value;
      }
    }
  }
}
