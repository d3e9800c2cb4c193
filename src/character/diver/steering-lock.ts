import type { Attitude } from './attitude.ts';

/** Seconds over which steering returns. */
const FADE = 0.15;

/**
 * Out of half a loop the diver swims at the camera, where its right is the screen's left.
 * So steering waits for the whole of the twist, in which time the view comes round.
 */
export class SteeringLock {
  /** The share of the steering that counts. */
  share = 1;
  private wait = 0;
  private held = false;

  step(aim: Attitude, pitching: boolean, unrollTime: number, dt: number): void {
    if (pitching && Math.abs(aim.roll) > 90) {
      this.held = true;
      this.wait = unrollTime + FADE;
    } else {
      // A loop that is held all the way round ends on the old heading.
      this.wait = this.held && pitching ? 0 : Math.max(0, this.wait - dt);
      this.held = false;
    }
    this.share = Math.max(0, 1 - this.wait / FADE);
  }

  cancel(): void {
    this.wait = 0;
    this.held = false;
  }
}
