import { Quat, Vec3, type AppBase, type Entity } from 'playcanvas';
import type { Mount, MountPose } from '../../../core/records/creatures.ts';
import { isDestroyed } from '../../../core/entities.ts';
import { schedulerOf } from '../../../core/scheduler.ts';
import { reportError } from '../../../core/warnings.ts';
import type { EntityBounds } from '../../../collision/entity-bounds.ts';

const SLIMMEST = 0.05;

const place = new Vec3();
const offset = new Vec3();
const turn = new Quat();

/** A tagged entity under a rider. It gets `fathom:grab` and `fathom:release`, so that its scripts can pause. */
export class EntityMount implements Mount {
  readonly owner: Entity;
  readonly colliders: Entity;
  readonly index = 0;
  readonly radius: number;
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly velocity = new Vec3();
  private readonly lastPosition = new Vec3();
  private readonly lastRotation = new Quat();
  private wasDynamic = false;
  private stopShowing: (() => void) | null = null;

  constructor(
    private readonly app: AppBase,
    private readonly bounds: EntityBounds,
    private readonly held: Set<Entity>,
  ) {
    const entity = (this.owner = this.colliders = bounds.entity);
    this.radius = Math.max(SLIMMEST, bounds.box.halfExtents.y);
    this.rotation.copy(entity.getRotation());
    this.rotation.transformVector(bounds.box.center, this.position).add(entity.getPosition());
    this.steer(this);
  }

  get gone(): boolean {
    return !this.owner.enabled || this.owner.root !== this.app.root;
  }

  hold(): void {
    const { owner } = this;
    this.held.add(owner);
    this.wasDynamic = owner.rigidbody?.type === 'dynamic';
    if (owner.rigidbody && this.wasDynamic) owner.rigidbody.type = 'kinematic';
    this.stopShowing = schedulerOf(this.app).add('present', owner, (clock) => this.show(clock.alpha));
    this.fire('fathom:grab');
  }

  steer(pose: MountPose): void {
    this.lastPosition.copy(this.position);
    this.lastRotation.copy(this.rotation);
    this.position.copy(pose.position);
    this.rotation.copy(pose.rotation);
    this.velocity.copy(pose.velocity);
  }

  shiftOrigin(by: Readonly<Vec3>): void {
    this.lastPosition.add(by);
    this.position.add(by);
  }

  release(): void {
    const { owner } = this;
    this.held.delete(owner);
    this.stopShowing?.();
    if (isDestroyed(owner)) return;
    this.show(1);
    if (owner.rigidbody && this.wasDynamic) {
      owner.rigidbody.type = 'dynamic';
      owner.rigidbody.linearVelocity = this.velocity;
    }
    this.fire('fathom:release');
  }

  private show(alpha: number): void {
    if (this.gone) return;
    turn.slerp(this.lastRotation, this.rotation, alpha);
    place.lerp(this.lastPosition, this.position, alpha);
    this.owner.setPosition(place.sub(turn.transformVector(this.bounds.box.center, offset)));
    this.owner.setRotation(turn);
  }

  private fire(event: string): void {
    try {
      this.owner.fire(event);
    } catch (error) {
      reportError(this.owner, `A listener for "${event}"`, error);
    }
  }
}
