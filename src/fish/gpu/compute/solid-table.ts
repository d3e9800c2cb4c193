import { Vec3 } from 'playcanvas';
import { solidsIn, type CollisionWorld } from '../../../collision/collision-world.ts';
import type { Solid } from '../../../collision/solid.ts';
import { filter } from '../../flocks/feelers.ts';
import { MeshTable } from './mesh-table.ts';
import { FRAME, SOLID } from './records.ts';
import { SolidRow } from './solid-row.ts';
import { HUGE, Words } from './struct.ts';
import type { Workshop } from './workshop.ts';

const { at, size } = SOLID;
const corner = new Vec3();

/** Keeps the GPU's tree of the solids near a school, and tells the fish how far those have moved. */
export class SolidTable {
  /** The meshes are more than the device can hold. */
  overflowed = false;
  private readonly meshes: MeshTable;
  private readonly found: Solid[] = [];
  private rows = new Map<Solid, SolidRow>();
  /** In the order of a walk. Null is a branch. */
  private tree: (SolidRow | null)[] = [];
  /** For each of those, where the walk goes on if it misses. */
  private nexts: number[] = [];
  private words = new Words(0);
  /** The furthest that any solid has moved, against the fish, since the last survey. */
  private travel = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly frame: Words,
  ) {
    this.meshes = new MeshTable(workshop);
  }

  /** Takes the solids in a box. */
  survey(world: CollisionWorld, min: Readonly<Vec3>, max: Readonly<Vec3>): void {
    const { found } = this;
    const count = solidsIn(world, min, max, filter, found);
    let isSame = count === this.rows.size;
    for (let i = 0; isSame && i < count; i++) isSame = this.rows.get(found[i])?.isValid === true;
    if (!isSame) this.rebuild(found.slice(0, count));
    let changed = !isSame;
    for (let i = 0; i < this.tree.length; i++) {
      const row = this.tree[i];
      if (!row?.update()) continue;
      changed = true;
      if (row.travel > 0) this.disturb(row.solid.shape.min, row.solid.shape.max, row.travel);
    }
    this.frame.floats[FRAME.at.disturbance] += this.travel;
    this.travel = 0;
    if (changed && count > 0 && !this.overflowed) this.send();
    this.frame.integers[FRAME.at.solidCount] = this.overflowed ? 0 : this.tree.length;
  }

  /** Has the fish near a box allow for a solid in it that came so much nearer. */
  disturb(min: Readonly<Vec3>, max: Readonly<Vec3>, travel: number): void {
    const { frame } = this;
    const { disturbedLow, disturbedHigh, disturbance } = FRAME.at;
    const isFirst = this.travel === 0 && frame.floats[disturbance] === 0;
    frame.setVector(disturbedLow, isFirst ? min : corner.fromArray(frame.floats, disturbedLow).min(min));
    frame.setVector(disturbedHigh, isFirst ? max : corner.fromArray(frame.floats, disturbedHigh).max(max));
    this.travel = Math.min(Math.max(this.travel, travel), HUGE);
  }

  private rebuild(solids: Solid[]): void {
    const rows = solids.map((solid) => {
      const row = this.rows.get(solid);
      return row?.isValid ? row : new SolidRow(solid);
    });
    this.rows = new Map(rows.map((row) => [row.solid, row]));
    this.overflowed = !this.meshes.hold(new Set(rows.flatMap((row) => row.mesh ?? [])));
    this.tree = [];
    this.nexts = [];
    if (rows.length > 0) this.branch(rows);
    this.words = new Words(this.tree.length * size);
  }

  /** Halves the solids across the axis along which they are most spread out. */
  private branch(rows: SolidRow[]): void {
    const index = this.tree.push(rows.length > 1 ? null : rows[0]) - 1;
    if (rows.length > 1) {
      const [sorted] = (['x', 'y', 'z'] as const)
        .map((axis) => {
          const middle = ({ solid: { shape } }: SolidRow): number => shape.min[axis] + shape.max[axis];
          const list = [...rows].sort((a, b) => middle(a) - middle(b));
          return [list, middle(list[list.length - 1]) - middle(list[0])] as const;
        })
        .reduce((widest, it) => (it[1] > widest[1] ? it : widest));
      this.branch(sorted.slice(0, rows.length >> 1));
      this.branch(sorted.slice(rows.length >> 1));
    }
    this.nexts[index] = this.tree.length;
  }

  /** Fills the table from its end, so that each branch finds its two children's boxes ready. */
  private send(): void {
    const { tree, nexts } = this;
    const { floats, integers } = this.words;
    for (let index = tree.length - 1; index >= 0; index--) {
      const row = tree[index];
      const start = index * size;
      if (row) integers.set(row.integers, start);
      const shelf = row?.mesh && this.meshes.shelves.get(row.mesh);
      integers[start + at.next] = nexts[index];
      integers[start + at.firstNode] = shelf?.firstNode ?? 0;
      integers[start + at.firstTriangle] = shelf?.firstTriangle ?? 0;
      for (let axis = 0; axis < 3 && !row; axis++) {
        const first = start + size + axis;
        const second = nexts[index + 1] * size + axis;
        floats[start + at.low + axis] = Math.min(floats[first + at.low], floats[second + at.low]);
        floats[start + at.high + axis] = Math.max(floats[first + at.high], floats[second + at.high]);
      }
    }
    this.workshop.write('solids', integers);
  }
}
