import { group, number } from '../../core/attributes/declare.ts';
import { DEG_TO_RAD, softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { SustainedRun } from '../target/sustained-run.ts';

const LAG = 0.55;
/** The farthest that the view looks ahead, as a share of the distance. */
const MOST = 0.5;
/** Even a level view lowers the target as if it looked down by this many degrees. */
const LEAST_SLANT = 10;

/** Centres the view on the ground ahead of a running target, which moves lower on the screen. */
export class LookAhead extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Seconds of travel by which the view looks past a running target. Higher shows more of the way ahead; 0 is off. */
      lookAhead: number(0.25, { min: 0, slider: [0, 1] }),
    }),
  };

  private readonly motion = this.use(Motion);
  private readonly run = this.use(SustainedRun);
  private readonly metres = new Spring();

  override offset(state: CameraState<typeof LookAhead.attributes>): void {
    const { orbit, settings } = state;
    const toward = Math.max(0, -this.motion.away);
    const speed = settings.autoFollow ? (this.motion.speed - toward) * this.run.meanWeight : 0;
    const goal = softLimit(speed * settings.follow.lookAhead, orbit.distance * MOST);
    const slant = Math.sqrt(Math.min(0, orbit.pitch) ** 2 + LEAST_SLANT ** 2);
    orbit.rise += state.approach(this.metres, goal, LAG) * Math.sin(slant * DEG_TO_RAD);
  }
}
