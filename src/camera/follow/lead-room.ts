import { group, number } from '../../core/attributes/declare.ts';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { SustainedRun } from '../target/sustained-run.ts';

const LAG = 0.55;

/** Leaves more of the screen on the side that the target last ran toward. Short steps do not move it. */
export class LeadRoom extends Behaviour {
  static readonly attributes = {
    framing: group({
      /** Metres of extra view on the side that the target runs toward. Higher moves it further off centre; 0 is off. */
      leadRoom: number(0, { min: 0, slider: [0, 3] }),
    }),
  };

  private readonly motion = this.use(Motion);
  private readonly run = this.use(SustainedRun);
  private readonly side = new Spring();
  private hasRun = false;
  private heading = 0;

  override offset(state: CameraState<typeof LeadRoom.attributes>): void {
    const { orbit, settings } = state;
    const { level } = this.motion;
    if (state.snapping) this.hasRun = false;
    if (this.run.weight > 0.5 && level.lengthSq() > 0.01) {
      this.hasRun = true;
      this.heading = state.target.frame.yawOf(level);
    }
    const across = this.hasRun && settings.autoFollow ? Math.sin((orbit.yaw - this.heading) * DEG_TO_RAD) : 0;
    orbit.side += state.approach(this.side, across * settings.framing.leadRoom, LAG);
  }
}
