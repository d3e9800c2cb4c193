import type { SwimInput } from './input.ts';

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
  private readonly last = { steer: 0, pitch: 0, swim: 0, boost: false };
  private readonly owed = { steer: 0, pitch: 0, swim: 0, boostLateness: 0 };

  /** Call once a frame, with the share of its last step that the frame before had reached. */
  note(input: Readonly<SwimInput>, before: { readonly alpha: number }): void {
    const { last, owed } = this;
    const late = 1 - before.alpha;
    owed.steer += (input.steer - last.steer) * late;
    owed.pitch += (input.pitch - last.pitch) * late;
    owed.swim += (input.swim - last.swim) * late;
    if (input.boost !== last.boost) owed.boostLateness = late;
    last.steer = input.steer;
    last.pitch = input.pitch;
    last.swim = input.swim;
    last.boost = input.boost;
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
