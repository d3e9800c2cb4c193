import { Vec3, type Entity } from 'playcanvas';
import type { Target } from '../core/records/target.ts';
import type { EntityRegion } from './entity-region.ts';
import { ENTER_MARGIN, LEAVE_MARGIN } from './region.ts';

/** A step longer than this many metres, beyond what its speed explains in so many seconds, is a teleport. */
export const LONGEST_STEP = 5;
const LONGEST_FRAME = 0.25;
const SHORTEST_STRIDE = 0.05;

const head = new Vec3();
const place = new Vec3();
const sample = { distance: 0 };

/** Where an entity is and has just been, so that no shape is too thin for it, or too high off the floor. */
export class Presence {
  readonly position = new Vec3();
  /** After `measure`: metres from its body to the shape, negative inside. */
  distance = Infinity;
  /** Whole metres from `position` within which its body and its last step lie. */
  reach = 0;
  private readonly last = new Vec3();
  /** From its origin to the top of a body that stands on that. */
  private readonly rise = new Vec3();
  private entity: object | null = null;
  private teleports = 0;

  /** Call once a frame. `target` is the entity's record, if it has one. */
  follow(entity: Entity | null, position: Readonly<Vec3>, target: Target | undefined): void {
    const teleports = target?.teleports ?? 0;
    const longest = LONGEST_STEP + (target ? target.velocity.length() * LONGEST_FRAME : 0);
    const step = position.distance(this.position);
    const travelled = entity === this.entity && teleports === this.teleports && step < longest;
    this.last.copy(travelled ? this.position : position);
    this.position.copy(position);
    this.entity = entity;
    this.teleports = teleports;
    const height = target ? Math.max(target.shoulders, target.height) : 0;
    this.rise.copy(target?.frame.up ?? Vec3.UP).mulScalar(height);
    this.reach = Math.ceil(Math.max(height, travelled ? step : 0)) | 0;
  }

  /** Measures its body against a region, and says whether it counts as inside: a step through the shape does. */
  measure(region: EntityRegion, wasInside: boolean): boolean {
    region.measure(this.position, this);
    if (this.distance > 0) this.distance = this.nearest(region, head.add2(this.position, this.rise));
    if (this.distance <= (wasInside ? LEAVE_MARGIN : ENTER_MARGIN)) return true;
    return !wasInside && this.distance < this.reach && this.nearest(region, this.last) <= 0;
  }

  /** The least distance from the line to `end`. Each stride is as long as the room that there is, so it skips nothing. */
  private nearest(region: EntityRegion, end: Readonly<Vec3>): number {
    const length = this.position.distance(end);
    let least = this.distance;
    for (let along = 0, room = least; along < length && least > 0; least = Math.min(least, room)) {
      along = Math.min(length, along + Math.max(room, SHORTEST_STRIDE));
      room = region.measure(place.lerp(this.position, end, along / length), sample).distance;
    }
    return least;
  }
}
