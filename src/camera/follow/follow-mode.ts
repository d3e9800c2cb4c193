import { ramp, smoothstep } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** Seconds of running over which following eases back in. */
const EASE_IN = 0.6;
/** How much faster than at a run the timer counts at a sprint. */
const SPRINT_PACE = 2;
/** Degrees of turning that are a game's rounding, not a wish. */
const ROUNDING = 1e-6;

/** Look input frees the view; this decides when it follows again. */
export class FollowMode implements Stage {
  /** Seconds of running since the last look input. */
  private timer = Infinity;

  run(state: CameraState): void {
    const { look, subject, motion } = state;
    const { resume, resumeDelay } = state.settings.follow;
    const delay = resume === 'timer' ? resumeDelay : 0;
    if (Math.abs(look.yaw) + Math.abs(look.pitch) < ROUNDING) look.yaw = look.pitch = 0;
    if (state.cut === 'teleport') this.timer = Infinity;
    if (look.reset) this.timer = Infinity;
    else if (look.holding || look.yaw !== 0 || look.pitch !== 0 || look.yawSteps !== 0) this.timer = 0;
    else if (resume !== 'reset') {
      this.timer += subject.gait === 'sprint' ? motion.movingTime * SPRINT_PACE : motion.movingTime;
    }
    state.following = smoothstep(ramp(this.timer, delay, delay + EASE_IN));
  }
}
