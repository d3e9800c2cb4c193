import { angleBetween } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { REDUCED_FOV } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Tilt } from './tilt.ts';
import { Turn } from './turn.ts';
import { Reach } from './reach.ts';

const LAG = 0.4;

/** Acts on the goals that the detectors set and the delegates may have edited. */
export class GoalSolver extends Behaviour {
  private readonly turn = this.use(Turn);
  private readonly reach = this.use(Reach);
  private readonly tilt = this.use(Tilt);
  /** The logarithm of the factor on the distance. */
  private readonly stretch = new Spring();
  private readonly widening = new Spring();

  override follow(state: CameraState): void {
    const { goals, orbit } = state;
    if (goals.headingWeight > 0)
      this.turn.wishes.add(angleBetween(orbit.yaw, goals.heading), goals.headingWeight, -Infinity);
    this.tilt.terrain += goals.tilt;
    orbit.distance *= this.reach.scale = Math.exp(
      state.approach(this.stretch, Math.log(goals.distanceScale), LAG),
    );
    orbit.fov += this.reach.extraFov = state.approach(
      this.widening,
      goals.extraFov * (state.reducedMotion ? REDUCED_FOV : 1),
      LAG,
    );
  }
}
