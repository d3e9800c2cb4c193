import type { AppBase, Entity, GraphNode } from 'playcanvas';
import { CollisionWorld } from '../collision-world.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { reportError } from '../../core/warnings.ts';
import { Mirror } from './mirror.ts';
import { roleOf } from './roles.ts';
import { SceneWatch } from './scene-watch.ts';

/** How many still solids a frame rechecks: of those that queries came near, and of all in turn. */
const NEAR_RECHECKS = 48;
const ROUND_RECHECKS = 3;
/** How many more it checks in turn for a move alone, which costs a fraction of reading a collider. */
const ROUND_MOVE_CHECKS = 12;

/** Keeps a collision world in step with an app's scene. */
export class SceneMirror {
  readonly world = new CollisionWorld();
  private readonly watch: SceneWatch;
  private readonly byEntity = new Map<object, Mirror>();
  private readonly all: Mirror[] = [];
  private readonly followed: Mirror[] = [];
  private readonly endings: (() => void)[];
  private turn = 0;
  private moveTurn = 0;

  constructor(private readonly app: AppBase) {
    const scheduler = schedulerOf(app);
    this.watch = new SceneWatch(app);
    this.endings = [
      scheduler.add('solids', app.root, () => this.afterPhysics()),
      scheduler.add('targets', app.root, () => this.catchUp(true)),
    ];
    this.reviewChanges(false);
  }

  /** Reads a node and all below it again, at once. */
  refresh(node: GraphNode): void {
    this.watch.changed.add(node);
    this.reviewChanges(false);
  }

  stop(): void {
    for (const ending of this.endings) ending();
    for (const mirror of this.all) mirror.release();
    this.watch.stop();
  }

  private afterPhysics(): void {
    const { world, all, followed } = this;
    world.beginFrame();
    for (let i = 0; i < NEAR_RECHECKS; i++) {
      const solid = world.takeNearby();
      if (!solid) break;
      this.recheck(this.byEntity.get(solid.owner));
    }
    for (let i = Math.min(ROUND_RECHECKS, all.length); i > 0; i--) {
      this.turn = (this.turn + 1) % all.length;
      this.recheck(all[this.turn]);
    }
    for (let i = Math.min(ROUND_MOVE_CHECKS, all.length); i > 0; i--) {
      this.moveTurn = (this.moveTurn + 1) % all.length;
      const moved = all[this.moveTurn].followedIndex < 0 && all[this.moveTurn].findMoved();
      if (moved) this.watch.changed.add(moved);
    }
    for (let i = 0; i < followed.length; i++)
      if (followed[i].isStale()) this.watch.changed.add(followed[i].entity);
    this.catchUp(false);
  }

  private recheck(mirror: Mirror | undefined): void {
    if (!mirror || mirror.followedIndex >= 0) return;
    const changed = mirror.findMoved() ?? (mirror.isStale() ? mirror.entity : null);
    if (changed) this.watch.changed.add(changed);
  }

  private catchUp(late: boolean): void {
    if (this.watch.changed.size > 0) this.reviewChanges(late);
    for (let i = this.followed.length - 1; i >= 0; i--) {
      const mirror = this.followed[i];
      mirror.follow(late);
      if (!mirror.needsFollowing) drop(this.followed, mirror, 'followedIndex');
    }
  }

  private reviewChanges(late: boolean): void {
    const { changed } = this.watch;
    // A set visits what is added to it on the way, and each node only once.
    for (const node of changed) {
      for (const child of node.children) changed.add(child);
      try {
        this.review(node as Entity, late);
      } catch (error) {
        reportError(node, 'Reading the collider', error);
      }
    }
    changed.clear();
  }

  private review(entity: Entity, late: boolean): void {
    const { app, all, followed, byEntity } = this;
    this.watch.watch(entity);
    const role = roleOf(app, entity);
    let mirror = byEntity.get(entity);
    if (role) {
      if (!mirror) {
        byEntity.set(entity, (mirror = new Mirror(entity, this.world, schedulerOf(app).clock)));
        mirror.index = all.push(mirror) - 1;
      }
      mirror.rebuild(app, role, late);
      if (mirror.needsFollowing && mirror.followedIndex < 0) mirror.followedIndex = followed.push(mirror) - 1;
    } else if (mirror) {
      mirror.release();
      byEntity.delete(entity);
      drop(all, mirror, 'index');
      if (mirror.followedIndex >= 0) drop(followed, mirror, 'followedIndex');
    }
  }
}

function drop(list: Mirror[], mirror: Mirror, slot: 'index' | 'followedIndex'): void {
  const last = list.pop() as Mirror;
  if (last !== mirror) list[(last[slot] = mirror[slot])] = last;
  mirror[slot] = -1;
}
