import { Vec3 } from 'playcanvas';
import { group, number } from '../../core/attributes/declare.ts';
import { softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import { Motion } from '../target/motion.ts';

/** Seconds by which height trails on the ground, so that steps and landings are soft. */
const LANDED_LAG = 0.18;
/** The pivot never trails by more than this share of the distance, however fast the target. */
const MOST_LAG = 0.6;

const step = new Vec3();

/** Trails the target with a critically damped spring on each axis; height trails longer during a jump. */
export class Damping extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Seconds by which height trails during a jump. Higher keeps the view steadier; 0 is off. */
      jumpLag: number(1.2, { min: 0, slider: [0, 3] }),
    }),
  };

  readonly name = 'damping';
  private readonly ground = this.use(Ground);
  private readonly motion = this.use(Motion);
  private readonly right = new Spring();
  private readonly up = new Spring();
  private readonly back = new Spring();

  override offset(state: CameraState<typeof Damping.attributes>): void {
    const { right, up, back, ground } = this;
    const { target, orbit, settings } = state;
    const { lag, jumpLag } = settings.follow;
    const steadied = ground.airborne && !ground.overLedge ? jumpLag : Math.min(jumpLag, LANDED_LAG);
    const heightLag = settings.autoFollow && !target.swimming ? Math.max(lag, steadied) : lag;
    // The springs follow the sum of the target's steps, so that up may turn under them.
    target.frame.toLocal(this.motion.velocity, step).mulScalar(state.dt);
    step.x = state.follow(right, right.goal + step.x, lag) - right.goal;
    step.y = state.follow(up, up.goal + step.y, heightLag) - up.goal;
    step.z = state.follow(back, back.goal + step.z, lag) - back.goal;
    const length = step.length();
    if (length > 0) step.mulScalar(softLimit(length, orbit.distance * MOST_LAG) / length);
    target.frame.toWorld(step, orbit.lag);
    state.causes?.effect('trails', orbit.lag.length());
  }
}
