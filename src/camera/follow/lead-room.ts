import { DEG_TO_RAD } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

const LAG = 0.55;

/** Leaves more of the screen on the side that the subject last ran toward. Short steps do not move it. */
export class LeadRoom implements Stage {
  private readonly side = new Spring();
  private hasRun = false;
  private heading = 0;

  run(state: CameraState): void {
    const { orbit, motion, settings } = state;
    if (state.snapping) this.hasRun = false;
    if (motion.commitment > 0.5 && motion.level.lengthSq() > 0.01) {
      this.hasRun = true;
      this.heading = state.subject.frame.yawOf(motion.level);
    }
    const across = this.hasRun ? Math.sin((orbit.yaw - this.heading) * DEG_TO_RAD) : 0;
    orbit.side += state.approach(
      this.side,
      settings.autoFollow ? across * settings.framing.leadRoom : 0,
      LAG,
    );
  }
}
