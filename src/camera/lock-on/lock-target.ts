import { Quat, Vec3 } from 'playcanvas';
import { group, number, orderRange, vector, type SettingsOf } from '../../core/attributes/declare.ts';
import { angleBetween, RAD_TO_DEG } from '../../math/scalar.ts';
import type { SolidInfo } from '../../collision/queries.ts';
import type { CameraState } from '../state.ts';
import { conjugate } from '../../math/vector.ts';

export const lockTargetAttributes = group({
  /** Metres from this entity, in its own axes, to the point to lock on to. A higher Y aims higher. */
  offset: vector(0, 0, 0),
  /** Metres round that point to keep on screen. Higher suits a bigger creature. */
  radius: number(0.5, { min: 0, slider: [0, 10] }),
  /** Metres from the subject within which it can be picked. Higher reaches further. */
  range: number(20, { min: 0, slider: [1, 100] }),
  /** Metres from the subject at which the lock breaks. Higher holds on for longer. */
  breakDistance: number(28, { min: 0, slider: [1, 150] }),
  /**
   * Seconds behind a wall after which the lock breaks. Higher is more forgiving. Sight is one line from the eye, which
   * thin solids do not block.
   */
  hiddenTime: number(1.5, { min: 0, slider: [0, 10] }),
  /** Of the targets in view, a higher priority is picked first, wherever it is on screen. */
  priority: number(0, { step: 1 }),
}).checkedBy((settings, report) => orderRange(settings, 'range', 'breakDistance', report));

export type LockTargetSettings = SettingsOf<typeof lockTargetAttributes>;

/** How far from the middle of the screen toward its edge a target may be picked. */
const PICK_SHARE = 1.1;
/** Being at the limit of its range counts against a target as much as being this many degrees off centre. */
const FAR_PENALTY = 25;
/** Metres from a solid within which a point is on it. */
const ON_SURFACE = 0.05;

const offset = new Vec3();
const inverse = new Quat();

/** Something to lock on to. It knows how good a pick it is. */
export class LockTarget {
  readonly point = new Vec3();

  constructor(
    readonly settings: LockTargetSettings,
    /** Its own colliders do not hide it. `holding` says that the point is in that solid, or on it. */
    private readonly owns: (solid: SolidInfo, holding: boolean) => boolean,
  ) {}

  isInSight({ view, surroundings }: CameraState): boolean {
    const hit = surroundings.sweep(view.position, this.point, 0, surroundings.walls);
    if (!hit?.solid) return !hit;
    const holder = surroundings.overlap(this.point, ON_SURFACE, surroundings.walls)?.solid;
    return this.owns(hit.solid, holder?.body === hit.solid.body);
  }

  canBePicked(state: CameraState): boolean {
    return this.point.distance(state.target.position) <= this.settings.range && this.isInSight(state);
  }

  /** Lower is better; infinite off the screen. */
  pickCost({ view, lens, target }: CameraState): number {
    const { x, y, z } = conjugate(view.rotation, inverse).transformVector(
      offset.sub2(this.point, view.position),
      offset,
    );
    const { radius, range } = this.settings;
    const beyond = Math.max(
      Math.abs(x) + z * lens.halfWidth * PICK_SHARE,
      Math.abs(y) + z * lens.halfHeight * PICK_SHARE,
    );
    if (z > 0 || beyond > radius) return Infinity;
    const offCentre = Math.atan2(Math.hypot(x, y / 2), -z) * RAD_TO_DEG;
    return offCentre + (FAR_PENALTY * this.point.distance(target.position)) / (range || 1);
  }

  /** The cost of a flick, left and up, from `other` to this; infinite if it lies another way. */
  flickCost(other: LockTarget, left: number, up: number, { view, target: { frame } }: CameraState): number {
    offset.sub2(other.point, view.position);
    const [yaw, pitch] = [frame.yawOf(offset), frame.pitchOf(offset)];
    offset.sub2(this.point, view.position);
    const turn = angleBetween(yaw, frame.yawOf(offset));
    const tilt = frame.pitchOf(offset) - pitch;
    const along = turn * left + tilt * up;
    const across = Math.abs(turn * up - tilt * left);
    return along > across / 3 && Math.abs(turn) < 120 ? along + across : Infinity;
  }
}
