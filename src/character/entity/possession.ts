import { Quat, type Entity, type Vec3 } from 'playcanvas';
import type { CastHit } from '../../collision/scene/scene-casts.ts';
import type { CameraDelegate } from '../../core/records/camera-delegate.ts';
import type { Target } from '../../core/records/target.ts';
import { charactersOf, delegatesOf } from '../../core/records/characters.ts';
import type { Host } from '../../core/host.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { twists } from '../../core/records/twists.ts';

export type ControllerKind = 'diver' | 'walker';

/** What one controller tells the next. The entity itself still has the pose that was last drawn. */
export interface Handover {
  /** Of the middle of the body. */
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}

export interface Controller {
  readonly kind: ControllerKind;
  readonly target: Target;
  /** Edits the work of a camera that follows the entity. */
  readonly delegate?: CameraDelegate;
  /** It now moves the entity. With no handover the other controller was switched off, so start from rest. */
  takeOver(handover: Handover | null): void;
  takeImpulse(velocity: Readonly<Vec3>): void;
  takeMove(offset: Readonly<Vec3>): CastHit | null;
}

/** The first of an entity's controllers is the one that moves it. */
const queues = new WeakMap<Entity, Controller[]>();
const startFrames = new WeakMap<Controller, number>();

/**
 * Lets controllers on one entity take turns, and offers the cameras and fish the target of the one whose turn it
 * is. The first to start has the entity; the others must leave it alone until their `takeOver`.
 */
export class Possession {
  private readonly queue: Controller[];

  constructor(
    private readonly host: Pick<Host<unknown>, 'app' | 'entity' | 'each' | 'onEnd'>,
    private readonly controller: Controller,
  ) {
    const queue = (this.queue = queues.get(host.entity) ?? []);
    queues.set(host.entity, queue);
    queue.push(controller);
    startFrames.set(controller, schedulerOf(host.app).clock.frame);
    this.publish();
    const { target } = controller;
    const twist = twists.get(host.entity);
    if (twist) {
      // A controller that starts in a twisted world takes it as it is, and is not turned with it.
      target.frame.setRotation(twist.rotation);
      target.onTwist?.(Quat.IDENTITY);
    }
    // After the zones, which watch in the phase before, and before any step.
    host.each('solids', (clock) => twists.get(host.entity)?.apply(target, clock));
    host.onEnd(() => {
      const { held } = this;
      queue.splice(queue.indexOf(controller), 1);
      this.publish();
      if (held) queue[0]?.takeOver(null);
    });
  }

  /** The controller that has the entity started in the same frame as this one. */
  get contested(): boolean {
    return startFrames.get(this.queue[0]) === startFrames.get(this.controller);
  }

  get holder(): Controller {
    return this.queue[0];
  }

  get held(): boolean {
    return this.queue[0] === this.controller;
  }

  canYieldTo(kind: ControllerKind): boolean {
    return this.held && this.queue[1]?.kind === kind;
  }

  /** Passes the entity on. Yield in `present`, after drawing, so that no step is taken twice or not at all. */
  yield(handover: Handover): void {
    this.queue.push(this.queue.shift() as Controller);
    this.publish();
    this.queue[0].takeOver(handover);
  }

  /** Takes the entity from a controller that has not yet moved it. */
  claim(): void {
    this.queue.unshift(...this.queue.splice(this.queue.indexOf(this.controller), 1));
    this.publish();
  }

  private publish(): void {
    const { app, entity } = this.host;
    const [holder] = this.queue;
    if (holder) {
      charactersOf(app).set(entity, holder.target);
      delegatesOf(app).set(entity, holder.delegate);
    } else {
      charactersOf(app).delete(entity);
      delegatesOf(app).delete(entity);
    }
  }
}
