import { Vec3 } from 'playcanvas';
import { encloseChildren, type BoxTree } from './tree-walk.ts';

const LEAF_SIZE = 4;
/** How many triangles one call of `grow` handles. */
const SLICE = 2 ** 15;
/** A mesh with no more triangles than this gets its whole tree at once. */
const SMALL = 4096;

type Job = Generator<void, void>;

/**
 * Triangles in their own space, with a tree of boxes. All the shapes that use a mesh share one.
 * A large mesh's tree grows a slice at a time. Meanwhile a query opens the branches that it meets, and so is exact.
 */
export class TriangleMesh implements BoxTree {
  /** Three for each triangle. A leaf's links are the complements of its first and last-plus-one. */
  readonly indices: Uint32Array;
  boxes: Float32Array;
  links: Int32Array;
  root = 0;
  /** The box around it. */
  readonly middle = new Vec3();
  readonly halfExtents = new Vec3();
  /** Its tree is whole, and its counts are final. */
  grown = false;
  /** How many triangles it has, and how many were left out: for having no area, and for a missing or non-finite corner. */
  count: number;
  flatCount = 0;
  brokenCount = 0;
  /** How many times the building has handled a triangle. */
  work = 0;
  private nodeCount = 1;
  private readonly growth = this.build();
  /** The split that `growth` is in the middle of, and its node. */
  private job: Job = this.splitRoot();
  private jobNode = 0;

  /**
   * @param indices is reordered, if it is a Uint32Array
   * @param planes for a convex hull, which is filled: each face's outward normal and offset
   */
  constructor(
    readonly positions: Float32Array,
    indices: ArrayLike<number>,
    readonly planes: Float64Array | null = null,
  ) {
    this.indices = indices instanceof Uint32Array ? indices : new Uint32Array(indices);
    const count = (this.count = Math.floor(indices.length / 3));
    this.links = new Int32Array(count * 4 + 2);
    this.boxes = new Float32Array(count * 12 + 6);
    this.links.set([~0, ~count]);
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let i = axis; i < positions.length; i += 3) {
        if (positions[i] < least && positions[i] > -Infinity) least = positions[i];
        if (positions[i] > most && positions[i] < Infinity) most = positions[i];
      }
      this.boxes[axis] = least;
      this.boxes[axis + 3] = most;
    }
    this.measure();
    while (count <= SMALL && !this.grown) this.grow();
  }

  /** Builds one more slice of the tree. */
  grow(): void {
    this.growth.next();
  }

  /** Splits a leaf that holds too many triangles. Returns false if it does not. */
  open(node: number): boolean {
    if (!this.isCrowded(node)) return false;
    const job = node === this.jobNode ? this.job : this.split(node);
    while (!job.next().done);
    return true;
  }

  private isCrowded(node: number): boolean {
    const { links } = this;
    return links[node * 2] < 0 && links[node * 2] - links[node * 2 + 1] > LEAF_SIZE;
  }

  private *build(): Job {
    yield* this.job;
    // Children come after their parent.
    for (let node = 1; node < this.nodeCount; node++)
      if (this.isCrowded(node)) yield* (this.job = this.split((this.jobNode = node)));
    this.links = this.links.slice(0, this.nodeCount * 2);
    yield;
    this.boxes = this.boxes.slice(0, this.nodeCount * 6);
    for (let node = this.nodeCount - 1; node >= 0; node--) {
      if (this.links[node * 2] < 0) this.encloseTriangles(node);
      else encloseChildren(this, node);
      if (node % (SLICE / 4) === 0) yield;
    }
    if (this.count === 0) this.root = -1;
    this.measure();
    this.grown = true;
  }

  private measure(): void {
    const [x, y, z, maxX, maxY, maxZ] = this.boxes;
    if (!(x <= maxX && y <= maxY && z <= maxZ)) return;
    this.halfExtents.set(maxX - x, maxY - y, maxZ - z).mulScalar(0.5);
    this.middle.set(x, y, z).add(this.halfExtents);
  }

  /** Leaves out the unsound triangles first. */
  private *splitRoot(): Job {
    const { positions, indices } = this;
    let kept = 0;
    for (let at = 0; at < this.count * 3; at += 3) {
      const a = indices[at] * 3;
      const b = indices[at + 1] * 3;
      const c = indices[at + 2] * 3;
      const ux = positions[b] - positions[a];
      const uy = positions[b + 1] - positions[a + 1];
      const uz = positions[b + 2] - positions[a + 2];
      const vx = positions[c] - positions[a];
      const vy = positions[c + 1] - positions[a + 1];
      const vz = positions[c + 2] - positions[a + 2];
      const area = Math.abs(ux * vy - uy * vx) + Math.abs(uy * vz - uz * vy) + Math.abs(uz * vx - ux * vz);
      if (area === 0) this.flatCount++;
      else if (area < Infinity) this.swap(kept++, at / 3);
      else this.brokenCount++;
      if (++this.work % SLICE === 0) yield;
    }
    this.links[1] = ~(this.count = kept);
    if (this.isCrowded(0)) yield* this.split(0);
  }

  /** Cuts a leaf across the middle of its longest side. Until the tree is whole, only that side of the new boxes is tight. */
  private *split(node: number): Job {
    const { positions, indices, links, boxes } = this;
    const start = ~links[node * 2];
    const end = ~links[node * 2 + 1];
    const { axis, plane } = this.chooseCut(start, end);
    let low = start;
    let high = end - 1;
    let lowMost = -Infinity;
    let highLeast = Infinity;
    for (let fromLow = true; low <= high;) {
      const at = 3 * (fromLow ? low : high);
      const a = positions[indices[at] * 3 + axis];
      const b = positions[indices[at + 1] * 3 + axis];
      const c = positions[indices[at + 2] * 3 + axis];
      const least = Math.min(a, b, c);
      const most = Math.max(a, b, c);
      if (least + most < plane) {
        if (most > lowMost) lowMost = most;
        if (!fromLow) this.swap(low, high--);
        low++;
        fromLow = true;
      } else {
        if (least < highLeast) highLeast = least;
        if (!fromLow) high--;
        fromLow = false;
      }
      if (++this.work % SLICE === 0) yield;
    }
    // Triangles that share a middle are simply halved.
    const parted = low > start && low < end;
    const cut = parted ? low : (start + end) >> 1;
    for (let side = 0; side < 2; side++) {
      const child = (links[node * 2 + side] = this.nodeCount++);
      links[child * 2] = ~(side ? cut : start);
      links[child * 2 + 1] = ~(side ? end : cut);
      for (let i = 0; i < 6; i++) boxes[child * 6 + i] = boxes[node * 6 + i];
      if (parted) boxes[child * 6 + axis + (side ? 0 : 3)] = side ? highLeast : lowMost;
    }
  }

  /** Gives twice the cut's coordinate. A spread of samples finds the longest side well enough. */
  private chooseCut(start: number, end: number): { axis: number; plane: number } {
    const { positions, indices } = this;
    const stride = (((end - start) >> 7) | 1) * 3;
    const cut = { axis: 0, plane: 0.5 };
    for (let axis = 0, longest = -1; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let at = start * 3; at < end * 3; at += stride) {
        const a = positions[indices[at] * 3 + axis];
        const b = positions[indices[at + 1] * 3 + axis];
        const c = positions[indices[at + 2] * 3 + axis];
        const middle = Math.min(a, b, c) + Math.max(a, b, c);
        if (middle < least) least = middle;
        if (middle > most) most = middle;
      }
      if (most - least <= longest) continue;
      longest = most - least;
      cut.axis = axis;
      cut.plane = (least + most) / 2;
    }
    return cut;
  }

  private swap(first: number, second: number): void {
    const { indices } = this;
    for (let corner = 0; corner < 3 && first !== second; corner++) {
      const vertex = indices[first * 3 + corner];
      indices[first * 3 + corner] = indices[second * 3 + corner];
      indices[second * 3 + corner] = vertex;
    }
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
