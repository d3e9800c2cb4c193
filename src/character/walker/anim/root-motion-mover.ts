import { Quat, Vec3 } from 'playcanvas';
import { clamp, RAD_TO_DEG } from '../../../math/scalar.ts';
import { flatten } from '../../../math/vector.ts';
import type { Displacement } from '../displacement.ts';
import { GroundTotals } from '../presenter.ts';
import type { Walker } from '../walker.ts';
import type { Travel } from './root-track.ts';

/** Metres a second squared. A faster change of velocity is a cut between clips, and will not go on. */
const SUDDEN = 120;
/** A frame's travel is cut into moves of at most this many seconds, so that a hitch skips no stair. */
const LONGEST_MOVE = 1 / 50;

const ownVelocity = new Vec3();
const velocity = new Vec3();
const meanAsked = new Vec3();
const rotation = new Quat();

/** Moves a walker, through its collisions, by the travel that was taken out of its clips. */
export class RootMotionMover {
  /** Seconds for which the walker was asked to move, by clips that never have; -Infinity once they do. */
  stuckTime = 0;
  private readonly atFrameStart = new GroundTotals();
  /**
   * What the clips did in the frame before: in the walker's own axes, the share made in place, and for how long.
   */
  private readonly last = { velocity: new Vec3(), inPlace: 0, seconds: 0 };

  /** @param totals are kept up to date by the presenter */
  constructor(
    private readonly walker: Walker,
    private readonly totals: GroundTotals,
  ) {}

  beginFrame(): void {
    this.atFrameStart.copy(this.totals);
  }

  /**
   * Follows what the clips did in `seconds`. Their share `inPlace` moves the walker at the speed that is asked of
   * it. Returns whether it filled `out`: not if the walker spent none of the frame on the ground.
   */
  move(travel: Travel, inPlace: number, seconds: number, out: Displacement): boolean {
    const { walker, totals, atFrameStart } = this;
    const { position } = walker.mover;
    const time = totals.seconds - atFrameStart.seconds;
    this.predictTakeOff(ownVelocity.set(travel.x, 0, travel.z).divScalar(seconds), inPlace, seconds);
    if (time < 1e-6) return false;

    meanAsked.sub2(totals.distance, atFrameStart.distance).divScalar(time);
    this.toWorld(velocity.copy(ownVelocity), (totals.yaw - atFrameStart.yaw) / time, meanAsked);
    flatten(velocity.addScaled(meanAsked, inPlace), walker.frame.up);
    if (velocity.lengthSq() > 0) this.stuckTime = -Infinity;
    else if (walker.wish.lengthSq() > 0) this.stuckTime += time;

    const moves = Math.ceil(time / LONGEST_MOVE);
    out.shift.copy(position);
    out.jolt = 0;
    for (let i = 0; i < moves; i++) {
      walker.member.limit(velocity, time / moves);
      walker.travel(velocity, time / moves);
      out.jolt += walker.groundMover.jolt;
    }
    out.shift.sub2(position, out.shift);
    out.turn = travel.yaw * RAD_TO_DEG;
    walker.yaw += out.turn;
    return true;
  }

  /** Clips tell their mean over a frame, but the walker must take off as they move it at the frame's end. */
  private predictTakeOff(mean: Readonly<Vec3>, inPlace: number, seconds: number): void {
    const { walker, last } = this;
    const { clipVelocity, runVelocity } = walker;
    const span = last.seconds + seconds;
    const steady = last.seconds > 0 && mean.distance(last.velocity) < (SUDDEN * span) / 2;
    const onward = steady ? seconds / span : 0;
    this.toWorld(clipVelocity.sub2(mean, last.velocity).mulScalar(onward).add(mean), walker.yaw, runVelocity);
    clipVelocity.addScaled(runVelocity, clamp(inPlace + (inPlace - last.inPlace) * onward, 0, 1));
    last.velocity.copy(mean);
    last.inPlace = inPlace;
    last.seconds = seconds;
  }

  /** No set of clips has every direction, so while the walker strafes they give only the speed. */
  private toWorld(own: Vec3, yaw: number, asked: Readonly<Vec3>): void {
    const { strafing, frame } = this.walker;
    if (strafing && asked.lengthSq() >= 1e-6) {
      const scale = own.length() / asked.length();
      own.copy(asked).mulScalar(scale);
    } else frame.orientation(yaw, 0, rotation).transformVector(own, own);
  }
}
