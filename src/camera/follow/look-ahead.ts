import { DEG_TO_RAD, softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

const LAG = 0.55;
/** The farthest that the view looks ahead, as a share of the distance. */
const MOST = 0.5;
/** Even a level view lowers the subject as if it looked down by this many degrees. */
const LEAST_SLANT = 10;

/** Centres the view on the ground ahead of a running subject, which moves lower on the screen. */
export class LookAhead implements Stage {
  private readonly metres = new Spring();

  run(state: CameraState): void {
    const { motion, orbit, settings } = state;
    const toward = Math.max(0, -motion.away);
    const speed = (motion.speed - toward) * motion.meanCommitment;
    const goal = settings.autoFollow
      ? softLimit(speed * settings.follow.lookAhead, orbit.distance * MOST)
      : 0;
    const slant = Math.sqrt(Math.min(0, orbit.pitch) ** 2 + LEAST_SLANT ** 2);
    orbit.rise += state.approach(this.metres, goal, LAG) * Math.sin(slant * DEG_TO_RAD);
  }
}
