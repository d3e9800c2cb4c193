import { Vec3 } from 'playcanvas';
import { encloseChildren, type BoxTree } from './tree-walk.ts';

/** No cut leaves fewer triangles on a side, so the most room that a tree can need is known from the start. */
const LEAF_SIZE = 3;
/** How much `work` one call of `grow` does, and how much fitting a node's box counts as. */
const SLICE = 32768;
const FIT_WORK = 24;
/** A mesh with no more triangles than this gets its whole tree at once. */
const SMALL = 256;

/** The splitting of one leaf. The triangles before `low` lie below the plane, and those from there to `next` above it. */
class Cut {
  axis = 0;
  /** Twice its coordinate. */
  plane = NaN;
  lowMost = -Infinity;
  highLeast = Infinity;
  next: number;

  constructor(
    readonly node: number,
    public low: number,
  ) {
    this.next = low;
  }
}

/**
 * Triangles in their own space, with a tree of boxes. All the shapes that use a mesh share one.
 * A large mesh's tree grows a slice at a time. Meanwhile a query opens the branches that it meets, and so is exact.
 */
export class TriangleMesh implements BoxTree {
  /** Three for each triangle. A leaf's links are the complements of its first and last-plus-one. */
  indices: Uint32Array;
  boxes: Float32Array;
  links: Int32Array;
  readonly root = 0;
  /** The box around it. */
  readonly middle = new Vec3();
  readonly halfExtents = new Vec3();
  /** Its tree is whole, and its counts are final. */
  grown = false;
  /** How many triangles queries pass over: for having no area, and for a missing or non-finite corner. */
  flatCount = 0;
  brokenCount = 0;
  /** How many times the building has handled a triangle. */
  work = 0;
  protected nodeCount = 1;
  /** Nodes are split from the first on, and then fitted from the last back, since children come after their parent. */
  private splitCount = 0;
  private fitCount = 0;
  private paused: Cut | null = null;

  /**
   * Both arrays become its own.
   * @param planes for a convex hull, which is filled: each face's outward normal and offset
   */
  constructor(
    public positions: Float32Array,
    indices: ArrayLike<number>,
    readonly planes: Float64Array | null = null,
  ) {
    this.indices = indices instanceof Uint32Array ? indices : new Uint32Array(indices);
    const count = Math.floor(indices.length / 3);
    const room = Math.floor(count / LEAF_SIZE) * 2 + 1;
    (this.links = new Int32Array(room * 2)).set([~0, ~count]);
    this.boxes = new Float32Array(room * 6).fill(Infinity, 0, 3).fill(-Infinity, 3, 6);
    enclose(positions, this.boxes);
    this.measure();
    while (count <= SMALL && !this.grown) this.grow();
  }

  /** Whether it is filled, with a point of its own space inside. */
  holds({ x, y, z }: Readonly<Vec3>): boolean {
    const { planes } = this;
    if (!planes) return false;
    for (let i = 0; i < planes.length; i += 4) {
      if (planes[i] * x + planes[i + 1] * y + planes[i + 2] * z >= planes[i + 3] - 1e-6) return false;
    }
    return true;
  }

  /** Builds one more slice of the tree. */
  grow(): void {
    for (const until = this.work + SLICE; !this.grown && this.work < until;) {
      if (this.splitCount === this.nodeCount) this.fit(this.nodeCount - ++this.fitCount);
      else if (!this.open(this.splitCount, until - this.work)) this.splitCount++;
    }
  }

  /**
   * Splits a leaf that holds too many triangles, or spends `budget` on that. Returns false for any other node.
   * Until they are fitted, the two new boxes are tight only along the cut's axis.
   */
  open(node: number, budget = 2 ** 29): boolean {
    const { links, boxes } = this;
    const start = ~links[node * 2];
    const end = ~links[node * 2 + 1];
    if (start < 0 || end - start < 2 * LEAF_SIZE) return false;
    const cut = this.paused?.node === node ? this.paused : this.chooseCut(new Cut(node, start), end);
    this.partition(cut, Math.min(end, cut.next + budget));
    if (cut.next < end) {
      this.paused = cut;
      return true;
    }
    // Triangles that share a middle are simply halved.
    const wanted = cut.low > start && cut.low < end ? cut.low : (start + end) >> 1;
    const border = Math.min(Math.max(wanted, start + LEAF_SIZE), end - LEAF_SIZE);
    for (let side = 0; side < 2; side++) {
      const child = (links[node * 2 + side] = this.nodeCount++);
      links[child * 2] = ~(side ? border : start);
      links[child * 2 + 1] = ~(side ? end : border);
      for (let i = 0; i < 6; i++) boxes[child * 6 + i] = boxes[node * 6 + i];
      if (border === cut.low)
        boxes[child * 6 + cut.axis + (side ? 0 : 3)] = side ? cut.highLeast : cut.lowMost;
    }
    return true;
  }

  /** Across the middle of the longest side, which a spread of samples finds well enough. */
  private chooseCut(cut: Cut, end: number): Cut {
    const { positions, indices } = this;
    const stride = (((end - cut.low) >> 5) | 1) * 3;
    for (let axis = 0, longest = -1; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let at = cut.low * 3; at < end * 3; at += stride) {
        const a = positions[indices[at] * 3 + axis];
        const b = positions[indices[at + 1] * 3 + axis];
        const c = positions[indices[at + 2] * 3 + axis];
        const middle = Math.min(a, b, c) + Math.max(a, b, c);
        this.work++;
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

  private partition(cut: Cut, end: number): void {
    const { positions, indices } = this;
    const { axis, plane, next } = cut;
    this.work += end - next;
    cut.next = end;
    for (let at = next * 3; at < end * 3; at += 3) {
      const first = indices[at];
      const second = indices[at + 1];
      const third = indices[at + 2];
      const a = positions[first * 3 + axis];
      const b = positions[second * 3 + axis];
      const c = positions[third * 3 + axis];
      const least = Math.min(a, b, c);
      const most = Math.max(a, b, c);
      if (least + most < plane) {
        if (most > cut.lowMost) cut.lowMost = most;
        const to = cut.low++ * 3;
        indices[at] = indices[to];
        indices[at + 1] = indices[to + 1];
        indices[at + 2] = indices[to + 2];
        indices[to] = first;
        indices[to + 1] = second;
        indices[to + 2] = third;
      } else if (least < cut.highLeast) cut.highLeast = least;
    }
  }

  /** Makes a node's box tight. */
  private fit(node: number): void {
    this.work += FIT_WORK;
    if (this.links[node * 2] < 0) this.encloseTriangles(node);
    else encloseChildren(this, node);
    this.grown = node === 0;
    if (this.grown) this.measure();
  }

  protected encloseTriangles(node: number): void {
    const { positions, indices, links, boxes } = this;
    const box = node * 6;
    for (let i = 0; i < 6; i++) boxes[box + i] = i < 3 ? Infinity : -Infinity;
    for (let at = ~links[node * 2] * 3; at < ~links[node * 2 + 1] * 3; at += 3) {
      const a = indices[at] * 3;
      const b = indices[at + 1] * 3;
      const c = indices[at + 2] * 3;
      let area = 0;
      for (let u = 0; u < 3; u++) {
        const v = (u + 1) % 3;
        area += Math.abs(
          (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
            (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]),
        );
      }
      if (area === 0) this.flatCount++;
      else if (!(area > 0)) this.brokenCount++;
      for (let u = 0; u < 3 && area > 0; u++) {
        boxes[box + u] = Math.min(boxes[box + u], positions[a + u], positions[b + u], positions[c + u]);
        boxes[box + u + 3] = Math.max(
          boxes[box + u + 3],
          positions[a + u],
          positions[b + u],
          positions[c + u],
        );
      }
    }
  }

  private measure(): void {
    const [x, y, z, maxX, maxY, maxZ] = this.boxes;
    if (!(x + y + z <= maxX + maxY + maxZ)) return;
    this.halfExtents.set(maxX - x, maxY - y, maxZ - z).mulScalar(0.5);
    this.middle.set(x, y, z).add(this.halfExtents);
  }
}

function enclose(positions: Float32Array, box: Float32Array): void {
  for (let i = 0, axis = 0; i < positions.length; i++, axis = axis > 1 ? 0 : axis + 1) {
    // Makes an infinity NaN, which no comparison takes.
    const value = (positions[i] += positions[i] * 0);
    if (value < box[axis]) box[axis] = value;
    if (value > box[axis + 3]) box[axis + 3] = value;
  }
}
