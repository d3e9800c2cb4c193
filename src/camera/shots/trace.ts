import { Vec3 } from 'playcanvas';
import type { CameraState } from '../state.ts';

const mean = new Vec3();

/** A moving point, and how fast it goes. */
export class Trace {
  readonly position = new Vec3();
  /** Over the last frame, and at its end. The first is half a frame old, so what keeps it depends on the frame rate. */
  readonly velocity = new Vec3();
  readonly latest = new Vec3();
  private lastDt = Infinity;

  /** It is at rest, as far as is known. */
  halt(): void {
    this.latest.copy(this.velocity.set(0, 0, 0));
    this.lastDt = Infinity;
  }

  moveTo(position: Readonly<Vec3>, { dt }: CameraState): void {
    if (dt > 0) {
      mean.sub2(position, this.position).mulScalar(1 / dt);
      this.latest.lerp(this.velocity, mean, 1 + dt / (dt + this.lastDt));
      this.velocity.copy(mean);
      this.lastDt = dt;
    }
    this.position.copy(position);
  }
}
