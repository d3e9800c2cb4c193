import { Vec3, type Entity, type AppBase, type GraphNode } from 'playcanvas';
import { TrackedMover } from './threats.ts';
import { EntityBounds } from '../../collision/entity-bounds.ts';
import { TagScanner } from '../../collision/scene/tag-scanner.ts';
import { schedulerOf, type Clock } from '../../core/scheduler.ts';
import { TAG_THREAT } from '../../collision/scene/tags.ts';
import { whileUsed } from '../../core/while-used.ts';
import { hasTag } from '../../core/engine-internals.ts';

const middle = new Vec3();

class TaggedThreat extends EntityBounds {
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
  readonly scanner: TagScanner<TaggedThreat>;
  readonly stop: () => void;

  constructor(app: AppBase) {
    const isThreat = (node: GraphNode): boolean => hasTag(node, TAG_THREAT);
    const scanner = (this.scanner = new TagScanner(
      app,
      isThreat,
      (entity: Entity) => new TaggedThreat(entity),
    ));
    this.stop = schedulerOf(app).add('solids', app.root, (clock) => {
      scanner.advance();
      for (let i = 0; i < scanner.found.length; i++) scanner.found[i].follow(clock);
    });
  }
}

export const watchTaggedThreats = whileUsed((app) => new TaggedThreats(app));
