/** What the player asks of a swimmer, whatever the device. */
export class SwimInput {
  /** From -1 to 1: right and up are positive. */
  steer = 0;
  pitch = 0;
  /** From 0 to 1. */
  swim = 0;
  boost = false;
  flip = false;
  grab = false;
}

export const SWIM_BUTTONS = ['boost', 'flip', 'grab'] as const;

/** For each button, whether it has gone down and not yet been acted on, however soon it was let go. */
export class Presses {
  boost = false;
  flip = false;
  grab = false;

  clear(): void {
    this.boost = this.flip = this.grab = false;
  }
}
