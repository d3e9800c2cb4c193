import { Vec3, type Entity, type AppBase, type GraphNode } from 'playcanvas';
import { ThreatIndex } from './threat-index.ts';
import { charactersOf } from '../../core/records/characters.ts';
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

/** The characters, and the entities that the designer has tagged as threats. */
class SceneThreats {
  readonly stop: () => void;
  private readonly scanner: TagScanner<TaggedThreat>;
  private readonly index = new ThreatIndex();
  private indexedAt = -1;

  constructor(private readonly app: AppBase) {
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

  /** As of the running step. */
  current(): ThreatIndex {
    const { app, index } = this;
    const { clock } = schedulerOf(app);
    if (this.indexedAt === clock.time) return index;
    this.indexedAt = clock.time;
    charactersOf(app).forEach(index.put);
    const { found } = this.scanner;
    for (let i = 0; i < found.length; i++) if (found[i].entity.enabled) index.put(found[i].source);
    index.sweep();
    return index;
  }
}

export const sceneThreatsFor = whileUsed((app) => new SceneThreats(app));
