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
const lags = new Float64Array(3);

/** Trails the target with a critically damped spring on each axis; height trails longer during a jump. */
export class Damping extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Seconds by which height trails during a jump. Higher keeps the view steadier; 0 is off. */
      jumpLag: number(1.2, { min: 0, slider: [0, 3] }),
    }),
  };

  /** A mode has it hold its height through a jump, whatever `autoFollow` says. */
  steadies = false;
  private readonly ground = this.use(Ground);
  private readonly motion = this.use(Motion);
  /** Right, up and back. They follow the sum of the target's steps, so that up may turn under them. */
  private readonly springs = [new Spring(), new Spring(), new Spring()];
  /** Metres by which each is behind the target. */
  private readonly behind = new Float64Array(3);

  override follow(state: CameraState<typeof Damping.attributes>): void {
    const { springs, behind } = this;
    const { target, settings } = state;
    const { lag, jumpLag } = settings.follow;
    const { airborne, overLedge } = this.ground;
    lags[0] = lags[1] = lags[2] = lag;
    if ((settings.autoFollow || this.steadies) && !target.swimming)
      lags[1] = Math.max(lag, Math.min(jumpLag, airborne && !overLedge ? Infinity : LANDED_LAG));
    const { velocity } = this.motion;
    behind[0] = velocity.dot(target.frame.right);
    behind[1] = velocity.dot(target.frame.up);
    behind[2] = velocity.dot(target.frame.back);
    for (let i = 0; i < 3; i++)
      behind[i] = state.follow(springs[i], springs[i].goal + behind[i] * state.dt, lags[i]) - springs[i].goal;
  }

  override offset({ target, orbit, causes }: CameraState): void {
    const length = step.fromArray(this.behind).length();
    if (length > 0) step.mulScalar(softLimit(length, orbit.distance * MOST_LAG) / length);
    target.frame.toWorld(step, orbit.lag);
    causes?.effect('trails', orbit.lag.length());
  }
}
