import { Vec3 } from 'playcanvas';
import { softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

/** Seconds by which height trails on the ground, so that steps and landings are soft. */
const LANDED_LAG = 0.18;
/** The pivot never trails by more than this share of the distance, however fast the subject. */
const MOST_LAG = 0.6;

const step = new Vec3();

/** Trails the subject with a critically damped spring on each axis; height trails longer during a jump. */
export class Damping implements Stage {
  private readonly right = new Spring();
  private readonly up = new Spring();
  private readonly back = new Spring();

  run(state: CameraState): void {
    const { right, up, back } = this;
    const { frame } = state.subject;
    // The springs follow the sum of the subject's steps, so that up may turn under them.
    frame.toLocal(state.motion.velocity, step).mulScalar(state.dt);
    right.next = right.goal + step.x;
    up.next = up.goal + step.y;
    back.next = back.goal + step.z;
    this.chooseLags(state);
    step.x = state.ease(right).value - right.goal;
    step.y = state.ease(up).value - up.goal;
    step.z = state.ease(back).value - back.goal;
    this.limit(state);
  }

  private chooseLags({ settings, ground, subject }: CameraState): void {
    const { lag, jumpLag } = settings.follow;
    const jumping = ground.airborne && !ground.overLedge;
    const steadied = jumping ? jumpLag : Math.min(jumpLag, LANDED_LAG);
    this.right.lag = this.back.lag = lag;
    this.up.lag = settings.autoFollow && !subject.swimming ? Math.max(lag, steadied) : lag;
  }

  private limit({ orbit, subject }: CameraState): void {
    const length = step.length();
    if (length > 0) step.mulScalar(softLimit(length, orbit.distance * MOST_LAG) / length);
    subject.frame.toWorld(step, orbit.lag);
  }
}
