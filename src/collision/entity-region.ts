import { Vec3, type CollisionComponent, type Entity, type GraphNode } from 'playcanvas';
import type { Report } from '../core/report.ts';
import { checkVolume } from './collider-rules.ts';
import { Gap } from './geometry/gap.ts';
import { Shape } from './geometry/shape.ts';
import type { Host } from '../core/host.ts';
import { perApp } from '../core/per-app.ts';
import { schedulerOf } from '../core/scheduler.ts';
import { holdOff, isHeldOff, letGo, holdWhileDisabled, releaseDisabled } from './scene/collider-switch.ts';
import { ColliderCopy, isPlaced, signedScale } from './scene/colliders.ts';
import { isSwitchedOn, listenToChanges, moveCount } from '../core/engine-internals.ts';

/** `mayReach` looks for edits other than a move once in this many frames, or less often in a crowd... */
const RECHECK_FRAMES = 8;
/** ...so that about this many regions take their turn in a frame. */
const RECHECKS_PER_FRAME = 6;

const gap = new Gap();
const nearest = { distance: 0 };
const scale = new Vec3();
/** Every volume that is running in an app, of whatever script. */
export const censusOf = perApp(() => ({ made: 0, living: new Set<EntityRegion>() }));

/** A collision component that belongs to a volume. */
interface Member {
  readonly collision: CollisionComponent;
  readonly copy: ColliderCopy;
  /** Null if it adds nothing to the volume. */
  shape: Shape | null;
  moveCount: number;
}

export interface RegionOptions {
  /** Having no collision component is fine, and gives no warning. */
  readonly optional?: boolean;
  /** Hears that `update` has a move or a new shape to take in. */
  readonly onChange?: () => void;
}

/** The volume that an entity's collision component marks out. */
export class EntityRegion {
  /** Its primitives: one, or the parts of a compound. */
  readonly shapes: Shape[] = [];
  /** The world box around them; inside out when there are none. */
  readonly min = new Vec3(Infinity, Infinity, Infinity);
  readonly max = new Vec3(-Infinity, -Infinity, -Infinity);
  /** Goes up whenever `shapes` may have changed. */
  version = 0;
  private members: Member[] = [];
  private readonly found: CollisionComponent[] = [];
  private foundCount = 0;
  keepCollider: boolean;
  private hasRigidbody = false;
  private moveCount = -1;
  private readonly report: Report;
  /** Volumes made together take their turns in different frames, by this. */
  readonly serial: number;
  /** Until the first `update`, a missing shape may be just about to be added. */
  checked = false;

  constructor(
    readonly host: Host<unknown>,
    readonly entity: Entity = host.entity,
    private readonly options: RegionOptions = {},
  ) {
    const { app, attributes, report } = host;
    this.keepCollider = (attributes.settings as { keepCollider?: unknown }).keepCollider === true;
    this.report =
      entity === host.entity ? report : (name, ...rest) => report(`${name} of "${entity.name}"`, ...rest);
    const census = censusOf(app);
    this.serial = census.made++;
    census.living.add(this);
    this.findColliders();
    this.rebuild(() => {});
    releaseDisabled(entity);
    host.onEnd(() => {
      census.living.delete(this);
      this.listen('delete');
      const colliders = this.members.map((it) => it.collision);
      if (entity === host.entity && host.script.enabled === false) holdWhileDisabled(host.script, colliders);
      for (const collision of colliders) letGo(collision, this);
    });
  }

  /** Reads the entity again. Makes no garbage unless the shape was edited. */
  update(keepCollider: boolean): void {
    this.findColliders();
    if (!this.checked || keepCollider !== this.keepCollider || this.isStale()) {
      this.checked = true;
      this.keepCollider = keepCollider;
      this.rebuild(this.report);
    } else if (this.hasMoved()) {
      this.place();
    }
  }

  /**
   * Sets the `distance` of `out` to the metres from `point` to the boundary: negative inside, and infinite when there
   * is no shape. Inside a compound, this is the depth in whichever part holds the point deepest.
   */
  measure<Out extends { distance: number }>(point: Readonly<Vec3>, out: Out): Out {
    out.distance = Infinity;
    for (let i = 0; i < this.shapes.length; i++) {
      this.shapes[i].measure(point, gap);
      if (gap.distance < out.distance) out.distance = gap.distance;
    }
    return out;
  }

  private listen(how: 'add' | 'delete'): void {
    const { onChange } = this.options;
    if (onChange) for (const { collision } of this.members) listenToChanges(collision.entity, how, onChange);
  }

  hasMoved(): boolean {
    const { members } = this;
    if (moveCount(this.entity) !== this.moveCount) return true;
    for (let i = 1; i < this.foundCount; i++) {
      if (moveCount(members[i].collision.entity) !== members[i].moveCount) return true;
    }
    return false;
  }

  private findColliders(): void {
    const { collision } = this.entity;
    this.foundCount = 0;
    if (!collision) return;
    this.found[this.foundCount++] = collision;
    if (collision.type === 'compound') this.findParts(this.entity);
  }

  private findParts({ children }: GraphNode): void {
    for (let i = 0; i < children.length; i++) {
      const child = children[i] as Entity;
      if (!isSwitchedOn(child)) continue;
      const { collision } = child;
      if (collision && !child.rigidbody && (collision.enabled || isHeldOff(collision))) {
        this.found[this.foundCount++] = collision;
      }
      this.findParts(child);
    }
  }

  private isStale(): boolean {
    const { members, found } = this;
    if (this.foundCount !== members.length || this.hasRigidbody !== !!this.entity.rigidbody) return true;
    for (let i = 0; i < members.length; i++) {
      if (members[i].collision !== found[i] || !members[i].copy.matches(found[i])) return true;
    }
    return false;
  }

  private rebuild(report: Report): void {
    const { entity, found } = this;
    const optional = !!this.options.optional;
    found.length = this.foundCount;
    const hasRigidbody = (this.hasRigidbody = !!entity.rigidbody);
    const switchOff = !this.keepCollider && !hasRigidbody;
    for (const { collision } of this.members)
      if (!switchOff || !found.includes(collision)) letGo(collision, this);
    if (switchOff) for (const collision of found) holdOff(collision, this);

    const copies = found.map((collision) => new ColliderCopy().take(collision));
    const [collider = null, ...parts] = copies;
    signedScale(entity.getWorldTransform(), scale);
    const usable = checkVolume({ collider, parts, hasRigidbody, scale, optional }, report);
    this.listen('delete');
    this.members = copies.map((copy, index) => {
      const shape = usable.includes(copy) ? new Shape() : null;
      return { collision: found[index], copy, shape, moveCount: -1 };
    });
    this.listen('add');
    this.place();
  }

  private place(): void {
    const { entity, members, shapes, min, max } = this;
    let count = 0;
    entity.getWorldTransform();
    this.moveCount = moveCount(entity);
    this.version++;
    min.x = min.y = min.z = Infinity;
    max.x = max.y = max.z = -Infinity;
    for (let i = 0; i < members.length; i++) {
      const { collision, copy, shape } = members[i];
      collision.entity.getWorldTransform();
      members[i].moveCount = moveCount(collision.entity);
      if (!shape) continue;
      copy.shapePrimitive(shape, collision.entity, entity);
      if (isPlaced(shape)) {
        shapes[count++] = shape;
        min.min(shape.min);
        max.max(shape.max);
      } else {
        this.report(
          'transform',
          'is not a usable number',
          'Check the position, rotation, scale and offsets of it and its parents',
        );
      }
    }
    if (shapes.length > count) shapes.length = count;
  }
}

// The camera's own volumes ask neither of these. They are not methods, so that it does not download them.

export const signedDistance = (region: EntityRegion, point: Readonly<Vec3>): number =>
  region.measure(point, nearest).distance;

/** False only if `point` is more than `margin` outside. Asked in every frame, it notices a move at once, and other edits within a few. */
export function mayReach(region: EntityRegion, { x, y, z }: Readonly<Vec3>, margin: number): boolean {
  const { host, min, max } = region;
  const period = Math.max(RECHECK_FRAMES, (censusOf(host.app).living.size / RECHECKS_PER_FRAME) | 0);
  const isDue = (schedulerOf(host.app).clock.frame + region.serial) % period === 0;
  if (isDue || !region.checked || region.hasMoved()) region.update(region.keepCollider);
  return Math.max(min.x - x, min.y - y, min.z - z, x - max.x, y - max.y, z - max.z) <= margin;
}
