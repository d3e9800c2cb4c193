import { Vec3, type Entity, type AppBase, type GraphNode } from 'playcanvas';
import { TrackedMover } from './threats.ts';
import { EntityBulk } from '../../collision/entity-bounds.ts';
import { TagPatrol } from '../../collision/scene/tag-scanner.ts';
import { schedulerOf, type Clock } from '../../core/scheduler.ts';
import { TAG_THREAT } from '../../collision/scene/tags.ts';
import { whileUsed } from '../../core/while-used.ts';
import { hasTag } from '../../core/engine-internals.ts';

const middle = new Vec3();

class TaggedThreat extends EntityBulk {
  readonly source = new TrackedMover();

  follow(clock: Readonly<Clock>): void {
    const { entity, box, source } = this;
    const { x, y, z } = box.halfExtents;
    source.radius = (x + y + z) / 3;
    source.moveTo(entity.getRotation().transformVector(box.center, middle).add(entity.getPosition()), clock);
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
