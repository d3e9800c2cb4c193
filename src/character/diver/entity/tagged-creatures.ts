import type { AppBase, Entity, GraphNode } from 'playcanvas';
import { addHerd, type CreatureSearch, type Herd, type Mount } from '../../../core/records/creatures.ts';
import { schedulerOf } from '../../../core/scheduler.ts';
import { TAG_CREATURE, TAG_MOUNT } from '../../../collision/scene/tags.ts';
import { whileUsed } from '../../../core/while-used.ts';
import { EntityBounds } from '../../../collision/entity-bounds.ts';
import { EntityMount } from './mount.ts';
import { TagScanner } from '../../../collision/scene/tag-scanner.ts';
import { hasTag } from '../../../core/engine-internals.ts';

const isCreature = (node: GraphNode): boolean => hasTag(node, TAG_CREATURE) || hasTag(node, TAG_MOUNT);

/** The entities that the designer has tagged as creatures. */
class TaggedCreatures implements Herd {
  private readonly scanner: TagScanner<EntityBounds>;
  private readonly found: readonly EntityBounds[];
  private readonly held = new Set<Entity>();
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    this.scanner = new TagScanner(app, isCreature, (entity) => new EntityBounds(entity));
    this.found = this.scanner.found;
    this.endings = [
      addHerd(app, this),
      schedulerOf(app).add('solids', app.root, () => this.scanner.advance()),
    ];
  }

  findNearest(search: CreatureSearch): void {
    for (let i = 0; i < this.found.length; i++) if (this.isFree(this.found[i])) this.found[i].offer(search);
  }

  findMount(search: CreatureSearch): Mount | null {
    this.scanner.scanAll();
    let nearest: EntityBounds | null = null;
    for (const bounds of this.found) {
      if (!this.isFree(bounds) || !hasTag(bounds.entity, TAG_MOUNT)) continue;
      // Its model may have loaded, or its size changed, since it was found.
      bounds.measure();
      if (bounds.offer(search)) nearest = bounds;
    }
    return nearest && new EntityMount(this.app, nearest, this.held);
  }

  stop(): void {
    for (const ending of this.endings) ending();
  }

  private isFree({ entity }: EntityBounds): boolean {
    return entity.enabled && !this.held.has(entity);
  }
}

/** Adds the tagged entities to the app's creatures, for as long as the host runs. */
export const watchTaggedCreatures = whileUsed((app) => new TaggedCreatures(app));
