import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

const SWAP_LAG = 0.18;

/** Looks over one shoulder. The swap button mirrors it. */
export class Shoulder implements Stage {
  private readonly side = new Spring();

  run(state: CameraState): void {
    if (state.look.swapShoulder) state.choices.hand = -state.choices.hand;
    state.orbit.side += state.approach(
      this.side,
      state.choices.hand * state.settings.framing.shoulder,
      SWAP_LAG,
    );
  }
}
