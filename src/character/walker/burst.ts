import { Vec3 } from 'playcanvas';

interface Shoved {
  shove(velocity: Vec3, dt: number): void;
}

const mean = new Vec3();

/** A level velocity that a walker has for a while besides its own: a knockback, which fades, or a dash, which does not. */
export class Burst {
  readonly velocity = new Vec3();
  /** Seconds. */
  left = 0;

  constructor(private readonly fades: boolean) {}

  get active(): boolean {
    return this.left > 1e-6;
  }

  stop(): void {
    this.velocity.set(0, 0, 0);
    this.left = 0;
  }

  step(walker: Shoved, dt: number): void {
    if (!this.active) return;
    const span = Math.min(dt, this.left);
    const lost = this.fades ? span / this.left : 0;
    walker.shove(mean.copy(this.velocity).mulScalar(1 - lost / 2), span);
    this.velocity.copy(mean).mulScalar((1 - lost) / (1 - lost / 2));
    this.left -= span;
    if (!this.active) this.stop();
  }
}
