import { group, number } from '../../core/attributes/declare.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';

export const SWAP_LAG = 0.18;
/** Metres that a centred camera moves aside when code swaps its shoulder. */
const SPARE_OFFSET = 0.5;

/** Looks over one shoulder. The swap button mirrors it. */
export class Shoulder extends Behaviour {
  static readonly attributes = {
    framing: group({
      /** Metres by which the camera sits to the right. Higher moves the target left on screen; negative is the other shoulder. */
      shoulder: number(0, { slider: [-2, 2] }),
    }),
  };

  /** A mode has an offset of its own to mirror. */
  borrowed = false;
  readonly choice = this.rig.choices;
  private readonly side = new Spring();

  /** A centred camera has no offset to mirror, so it goes to the left, to the right and back to the middle. */
  swap(): void {
    const { choice } = this;
    if (
      this.borrowed ||
      (this.rig.state as CameraState<typeof Shoulder.attributes>).settings.framing.shoulder
    )
      choice.sign = -choice.sign;
    else choice.spare = [1, -1, 0][choice.spare + 1];
  }

  override offset(state: CameraState<typeof Shoulder.attributes>): void {
    const { choice } = this;
    const { shoulder } = state.settings.framing;
    // The button is bound by default, so it never moves a camera that the designer centred.
    if (state.look.swapShoulder && (this.borrowed || shoulder)) this.swap();
    state.orbit.side += state.answer(
      this.side,
      choice.sign * shoulder || choice.spare * SPARE_OFFSET,
      SWAP_LAG,
    );
  }
}
