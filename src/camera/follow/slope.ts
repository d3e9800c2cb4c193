import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

/** Irons out the treads of a stair. */
const LAG = 0.2;

/** Looks up a slope that rises in front of the camera and down one that falls, wherever the subject heads. */
export class Slope implements Stage {
  private readonly angle = new Spring();

  run(state: CameraState): void {
    const { ground } = state;
    // A jump on a hillside keeps the hill's angle.
    const goal = ground.airborne && !ground.falling ? this.angle.goal : ground.slope;
    state.wishes.terrainPitch += state.follow(this.angle, goal, LAG) * state.settings.pitching.slopeShare;
  }
}
