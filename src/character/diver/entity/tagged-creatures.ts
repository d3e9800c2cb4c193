import type { AppBase, Entity, GraphNode } from 'playcanvas';
import { addHerd, type CreatureSearch, type Herd, type Mount } from '../../../core/records/creatures.ts';
import { schedulerOf } from '../../../core/scheduler.ts';
import { TAG_CREATURE, TAG_MOUNT } from '../../../collision/scene/tags.ts';
import { whileUsed } from '../../../core/while-used.ts';
import { EntityBulk } from '../../../collision/entity-bounds.ts';
import { EntityMount } from './mount.ts';
import { TagPatrol } from '../../../collision/scene/tag-scanner.ts';
import { hasTag } from '../../../core/engine-internals.ts';

const isCreature = (node: GraphNode): boolean => hasTag(node, TAG_CREATURE) || hasTag(node, TAG_MOUNT);

/** The entities that the designer has tagged as creatures. */
class TaggedCreatures implements Herd {
  private readonly patrol: TagPatrol<EntityBulk>;
  private readonly bulks: readonly EntityBulk[];
  private readonly held = new Set<Entity>();
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    this.patrol = new TagPatrol(app, isCreature, (entity) => new EntityBulk(entity));
    this.bulks = this.patrol.found;
    this.endings = [
      addHerd(app, this),
      schedulerOf(app).add('solids', app.root, () => this.patrol.advance()),
    ];
  }

  findNearest(search: CreatureSearch): void {
    for (let i = 0; i < this.bulks.length; i++) if (this.isFree(this.bulks[i])) this.bulks[i].offer(search);
  }

  findMount(search: CreatureSearch): Mount | null {
    this.patrol.survey();
    let nearest: EntityBulk | null = null;
    for (const bulk of this.bulks) {
      if (!this.isFree(bulk) || !hasTag(bulk.entity, TAG_MOUNT)) continue;
      // Its model may have loaded, or its size changed, since it was found.
      bulk.measure();
      if (bulk.offer(search)) nearest = bulk;
    }
    return nearest && new EntityMount(this.app, nearest, this.held);
  }

  stop(): void {
    for (const ending of this.endings) ending();
  }

  private isFree({ entity }: EntityBulk): boolean {
    return entity.enabled && !this.held.has(entity);
  }
}

/** Adds the tagged entities to the app's creatures, for as long as the host runs. */
export const watchTaggedCreatures = whileUsed((app) => new TaggedCreatures(app));
