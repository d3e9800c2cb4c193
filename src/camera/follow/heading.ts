import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';

/** Aims where a steered target's turn will end, so that the player sees where it will drift. */
export class Heading extends Behaviour {
  private readonly motion = this.use(Motion);
  /** Until the target first moves, the camera keeps the rotation that it was given. */
  private engaged = false;

  override detect({ target, settings, goals, aimed, snapping }: CameraState): void {
    if (aimed) this.engaged = false;
    else if (!snapping && this.motion.stillTime === 0) this.engaged = true;
    if (!this.engaged || !target.steered || !settings.autoFollow || !settings.follow.followHeading) return;
    goals.heading = target.predictedYaw;
    goals.headingWeight = 1;
  }
}
