import { Vec3 } from 'playcanvas';
import { encloseChildren } from '../collision/geometry/tree-walk.ts';
import { TriangleMesh } from '../collision/geometry/triangle-mesh.ts';
import { CHUNK, facesOf, type Blocks } from './voxel-faces.ts';

export interface Voxels extends Blocks {
  readonly gridSize: Readonly<Vec3>;
  isVoxelSolid(x: number, y: number, z: number): boolean;
}

/** The second link of a leaf that stands for a box of chunks which no query has met. */
const UNSEEN = 0;
/** In voxels: a point that rests on a face is outside. */
const SKIN = 1e-3;
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];

function withRoom<List extends Float32Array | Int32Array | Uint32Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(2 * length);
  larger.set(list);
  return larger;
}

/**
 * The surface of a grid of voxels, each one unit wide. A scan has millions of faces, so only the chunks that
 * queries meet are turned into triangles.
 */
export class VoxelMesh extends TriangleMesh {
  private parents = new Int32Array(1);
  private quads = 0;

  constructor(private readonly voxels: Voxels) {
    // It is filled, though no planes bound it.
    super(new Float32Array(), [], new Float64Array());
    const { x, y, z } = voxels.gridSize;
    // The grid's far faces belong to the chunks beyond them.
    this.boxes.set([0, 0, 0, ...[x, y, z].map((it) => CHUNK * Math.floor(it / CHUNK + 1))]);
    this.links[1] = UNSEEN;
    this.middle.copy(this.halfExtents.set(x, y, z).mulScalar(0.5));
  }

  override holds(point: Readonly<Vec3>): boolean {
    return this.isSolidAt(point, -1) && this.isSolidAt(point, 1);
  }

  private isSolidAt({ x, y, z }: Readonly<Vec3>, side: number): boolean {
    const skin = side * SKIN;
    // Rounds down, and keeps to integers, which V8 does not box.
    return this.voxels.isVoxelSolid(
      ((x + skin + 1) | 0) - 1,
      ((y + skin + 1) | 0) - 1,
      ((z + skin + 1) | 0) - 1,
    );
  }

  override open(node: number): boolean {
    const isUnseen = this.links[node * 2 + 1] === UNSEEN;
    if (isUnseen) this.explore(node);
    return isUnseen;
  }

  private explore(node: number): void {
    const box = [...this.boxes.subarray(node * 6, node * 6 + 6)];
    const sides = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
    const longest = Math.max(...sides);
    if (longest > CHUNK) this.halve(node, sides.indexOf(longest), CHUNK * Math.floor(longest / CHUNK / 2));
    else this.fill(node, facesOf(this.voxels, box));
  }

  private halve(node: number, axis: number, width: number): void {
    this.makeRoom(2);
    const { boxes, links } = this;
    for (let side = 0; side < 2; side++) {
      const child = (links[node * 2 + side] = this.nodeCount++);
      this.parents[child] = node;
      links.set([~0, UNSEEN], child * 2);
      boxes.copyWithin(child * 6, node * 6, node * 6 + 6);
      boxes[child * 6 + axis + (side ? 0 : 3)] = boxes[node * 6 + axis] + width;
    }
  }

  /** Gives a chunk its triangles and their whole tree, and takes its empty space out of the boxes above it. */
  private fill(chunk: number, corners: number[]): void {
    const [first, count] = [this.quads, corners.length / 12];
    this.quads += count;
    (this.positions = withRoom(this.positions, this.quads * 12)).set(corners, first * 12);
    this.indices = withRoom(this.indices, this.quads * 6);
    for (let i = first * 6; i < this.quads * 6; i++)
      this.indices[i] = 4 * Math.floor(i / 6) + TWO_TRIANGLES[i % 6];
    this.makeRoom(2 * count);
    this.links.set([~(first * 2), ~(this.quads * 2)], chunk * 2);
    this.branch(chunk);
    for (let node = chunk; node !== this.root;) encloseChildren(this, (node = this.parents[node]));
  }

  private branch(node: number): void {
    if (!super.open(node)) return this.encloseTriangles(node);
    this.branch(this.links[node * 2]);
    this.branch(this.links[node * 2 + 1]);
    encloseChildren(this, node);
  }

  private makeRoom(nodes: number): void {
    const total = this.nodeCount + nodes;
    this.boxes = withRoom(this.boxes, total * 6);
    this.links = withRoom(this.links, total * 2);
    this.parents = withRoom(this.parents, total);
  }
}
