import type { AppBase, Entity } from 'playcanvas';
import { CollisionWorld } from '../../collision/collision-world.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { compoundAbove } from '../../collision/scene/colliders.ts';
import { Mirror } from '../../collision/scene/mirror.ts';
import { whileUsed } from '../../core/while-used.ts';
import { entitiesOf, watchComponents } from '../../core/engine-internals.ts';

/** A collider with no rigidbody, which is a trigger or a part of one. */
interface Candidate {
  readonly mirror: Mirror;
  readonly trigger: Entity;
  live: boolean;
}

/** The game's own triggers, as shapes. Only those that something listens to are kept up to date. */
class TriggerWorld {
  readonly shapes = new CollisionWorld();
  liveCount = 0;
  private candidates: Candidate[] = [];
  private changed = true;
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    const change = () => (this.changed = true);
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
    if (this.changed) this.list();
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

  private list(): void {
    const { app, shapes } = this;
    const { clock } = schedulerOf(app);
    const before = new Map(this.candidates.map((it) => [it.mirror.entity, it.mirror]));
    this.changed = false;
    for (const { mirror } of this.candidates) mirror.release();
    this.candidates = [];
    for (const entity of entitiesOf(app.systems.collision)) {
      if (entity.rigidbody) continue;
      const trigger = compoundAbove(entity) ?? entity;
      if (trigger.rigidbody) continue;
      const mirror = before.get(entity) ?? new Mirror(entity, shapes, clock);
      this.candidates.push({ mirror, trigger, live: false });
    }
  }
}

function isOn(entity: Entity): boolean {
  return entity.enabled && entity.collision?.enabled === true;
}

export const triggersFor = whileUsed((app) => new TriggerWorld(app));
