import { smoothstep } from '../../math/scalar.ts';

/** A backward somersault. It is drawn on top of the body's rotation, so the heading and the path carry on. */
export class Flip {
  active = false;
  /** Degrees turned so far. It stays at 360 for the step in which the flip ends. */
  angle = 0;
  /** From 0 to 1: the speed of the spin, as a share of the fastest. */
  tuck = 0;
  private progress = 0;

  /** Returns whether a flip began. */
  step(pressed: boolean, duration: number, dt: number): boolean {
    if (this.progress === 1) this.cancel();
    const began = pressed && !this.active;
    this.active ||= began;
    if (!this.active) return false;
    const share = (this.progress = Math.min(1, this.progress + dt / duration));
    this.angle = 360 * smoothstep(share);
    this.tuck = 4 * share * (1 - share);
    return began;
  }

  cancel(): void {
    this.active = false;
    this.angle = this.tuck = this.progress = 0;
  }
}
