import { RAD_TO_DEG } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** Degrees that the player must look down, under a ceiling, to show that they mean it. */
const INSISTENCE = 5;

/** Levels the view under a low ceiling, where a steep boom would put the camera in the subject's head. */
export class Duck implements Stage {
  private lookedDown = 0;

  run({ hub, look, settings, wishes }: CameraState): void {
    const { duckDistance } = settings.pitching;
    const room = hub.headroom;
    if (!settings.autoFollow || duckDistance === 0 || room >= duckDistance) {
      this.lookedDown = 0;
      return;
    }
    this.lookedDown = Math.max(0, this.lookedDown - look.pitch);
    if (this.lookedDown < INSISTENCE)
      wishes.steepest = -Math.asin(Math.max(0, room) / duckDistance) * RAD_TO_DEG;
  }
}
