import { Vec3 } from 'playcanvas';

/** A hierarchy of boxes. */
export interface BoxTree {
  /** For each node: least x, y and z, then greatest. */
  readonly boxes: Float32Array;
  /** For each node: its two children, or a negative number and another that describe a leaf. */
  readonly links: Int32Array;
  /** -1 when the tree is empty. */
  readonly root: number;
}

/** Visits the leaves that a moving box meets, roughly nearest first. `length` and `reach` may shrink on the way. */
export class TreeWalk {
  readonly origin = new Vec3();
  readonly direction = new Vec3();
  length = 0;
  /** The box's half size is `extent` plus `reach` times `stretch`. */
  readonly extent = new Vec3();
  readonly stretch = new Vec3(1, 1, 1);
  reach = 0;
  private readonly inverse = new Vec3();
  private readonly pending: number[] = [];
  private count = 0;

  start(tree: BoxTree): void {
    const { direction, inverse } = this;
    // Dividing by zero would lead to NaN.
    inverse.x = 1 / (direction.x + 1e-30);
    inverse.y = 1 / (direction.y + 1e-30);
    inverse.z = 1 / (direction.z + 1e-30);
    this.pending[0] = tree.root;
    this.count = tree.root < 0 ? 0 : 1;
  }

  /** After `start`: looks only at these nodes. */
  startAt({ nodes, count }: { readonly nodes: Int32Array; readonly count: number }): void {
    for (let i = 0; i < count; i++) this.pending[i] = nodes[i];
    this.count = count;
  }

  /** For a leaf that has become a branch. */
  revisit(node: number): void {
    this.pending[this.count++] = node;
  }

  /** The next leaf's node, or -1. */
  next(tree: BoxTree): number {
    const { boxes, links } = tree;
    const { pending, origin, extent, stretch, reach, length } = this;
    const { x: perX, y: perY, z: perZ } = this.inverse;
    // Which side of a box the path enters by, as an offset into the box.
    const sideX = perX < 0 ? 3 : 0;
    const sideY = perY < 0 ? 3 : 0;
    const sideZ = perZ < 0 ? 3 : 0;
    const leadX = (extent.x + reach * stretch.x + 1e-6) * (perX < 0 ? -1 : 1);
    const leadY = (extent.y + reach * stretch.y + 1e-6) * (perY < 0 ? -1 : 1);
    const leadZ = (extent.z + reach * stretch.z + 1e-6) * (perZ < 0 ? -1 : 1);
    const { x, y, z } = origin;
    let { count } = this;

    while (count > 0) {
      const node = pending[--count];
      const box = node * 6;
      const enterX = (boxes[box + sideX] - x - leadX) * perX;
      const leaveX = (boxes[box + 3 - sideX] - x + leadX) * perX;
      if (enterX > length || leaveX < 0) continue;
      const enterZ = (boxes[box + 2 + sideZ] - z - leadZ) * perZ;
      const leaveZ = (boxes[box + 5 - sideZ] - z + leadZ) * perZ;
      if (enterZ > length || leaveZ < 0 || enterZ > leaveX || enterX > leaveZ) continue;
      const enterY = (boxes[box + 1 + sideY] - y - leadY) * perY;
      const leaveY = (boxes[box + 4 - sideY] - y + leadY) * perY;
      if (enterY > length || leaveY < 0) continue;
      if (enterY > leaveX || enterY > leaveZ || enterX > leaveY || enterZ > leaveY) continue;

      const first = links[node * 2];
      if (first < 0) {
        this.count = count;
        return node;
      }
      const second = links[node * 2 + 1];
      const a = first * 6;
      const b = second * 6;
      const ax = boxes[a] + boxes[a + 3] - 2 * x;
      const ay = boxes[a + 1] + boxes[a + 4] - 2 * y;
      const az = boxes[a + 2] + boxes[a + 5] - 2 * z;
      const bx = boxes[b] + boxes[b + 3] - 2 * x;
      const by = boxes[b + 1] + boxes[b + 4] - 2 * y;
      const bz = boxes[b + 2] + boxes[b + 5] - 2 * z;
      const firstIsNearer = ax * ax + ay * ay + az * az < bx * bx + by * by + bz * bz;
      pending[count++] = firstIsNearer ? second : first;
      pending[count++] = firstIsNearer ? first : second;
    }
    this.count = 0;
    return -1;
  }
}

/** Makes a node's box the one around its two children's. */
export function encloseChildren({ boxes, links }: BoxTree, node: number): void {
  const first = links[node * 2] * 6;
  const second = links[node * 2 + 1] * 6;
  for (let axis = 0; axis < 3; axis++) {
    boxes[node * 6 + axis] = Math.min(boxes[first + axis], boxes[second + axis]);
    boxes[node * 6 + axis + 3] = Math.max(boxes[first + axis + 3], boxes[second + axis + 3]);
  }
}
