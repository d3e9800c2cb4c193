import { RAD_TO_DEG } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Tilt } from './tilt.ts';

/** Degrees that the player must look down, under a ceiling, to show that they mean it. */
const INSISTENCE = 5;

/** Levels the view under a low ceiling, where a steep boom would put the camera in the target's head. */
export class Duck extends Behaviour {
  private readonly pivot = this.use(Pivot);
  private readonly tilt = this.use(Tilt);
  private lookedDown = 0;

  override follow({ look, settings, causes }: CameraState): void {
    const { duckDistance } = settings.pitching;
    const { headroom, ceilings } = this.pivot;
    if (!settings.autoFollow || duckDistance === 0 || headroom >= duckDistance) {
      this.lookedDown = 0;
      return;
    }
    this.lookedDown = Math.max(0, this.lookedDown - look.pitch);
    if (this.lookedDown >= INSISTENCE) return;
    this.tilt.steepest = -Math.asin(Math.max(0, headroom) / duckDistance) * RAD_TO_DEG;
    causes?.blame(ceilings.solid);
  }
}
