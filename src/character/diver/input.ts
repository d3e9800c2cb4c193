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

export function copyInput(from: Readonly<SwimInput>, to: SwimInput): void {
  to.steer = from.steer;
  to.pitch = from.pitch;
  to.swim = from.swim;
  to.boost = from.boost;
  to.flip = from.flip;
  to.grab = from.grab;
}

/** For each button, whether it has gone down and not yet been acted on, however soon it was let go. */
export class Presses {
  boost = false;
  flip = false;
  grab = false;

  clear(): void {
    this.boost = this.flip = this.grab = false;
  }
}

/**
 * Input as a step should take it. Steps run ahead of the frame, so part of the last one was played with input
 * that has changed since. The next step makes up the difference, and every frame rate gives the same path.
 */
export class TimedInput {
  steer = 0;
  pitch = 0;
  swim = 0;
  /** The share of a step that was already played when the boost button last changed. */
  boostLateness = 0;
  private readonly last = new SwimInput();
  private readonly owed = { steer: 0, pitch: 0, swim: 0, boostLateness: 0 };

  /** Call once a frame, with the share of its last step that the frame before had reached. */
  note(input: Readonly<SwimInput>, alpha: number): void {
    const { last, owed } = this;
    const late = 1 - alpha;
    owed.steer += (input.steer - last.steer) * late;
    owed.pitch += (input.pitch - last.pitch) * late;
    owed.swim += (input.swim - last.swim) * late;
    if (input.boost !== last.boost) owed.boostLateness = late;
    copyInput(input, last);
  }

  step(input: Readonly<SwimInput>): void {
    const { owed } = this;
    this.steer = input.steer + owed.steer;
    this.pitch = input.pitch + owed.pitch;
    this.swim = input.swim + owed.swim;
    this.boostLateness = owed.boostLateness;
    this.forget();
  }

  forget(): void {
    const { owed } = this;
    owed.steer = owed.pitch = owed.swim = owed.boostLateness = 0;
  }
}
