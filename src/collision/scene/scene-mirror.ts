import { Vec3, type AppBase, type Entity, type GraphNode } from 'playcanvas';
import { CollisionWorld, SHIFT_ROUNDING } from '../collision-world.ts';
import { filterRaycasts } from '../../core/engine-internals.ts';
import type { Lease } from '../../core/lease.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { reportError } from '../../core/warnings.ts';
import { TELEPORT_DISTANCE } from '../motion.ts';
import { Mirror } from './mirror.ts';
import { roleOf } from './roles.ts';
import { SceneWatch } from './scene-watch.ts';
import { findTagged, TAG_CAMERA_BLOCKER } from './tags.ts';

/** How many solids a frame places afresh after a shift of the level has loosened their boxes. */
const TIDIED = 27;
/** How many slices of the large meshes' trees a frame builds. */
const SLICES = 2;
/** How many still solids are asked whether the whole level has jumped. */
const SAMPLES = 9;

/** Keeps a collision world in step with an app's scene. While no one queries it, it works only when the scene changes. */
export class SceneMirror {
  readonly world = new CollisionWorld();
  private readonly watch: SceneWatch;
  private readonly byEntity = new Map<object, Mirror>();
  /** Each mirror is in one of these. */
  private readonly still: Mirror[] = [];
  private readonly followed: Mirror[] = [];
  private readonly stopFiltering: () => void;
  private tasks: (() => void)[] | null = null;
  private users = 0;
  private turn = 0;
  /** How many solids have yet to have their turn since the last shift. */
  private loose = 0;
  /** Still solids that may have changed. */
  private readonly stirred = new Set<Mirror>();
  /** One still solid has jumped, so the whole level may have. */
  private shifted = false;

  constructor(private readonly app: AppBase) {
    this.watch = new SceneWatch(app, () => this.wake());
    this.stopFiltering = filterRaycasts(app, TAG_CAMERA_BLOCKER, (it) => !findTagged(it, TAG_CAMERA_BLOCKER));
  }

  /** Keeps the world up to date in every frame, for as long as the lease runs. */
  serve(lease: Lease): CollisionWorld {
    if (this.users++ === 0) {
      this.wake();
      this.shifted = true;
      this.catchUp(false);
    }
    lease.onEnd(() => this.users--);
    return this.world;
  }

  /** Reads a node and all below it again, at once. */
  refresh(node: GraphNode): void {
    this.watch.changed.add(node);
    this.reviewChanges(false);
  }

  stop(): void {
    this.sleep();
    for (const mirror of this.byEntity.values()) mirror.release();
    this.watch.stop();
    this.stopFiltering();
  }

  private wake(): void {
    const { app } = this;
    this.tasks ??= [
      schedulerOf(app).add('solids', app.root, () => this.afterPhysics()),
      schedulerOf(app).add('targets', app.root, () => this.afterGame()),
    ];
  }

  private sleep(): void {
    this.tasks?.forEach((it) => it());
    this.tasks = null;
  }

  private afterPhysics(): void {
    const { still, followed } = this;
    // Nothing announces an edit in place, so each frame looks at one solid at least.
    const turns = Math.min(still.length, this.loose > 0 ? TIDIED : 1);
    this.loose = Math.max(0, this.loose - turns);
    for (let i = 0; i < turns; i++) this.recheck(still[(this.turn = (this.turn + 1) % still.length)]);
    for (let i = 0, slices = SLICES; i < followed.length; i++) {
      while (slices > 0 && followed[i].grow()) slices--;
      if (followed[i].isStale()) this.watch.changed.add(followed[i].entity);
    }
    this.catchUp(false);
  }

  private afterGame(): void {
    this.catchUp(true);
    if (this.users === 0) this.sleep();
  }

  private recheck(mirror: Mirror): void {
    if (mirror.followed) return;
    const moved = mirror.findMoved();
    if (mirror.isStale()) this.watch.changed.add(mirror.entity);
    if (moved && mirror.hasJumped()) this.shifted = true;
    else if (moved) this.watch.changed.add(moved);
  }

  private catchUp(late: boolean): void {
    if (this.stirred.size > 0) {
      for (const mirror of this.stirred) this.recheck(mirror);
      this.stirred.clear();
    }
    const { still, followed, shifted } = this;
    this.shifted = false;
    if (this.watch.changed.size > 0) this.reviewChanges(late);
    const by = shifted ? this.findShift() : undefined;
    if (by) {
      this.world.shift(by);
      this.loose = still.length;
    }
    this.followAll(followed, by, late);
    if (shifted) this.followAll(still, by, late);
  }

  /** The jump that most still solids seem to have made, if there is one. A wrong guess costs only time. */
  private findShift(): Vec3 | undefined {
    const step = Math.ceil(this.still.length / SAMPLES);
    const jumps = this.still.filter((_, index) => index % step === 0).map((it) => it.measureJump(new Vec3()));
    return jumps.find(
      (by) =>
        by.length() > TELEPORT_DISTANCE &&
        jumps.filter((it) => it.equalsApprox(by, SHIFT_ROUNDING)).length * 2 > jumps.length,
    );
  }

  private followAll(mirrors: Mirror[], shift: Vec3 | undefined, late: boolean): void {
    for (let i = mirrors.length - 1; i >= 0; i--) {
      const mirror = mirrors[i];
      if (shift) mirror.shift(shift);
      if (!mirror.followed && !mirror.hasMoved()) continue;
      mirror.follow(late);
      this.file(mirror);
    }
  }

  /** Takes in what has been added, removed or switched. */
  reviewChanges(late: boolean): void {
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
    const { app, byEntity } = this;
    this.watch.watch(entity);
    const role = roleOf(app, entity);
    let mirror = byEntity.get(entity);
    if (role) {
      if (!mirror) {
        const stir = (): unknown => mirror?.followed || this.stirred.add(mirror as Mirror);
        byEntity.set(entity, (mirror = new Mirror(entity, this.world, schedulerOf(app).clock, stir)));
        mirror.index = this.still.push(mirror) - 1;
      }
      mirror.rebuild(app, role, late);
      this.file(mirror);
    } else if (mirror) {
      mirror.release();
      this.stirred.delete(mirror);
      byEntity.delete(entity);
      this.drop(mirror);
    }
  }

  /** Moves a mirror to the list in which it belongs. */
  private file(mirror: Mirror): void {
    if (mirror.followed === mirror.needsFollowing) return;
    this.drop(mirror);
    mirror.followed = !mirror.followed;
    mirror.index = (mirror.followed ? this.followed : this.still).push(mirror) - 1;
  }

  private drop(mirror: Mirror): void {
    const list = mirror.followed ? this.followed : this.still;
    const last = list.pop() as Mirror;
    if (last !== mirror) list[(last.index = mirror.index)] = last;
  }
}
