import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

/** Metres a second at which three quarters of the effect is reached. */
const BRISK = 4;
const LAG = 0.5;

/** Closes in as the subject comes nearer and lets out as it leaves, so that it seems to move and not the world. */
export class Approach implements Stage {
  private readonly change = new Spring();

  run(state: CameraState): void {
    const { motion, orbit, settings } = state;
    const most = settings.autoFollow ? settings.follow.approachZoom : 0;
    orbit.distance *=
      1 + state.approach(this.change, most * Math.tanh(motion.away / BRISK) * motion.meanCommitment, LAG);
  }
}
