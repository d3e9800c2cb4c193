import { Quat, Vec3 } from 'playcanvas';
import type { Walker } from '../walker.ts';

/** Metres a second squared. A faster change of velocity is a cut between clips, and will not go on. */
const SUDDEN = 120;

const rotation = new Quat();

/** What her clips did in one frame. */
export class ClipPace {
  /** Metres a second in her own axes, and the share of the clips that was made in place. */
  readonly velocity = new Vec3();
  inPlace = 0;
  /** How long they played for. */
  seconds = 0;
}

/** Clips tell their mean over a frame, but a walker must take off as they move her at its end. */
export class TakeOff {
  private readonly last = new ClipPace();

  constructor(private readonly walker: Walker) {}

  follow({ velocity, inPlace, seconds }: ClipPace): void {
    const { walker, last } = this;
    const { drivenPace, pace } = walker;
    const span = last.seconds + seconds;
    const steady = last.seconds > 0 && velocity.distance(last.velocity) < (SUDDEN * span) / 2;
    const onward = steady ? seconds / span : 0;
    drivenPace.sub2(velocity, last.velocity).mulScalar(onward).add(velocity);
    walker.face(drivenPace, walker.frame.orientation(walker.yaw, 0, rotation), pace);
    drivenPace.addScaled(pace, Math.max(0, Math.min(1, inPlace + (inPlace - last.inPlace) * onward)));
    last.velocity.copy(velocity);
    last.inPlace = inPlace;
    last.seconds = seconds;
  }
}
