import { Vec3, type AppBase, type Entity, type GraphNode } from 'playcanvas';
import { CollisionWorld } from '../../collision/collision-world.ts';
import { Shape } from '../../collision/geometry/shape.ts';
import { isPlaced, poseCollider, signedScale } from '../../collision/scene/colliders.ts';
import { Mirror } from '../../collision/scene/mirror.ts';
import { schedulerOf, type Clock } from '../../core/scheduler.ts';
import { Hull } from './hull.ts';

/** Frames between looks for an edit to the body's shape. */
const RECHECK_FRAMES = 15;
/** Metres by which the parts may seem to shift, through rounding. */
const TOLERANCE = 1e-3;

const scale = new Vec3();

/** Keeps the hull of an entity's collider, or of its compound's parts. */
export class EntityHull {
  /** Null while the collider has no volume, as when its mesh is loading. */
  hull: Hull | null = null;
  private mirrors: Mirror[] = [];
  private readonly parts: Entity[] = [];
  private count = 0;
  /** A checksum of the parts' places in the body: now, and when the hull was made. */
  private layout = 0;
  private builtLayout = NaN;
  private nextCheck = 0;
  private readonly clock: Readonly<Clock>;

  constructor(
    private readonly app: AppBase,
    private readonly entity: Entity,
  ) {
    this.clock = schedulerOf(app).clock;
  }

  update(): Hull | null {
    if (this.hull && this.clock.frame < this.nextCheck) return this.hull;
    this.nextCheck = this.clock.frame + RECHECK_FRAMES;
    this.count = this.layout = 0;
    this.visit(this.entity);
    if (this.isStale()) this.rebuild();
    return this.hull;
  }

  private visit(node: GraphNode): void {
    const { collision, rigidbody } = node as Entity;
    const isRoot = node === this.entity;
    if (!node.enabled || (rigidbody && !isRoot)) return;
    const before = this.count;
    if (collision?.enabled) this.parts[this.count++] = node as Entity;
    const { children } = node;
    if (this.entity.collision?.type === 'compound')
      for (let i = 0; i < children.length; i++) this.visit(children[i]);
    if (this.count === before) return;
    signedScale(node.getWorldTransform(), scale);
    this.layout += scale.x + 1.3 * scale.y + 1.7 * scale.z;
    if (isRoot) return;
    const { data } = node.getLocalTransform();
    for (let i = 0; i < 15; i++) this.layout += data[i] * (1 + i / 7);
  }

  private isStale(): boolean {
    const { mirrors } = this;
    if (this.count !== mirrors.length || !(Math.abs(this.layout - this.builtLayout) < TOLERANCE)) return true;
    for (let i = 0; i < mirrors.length; i++)
      if (mirrors[i].entity !== this.parts[i] || mirrors[i].isStale()) return true;
    return false;
  }

  /** The colliders are read into a world of their own, by the same rules as the scene's. */
  private rebuild(): void {
    const { app, entity, parts } = this;
    const world = new CollisionWorld();
    parts.length = this.count;
    this.builtLayout = this.layout;
    this.mirrors = parts.map((it) => new Mirror(it, world, this.clock));
    for (const mirror of this.mirrors) mirror.rebuild(app, { body: entity, drawn: false }, false);
    const shapes = world.byLeaf.flatMap((it) => (it && isPlaced(it.shape) ? it.shape : []));
    const frame = new Shape();
    poseCollider(frame, entity, entity);
    const hull = new Hull(shapes, frame.centre, frame.rotation);
    this.hull = hull.volume > 0 ? hull : null;
  }
}
