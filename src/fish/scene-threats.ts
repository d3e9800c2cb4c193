import { Vec3, type Entity, type AppBase, type GraphNode } from 'playcanvas';
import { FASTEST, type Intruder } from './alarms.ts';
import { EntityBulk } from '../collision/entity-bulk.ts';
import { TagPatrol } from '../collision/scene/tag-patrol.ts';
import { schedulerOf, type Clock } from '../core/scheduler.ts';
import { TAG_THREAT } from '../collision/scene/tags.ts';
import { whileUsed } from '../core/while-used.ts';
import { hasTag } from '../core/engine-internals.ts';

const middle = new Vec3();

class TaggedThreat extends EntityBulk implements Intruder {
  readonly position = new Vec3(Infinity, 0, 0);
  readonly velocity = new Vec3();
  radius = 0;

  follow({ dt }: Readonly<Clock>): void {
    const { entity, box, position, velocity } = this;
    const { x, y, z } = box.halfExtents;
    this.radius = (x + y + z) / 3;
    entity.getRotation().transformVector(box.center, middle).add(entity.getPosition());
    if (dt > 0) velocity.sub2(middle, position).mulScalar(1 / dt);
    if (!(velocity.lengthSq() < FASTEST * FASTEST)) velocity.set(0, 0, 0);
    position.copy(middle);
  }
}

/** The entities that the designer has tagged as threats. */
class TaggedThreats {
  readonly patrol: TagPatrol<TaggedThreat>;
  readonly stop: () => void;

  constructor(app: AppBase) {
    const isThreat = (node: GraphNode): boolean => hasTag(node, TAG_THREAT);
    const patrol = (this.patrol = new TagPatrol(app, isThreat, (entity: Entity) => new TaggedThreat(entity)));
    this.stop = schedulerOf(app).add('solids', app.root, (clock) => {
      patrol.advance();
      for (let i = 0; i < patrol.found.length; i++) patrol.found[i].follow(clock);
    });
  }
}

export const watchTaggedThreats = whileUsed((app) => new TaggedThreats(app));
