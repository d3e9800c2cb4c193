import { group, number } from '../../core/attributes/declare.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';

const SWAP_LAG = 0.18;

/** Looks over one shoulder. The swap button mirrors it. */
export class Shoulder extends Behaviour {
  static readonly attributes = {
    framing: group({
      /** Metres by which the camera sits to the right. Higher moves the target left on screen; negative is the other shoulder. */
      shoulder: number(0, { slider: [-2, 2] }),
    }),
  };

  readonly name = 'shoulder';
  private readonly choice = this.rig.remember(this.name, { sign: 1 });
  private readonly side = new Spring();

  override offset(state: CameraState<typeof Shoulder.attributes>): void {
    const { choice } = this;
    if (state.look.swapShoulder) choice.sign = -choice.sign;
    state.orbit.side += state.approach(this.side, choice.sign * state.settings.framing.shoulder, SWAP_LAG);
  }
}
