import type { CameraState, Stage } from '../state.ts';

/** Aims where a steered subject's turn will end, so that the player sees where it will drift. */
export class Heading implements Stage {
  /** Until the subject first moves, the camera keeps the rotation that it was given. */
  private engaged = false;

  run({ subject, motion, settings, goals, orbit, aimed, snapping }: CameraState): void {
    if (aimed) this.engaged = false;
    else if (!snapping && motion.stillTime === 0) this.engaged = true;
    goals.heading = orbit.yaw;
    goals.headingWeight = 0;
    if (!this.engaged || !subject.steered || !settings.autoFollow || !settings.follow.followHeading) return;
    goals.heading = subject.predictedYaw;
    goals.headingWeight = 1;
  }
}
