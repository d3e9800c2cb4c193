import type { AppBase, Entity, GraphNode } from 'playcanvas';
import { CollisionWorld } from '../../collision/collision-world.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { compoundAbove } from '../../collision/scene/colliders.ts';
import { Mirror } from '../../collision/scene/mirror.ts';
import { whileUsed } from '../../core/while-used.ts';
import { entitiesOf, watchComponents } from '../../core/engine-internals.ts';

/** A collider with no rigidbody, which is a trigger or a part of one. */
interface Candidate {
  readonly mirror: Mirror;
  trigger: Entity;
  live: boolean;
}

/** The game's own triggers, as shapes. Only those that something listens to are kept up to date. */
class TriggerWorld {
  readonly shapes = new CollisionWorld();
  liveCount = 0;
  private readonly candidates: Candidate[] = [];
  private readonly byEntity = new Map<GraphNode, Candidate>();
  /** Each of these, and all below it, may have become a trigger or stopped being one. */
  private readonly changed: Set<GraphNode>;
  private turn = 0;
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    const changed = (this.changed = new Set<GraphNode>(entitiesOf(app.systems.collision)));
    const change = (entity: Entity) => changed.add(entity);
    this.endings = [
      watchComponents(app.systems.collision, change, change),
      watchComponents(app.systems.rigidbody, change, change),
      schedulerOf(app).add('solids', app.root, () => this.update()),
    ];
  }

  stop(): void {
    for (const ending of this.endings) ending();
  }

  private update(): void {
    const { candidates } = this;
    if (this.changed.size > 0) this.reviewChanges();
    // One in each frame may have been put under a compound, or taken out of one.
    if (candidates.length > 0)
      this.review(candidates[(this.turn = (this.turn + 1) % candidates.length)].mirror.entity);
    this.liveCount = 0;
    for (let i = 0; i < this.candidates.length; i++) {
      const candidate = this.candidates[i];
      const { mirror, trigger } = candidate;
      const { collision } = trigger;
      const heard = collision?.hasEvent('triggerenter') || collision?.hasEvent('triggerleave');
      const live = !!heard && isOn(trigger) && isOn(mirror.entity);
      if (!live) mirror.release();
      else if (!candidate.live || mirror.isStale()) {
        mirror.rebuild(this.app, { body: trigger, drawn: false }, false);
      } else mirror.follow(false);
      candidate.live = live;
      if (live) this.liveCount++;
    }
  }

  private reviewChanges(): void {
    const { changed } = this;
    for (const node of changed) {
      for (const child of node.children) changed.add(child);
      this.review(node as Entity);
    }
    changed.clear();
  }

  private review(entity: Entity): void {
    const { candidates, byEntity } = this;
    const trigger = entity.collision && !entity.rigidbody ? (compoundAbove(entity) ?? entity) : null;
    const known = byEntity.get(entity);
    if (!trigger || trigger.rigidbody) {
      if (!known) return;
      known.mirror.release();
      byEntity.delete(entity);
      const last = candidates.pop() as Candidate;
      if (last !== known) candidates[(last.mirror.index = known.mirror.index)] = last;
    } else if (!known) {
      const mirror = new Mirror(entity, this.shapes, schedulerOf(this.app).clock);
      mirror.index = candidates.push({ mirror, trigger, live: false }) - 1;
      byEntity.set(entity, candidates[mirror.index]);
    } else if (known.trigger !== trigger) {
      known.trigger = trigger;
      known.live = false;
    }
  }
}

function isOn(entity: Entity): boolean {
  return entity.enabled && entity.collision?.enabled === true;
}

export const triggersFor = whileUsed((app) => new TriggerWorld(app));
