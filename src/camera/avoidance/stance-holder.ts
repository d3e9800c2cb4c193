import { Vec3 } from 'playcanvas';
import type { CameraState } from '../state.ts';
import type { Pivot } from '../target/pivot.ts';
import type { Boom } from './boom.ts';
import type { RoomFinder } from './room-finder.ts';
import type { Stance } from './stance.ts';

/** Seconds for which a stance is kept after it was last needed, and how fast they pass for more than a slight lift. */
const HOLD = 1.6;
const SLIGHT_LIFT = 15;
const PASSAGE_PACE = 0.7;
const OPEN_PACE = 7;
/** The open starts where the wall behind will soon be this many times as far off as the distance that room is found for. */
const OPEN_GAP = 1.5;
/** Up to these degrees of lift, a view over something that stands alone is better than one from in front of it. */
const MODEST_LIFT = 35;
/** A stance is still needed while the best one takes this share of its effort. */
const NEEDED_SHARE = 0.6;
/** How much more it must lack than the best one to be given up for a higher one, a lower and a less swung. */
const CRUSH_TO_RISE = 0.01;
const CRUSH_TO_SINK = 1.5;
const CRUSH_TO_SWING_BACK = 4;

const straight = new Vec3();
const soon = new Vec3();

function toleranceOf(held: Readonly<Stance>, best: Readonly<Stance>): number {
  if (best.swing !== held.swing)
    return Math.abs(best.swing) < Math.abs(held.swing) ? CRUSH_TO_SWING_BACK : CRUSH_TO_RISE;
  return Math.abs(best.lift) < Math.abs(held.lift) ? CRUSH_TO_SINK : CRUSH_TO_RISE;
}

/** Keeps the boom's planned stance while it has room, and for a while after it is needed, so that the view does not bob. */
export class StanceHolder {
  private sinceNeeded = Infinity;

  constructor(
    private readonly finder: RoomFinder,
    private readonly boom: Boom,
    private readonly pivot: Pivot,
  ) {}

  get holding(): boolean {
    return this.sinceNeeded < HOLD;
  }

  update(state: CameraState, clock: { readonly dt: number }): void {
    const { finder } = this;
    const { best } = finder;
    const held = this.boom.planned;
    if (this.boom.comfort === 0) this.sinceNeeded = HOLD;
    if (held.effort + best.effort === 0) return held.copy(best);
    finder.judge(state, held);
    this.sinceNeeded += clock.dt * this.pace(state);
    const lacking = held.crush - best.crush;
    const outdone = lacking > toleranceOf(held, best);
    if (lacking > CRUSH_TO_RISE && Math.abs(best.slant) > Math.abs(held.slant))
      held.slide = held.slant = best.slant;
    if (outdone || (this.holding && best.effort > held.effort * NEEDED_SHARE)) this.sinceNeeded = 0;
    if (outdone || !this.holding || state.snapping) held.copy(best);
  }

  /** Looking down costs the way ahead, so it ends soon in the open. In a passage the wall may be back in a moment. */
  private pace({ orbit, target, surroundings, view }: CameraState): number {
    const { boom, pivot } = this;
    const { walls } = surroundings;
    target.frame.direction(orbit.yaw + 180, -orbit.pitch, straight).mulScalar(orbit.distance);
    straight.add(pivot.position);
    const hit = surroundings.sweep(pivot.chest, straight, 0, boom.blockers);
    soon.copy(pivot.chest).addScaled(pivot.velocity, pivot.freeTime);
    const gap = hit ? soon.sub(hit.point).dot(hit.normal) : Infinity;
    const overlooks = !!hit && boom.planned.lift < MODEST_LIFT && hit.distance < boom.length.value - 1;
    if (overlooks && !surroundings.sweep(view.position, straight, 0, walls)) return 0;
    if (boom.planned.lift < SLIGHT_LIFT || this.finder.best.effort > 0) return 1;
    return gap > boom.comfort * OPEN_GAP ? OPEN_PACE : PASSAGE_PACE;
  }
}
