import { group, number } from '../../core/attributes/declare.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import { Tilt } from './tilt.ts';

/** Irons out the treads of a stair. */
const LAG = 0.2;

/** Looks up a slope that rises in front of the camera and down one that falls, wherever the target heads. */
export class Slope extends Behaviour {
  static readonly attributes = {
    pitching: group({
      /** How much the view pitches with slopes and stairs. Higher follows more closely; 0 is off. */
      slopeShare: number(0.6, { min: 0, max: 1 }),
    }),
  };

  private readonly ground = this.use(Ground);
  private readonly tilt = this.use(Tilt);
  private readonly angle = new Spring();

  override follow(state: CameraState<typeof Slope.attributes>): void {
    const { ground, angle } = this;
    // A jump on a hillside keeps the hill's angle.
    const goal = ground.airborne && !ground.falling ? angle.goal : ground.slope;
    this.tilt.terrain += state.follow(angle, goal, LAG) * state.settings.pitching.slopeShare;
    state.causes?.blame(ground.solid);
  }
}
