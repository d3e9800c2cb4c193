import { group, number } from '../../core/attributes/declare.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { SustainedRun } from '../target/sustained-run.ts';

/** Metres a second at which three quarters of the effect is reached. */
const BRISK = 4;
const LAG = 0.5;

/** Closes in as the target comes nearer and lets out as it leaves, so that it seems to move and not the world. */
export class Approach extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Share of the distance by which the camera closes in as the target approaches, and lets out as it leaves. Higher feels freer; 0 is off. */
      approachZoom: number(0.1, { min: 0, max: 0.9, slider: [0, 0.5] }),
    }),
  };

  private readonly motion = this.use(Motion);
  private readonly run = this.use(SustainedRun);
  private readonly change = new Spring();

  override follow(state: CameraState<typeof Approach.attributes>): void {
    const { orbit, settings } = state;
    const most = settings.autoFollow ? settings.follow.approachZoom : 0;
    const goal = most * Math.tanh(this.motion.away / BRISK) * this.run.meanWeight;
    orbit.distance *= 1 + state.approach(this.change, goal, LAG);
  }
}
