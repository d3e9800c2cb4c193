import { Vec3 } from 'playcanvas';
import type { Probe } from '../queries.ts';
import { TreeWalk, type BoxTree } from './tree-walk.ts';

/** With more leaves than this, walking the tree beats reading a list. */
const MOST = 24;
/** Metres added all round, so that one list lasts for many frames. */
const SLACK = 1;

const walk = new TreeWalk();

/** The leaves of a tree that lie within a cube. Queries inside the cube need look at nothing else. */
export class QueryCache {
  readonly nodes = new Int32Array(MOST);
  count = 0;
  private readonly centre = new Vec3();
  /** Half the cube's side; negative when there is no list. */
  private half = -1;
  private crowded = false;

  /** Call whenever the tree changes. */
  forget(): void {
    this.half = -1;
  }

  gather(tree: BoxTree, { origin, radius }: Probe): void {
    const { centre, nodes } = this;
    const away = Math.max(
      Math.abs(origin.x - centre.x),
      Math.abs(origin.y - centre.y),
      Math.abs(origin.z - centre.z),
    );
    if (away + radius <= this.half && this.half < radius + 3 * SLACK) return;
    walk.origin.copy(centre.copy(origin));
    walk.reach = this.half = radius + SLACK;
    walk.start(tree);
    let leaf = walk.next(tree);
    for (this.count = 0; leaf >= 0 && this.count < MOST; leaf = walk.next(tree)) nodes[this.count++] = leaf;
    this.crowded = leaf >= 0;
  }

  /** Whether the probe's whole path is inside the cube. */
  covers({ origin, direction, halfAxis, length, radius }: Probe): boolean {
    const { centre } = this;
    const room = this.half - radius - Math.abs(halfAxis.x) - Math.abs(halfAxis.y) - Math.abs(halfAxis.z);
    const x = origin.x - centre.x;
    const y = origin.y - centre.y;
    const z = origin.z - centre.z;
    return (
      !this.crowded &&
      Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < room &&
      Math.abs(x + direction.x * length) < room &&
      Math.abs(y + direction.y * length) < room &&
      Math.abs(z + direction.z * length) < room
    );
  }
}
