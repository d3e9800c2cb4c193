import { angleBetween } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { CALM_FOV } from '../calm.ts';
import type { CameraState, Stage } from '../state.ts';

const LAG = 0.4;

/** Acts on the goals that the detectors set and the delegates may have edited. */
export class GoalSolver implements Stage {
  /** The logarithm of the factor on the distance. */
  private readonly stretch = new Spring();
  private readonly widening = new Spring();

  run(state: CameraState): void {
    const { goals, wishes, orbit } = state;
    if (goals.headingWeight > 0) {
      const wish = wishes.yaw.add(-Infinity);
      wish.value = angleBetween(orbit.yaw, goals.heading);
      wish.weight = goals.headingWeight;
    }
    wishes.terrainPitch += goals.tilt;
    orbit.distance *= Math.exp(state.approach(this.stretch, Math.log(goals.distanceScale), LAG));
    orbit.fov += state.approach(this.widening, goals.extraFov * (state.calm ? CALM_FOV : 1), LAG);
  }
}
