import { choice, group, number } from '../../core/attributes/declare.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';

/** Seconds of running over which following eases back in. */
const EASE_IN = 0.6;
/** How much faster than at a run the timer counts at a sprint. */
const SPRINT_PACE = 2;
/** Degrees of turning that are a game's rounding, not a wish. */
const ROUNDING = 1e-6;

/** Look input frees the view; this decides when it follows again. */
export class FollowMode extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** After look input, following returns on a timer that runs while the target moves, as soon as it moves, or only on the reset button. */
      resume: choice('timer', ['timer', 'movement', 'reset']),
      /** Seconds of running, or half as many of sprinting, on that timer. Higher leaves the view free for longer. */
      resumeDelay: number(1.5, { min: 0, slider: [0, 10] }).visibleIf("resume === 'timer'"),
    }),
  };

  private readonly motion = this.use(Motion);
  /** Seconds of running since the last look input. */
  timer = Infinity;

  override detect({ look, target, goals, cut, settings }: CameraState<typeof FollowMode.attributes>): void {
    const { resume, resumeDelay } = settings.follow;
    const delay = resume === 'timer' ? resumeDelay : 0;
    if (Math.abs(look.yaw) + Math.abs(look.pitch) < ROUNDING) look.yaw = look.pitch = 0;
    if (cut === 'teleport') this.timer = Infinity;
    if (look.reset) this.timer = Infinity;
    else if (look.holding || look.yaw !== 0 || look.pitch !== 0 || look.yawSteps !== 0) this.timer = 0;
    else if (resume !== 'reset')
      this.timer += this.motion.movingTime * (target.gait === 'sprint' ? SPRINT_PACE : 1);
    goals.following *= smoothstep(ramp(this.timer, delay, delay + EASE_IN));
  }
}
