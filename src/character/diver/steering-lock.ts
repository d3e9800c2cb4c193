import type { Diver } from './diver.ts';

/** Seconds over which steering returns. */
const FADE = 0.15;

/**
 * Out of half a loop she swims at the camera, where her right is the screen's left.
 * So steering waits for the whole of her twist, in which time the view comes round.
 */
export class Turnabout {
  /** The share of the steering that counts. */
  share = 1;
  private wait = 0;
  private held = false;

  step({ aim, pitching, settings }: Diver, dt: number): void {
    if (pitching && Math.abs(aim.roll) > 90) {
      this.held = true;
      this.wait = settings.corrections.unrollTime + FADE;
    } else {
      // A loop that is held all the way round leaves her on her old heading.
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
