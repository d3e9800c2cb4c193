import type { Vec3 } from 'playcanvas';
import { encloseChildren, type BoxTree } from './tree-walk.ts';

/** Widens a box by more than storing it as 32-bit numbers can shrink it. */
export const ROUNDING = 2 ** -22;

/** Boxes that come and go. Each change rotates the branches above it toward the smallest boxes. */
export class DynamicTree implements BoxTree {
  boxes = new Float32Array(6 * 64);
  links = new Int32Array(2 * 64);
  root = -1;
  private readonly parents: number[] = [];
  private readonly leafCounts: number[] = [];
  /** Unused nodes are chained through `parents`. */
  private firstFree = -1;
  /** The results of `measureUnion` and `priceJoining`; returned, they would be boxed for each solid that moves. */
  private union = 0;
  private price = 0;

  /** Returns the new leaf's node. */
  insert(min: Readonly<Vec3>, max: Readonly<Vec3>): number {
    const leaf = this.allocate();
    const { boxes } = this;
    boxes[leaf * 6] = min.x - Math.abs(min.x) * ROUNDING;
    boxes[leaf * 6 + 1] = min.y - Math.abs(min.y) * ROUNDING;
    boxes[leaf * 6 + 2] = min.z - Math.abs(min.z) * ROUNDING;
    boxes[leaf * 6 + 3] = max.x + Math.abs(max.x) * ROUNDING;
    boxes[leaf * 6 + 4] = max.y + Math.abs(max.y) * ROUNDING;
    boxes[leaf * 6 + 5] = max.z + Math.abs(max.z) * ROUNDING;
    this.links[leaf * 2] = -1;
    this.leafCounts[leaf] = 1;
    if (this.root < 0) {
      this.parents[leaf] = -1;
      return (this.root = leaf);
    }
    const sibling = this.findSibling(leaf);
    const branch = this.allocate();
    this.replace(sibling, branch);
    this.link(branch, 0, sibling);
    this.link(branch, 1, leaf);
    this.repairFrom(branch);
    return leaf;
  }

  remove(leaf: number): void {
    const branch = this.parents[leaf];
    if (branch < 0) {
      this.root = -1;
    } else {
      const sibling = this.links[branch * 2] + this.links[branch * 2 + 1] - leaf;
      this.replace(branch, sibling);
      this.release(branch);
      this.repairFrom(this.parents[sibling]);
    }
    this.release(leaf);
  }

  private findSibling(leaf: number): number {
    const { links, leafCounts } = this;
    let node = this.root;
    while (links[node * 2] >= 0) {
      const first = links[node * 2];
      const second = links[node * 2 + 1];
      this.priceJoining(first, leaf);
      const firstPrice = this.price;
      this.priceJoining(second, leaf);
      const preference = firstPrice - this.price;
      // Ties go to the smaller side, or a pile of equal boxes would make a chain.
      node = (preference || leafCounts[first] - leafCounts[second]) < 0 ? first : second;
    }
    return node;
  }

  /** The least surface that the tree gains if `leaf` goes in at or below `node`. */
  private priceJoining(node: number, leaf: number): void {
    this.measureUnion(node, leaf);
    this.price = this.union;
    if (this.leafCounts[node] === 1) return;
    this.measureUnion(node, node);
    this.price -= this.union;
    this.measureUnion(leaf, leaf);
    this.price += this.union;
  }

  private repairFrom(start: number): void {
    for (let node = start; node >= 0; node = this.parents[node]) {
      this.rotate(node);
      this.refit(node);
    }
  }

  /** Swaps a child with one of its nephews, if that shrinks the other child. */
  private rotate(node: number): void {
    const { links } = this;
    let bestGain = 0;
    let best = -1;
    for (let swap = 0; swap < 4; swap++) {
      const uncle = links[node * 2 + (swap >> 1)];
      const branch = links[node * 2 + 1 - (swap >> 1)];
      if (links[branch * 2] < 0) continue;
      this.measureUnion(branch, branch);
      const before = this.union;
      this.measureUnion(uncle, links[branch * 2 + 1 - (swap & 1)]);
      if (before - this.union > bestGain) {
        bestGain = before - this.union;
        best = swap;
      }
    }
    if (best < 0) return;
    const uncle = links[node * 2 + (best >> 1)];
    const branch = links[node * 2 + 1 - (best >> 1)];
    this.link(node, best >> 1, links[branch * 2 + (best & 1)]);
    this.link(branch, best & 1, uncle);
    this.refit(branch);
  }

  private refit(node: number): void {
    const { links, leafCounts } = this;
    encloseChildren(this, node);
    leafCounts[node] = leafCounts[links[node * 2]] + leafCounts[links[node * 2 + 1]];
  }

  /** Half the surface of the box around two nodes. */
  private measureUnion(first: number, second: number): void {
    const { boxes } = this;
    const a = first * 6;
    const b = second * 6;
    const x = Math.max(boxes[a + 3], boxes[b + 3]) - Math.min(boxes[a], boxes[b]);
    const y = Math.max(boxes[a + 4], boxes[b + 4]) - Math.min(boxes[a + 1], boxes[b + 1]);
    const z = Math.max(boxes[a + 5], boxes[b + 5]) - Math.min(boxes[a + 2], boxes[b + 2]);
    this.union = x * y + y * z + z * x;
  }

  private replace(old: number, node: number): void {
    const parent = this.parents[old];
    if (parent >= 0) return this.link(parent, this.links[parent * 2] === old ? 0 : 1, node);
    this.root = node;
    this.parents[node] = -1;
  }

  private link(parent: number, side: number, child: number): void {
    this.links[parent * 2 + side] = child;
    this.parents[child] = parent;
  }

  private allocate(): number {
    const free = this.firstFree;
    if (free >= 0) {
      this.firstFree = this.parents[free];
      return free;
    }
    const { boxes, links } = this;
    if (this.parents.length * 2 === links.length) {
      (this.boxes = new Float32Array(boxes.length * 2)).set(boxes);
      (this.links = new Int32Array(links.length * 2)).set(links);
    }
    this.leafCounts.push(0);
    return this.parents.push(-1) - 1;
  }

  private release(node: number): void {
    this.parents[node] = this.firstFree;
    this.firstFree = node;
  }
}
