import { Vec3 } from 'playcanvas';
import { DynamicTree } from '../../collision/geometry/dynamic-tree.ts';
import { TreeWalk } from '../../collision/geometry/tree-walk.ts';
import { FORESIGHT, type ThreatSource } from './threats.ts';

/** Metres of room round a source's box, so that it need not be inserted again in every step. */
const SLACK = 2;

interface Entry {
  readonly source: ThreatSource;
  readonly middle: Vec3;
  /** Half the width of its box. */
  reach: number;
  leaf: number;
  round: number;
}

const walk = new TreeWalk();
const min = new Vec3();
const max = new Vec3();

/** All that an app's fish may fear, by place, so that a school looks only at what is near it. */
export class ThreatIndex {
  private readonly tree = new DynamicTree();
  private readonly bySource = new Map<ThreatSource, Entry>();
  private readonly byLeaf: (Entry | null)[] = [];
  private round = 0;

  /** Call for each source, and then `sweep`. */
  readonly put = (source: ThreatSource): void => {
    const { position, velocity } = source;
    const { x, y, z } = velocity;
    const reach = source.radius + Math.sqrt(x * x + y * y + z * z) * FORESIGHT;
    if (!(Math.abs(position.x + position.y + position.z) + reach < 1e9)) return;
    let entry = this.bySource.get(source);
    if (!entry)
      this.bySource.set(source, (entry = { source, middle: new Vec3(), reach: -0.5, leaf: -1, round: 0 }));
    entry.round = this.round;
    min.sub2(position, entry.middle);
    if (Math.max(Math.abs(min.x), Math.abs(min.y), Math.abs(min.z)) + reach <= entry.reach) return;
    this.takeOut(entry);
    max.x = max.y = max.z = entry.reach = reach + SLACK;
    entry.leaf = this.tree.insert(min.sub2(entry.middle.copy(position), max), max.add(position));
    while (this.byLeaf.length < entry.leaf) this.byLeaf.push(null);
    this.byLeaf[entry.leaf] = entry;
  };

  /** Forgets the sources that were not `put` since the last sweep. */
  sweep(): void {
    for (let i = 0; i < this.byLeaf.length; i++) {
      const entry = this.byLeaf[i];
      if (!entry || entry.round === this.round) continue;
      this.takeOut(entry);
      this.bySource.delete(entry.source);
    }
    this.round = 1 - this.round;
  }

  /** Visits at least the sources that reach into a box. */
  forEachNear(least: Readonly<Vec3>, most: Readonly<Vec3>, visit: (source: ThreatSource) => void): void {
    const { tree } = this;
    walk.origin.add2(least, most).mulScalar(0.5);
    walk.extent.sub2(most, walk.origin);
    walk.start(tree);
    for (let leaf = walk.next(tree); leaf >= 0; leaf = walk.next(tree))
      visit((this.byLeaf[leaf] as Entry).source);
  }

  private takeOut({ leaf }: Entry): void {
    if (leaf < 0) return;
    this.tree.remove(leaf);
    this.byLeaf[leaf] = null;
  }
}
