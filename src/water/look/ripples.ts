import type { Vec3 } from 'playcanvas';

export const RIPPLES = 12;
/** Seconds that the rings of a splash 1 m across last. */
const LIFE = 2.4;

/** Rings that spread on the surface. */
export class Ripples {
  /** For each, oldest first: its x and z, the share of its life that has passed, and its size in metres. */
  readonly values = new Float32Array(4 * RIPPLES);
  count = 0;

  add(point: Readonly<Vec3>, size: number): void {
    const { values } = this;
    if (this.count === RIPPLES) this.remove(this.mostWorn());
    const at = 4 * this.count++;
    values[at] = point.x;
    values[at + 1] = point.z;
    values[at + 2] = 0;
    values[at + 3] = size;
  }

  advance(dt: number): void {
    const { values } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      values[4 * i + 2] += dt / (LIFE * Math.sqrt(values[4 * i + 3]));
      if (values[4 * i + 2] >= 1) this.remove(i);
    }
  }

  private mostWorn(): number {
    let most = 0;
    for (let i = 1; i < this.count; i++) if (this.values[4 * i + 2] > this.values[4 * most + 2]) most = i;
    return most;
  }

  private remove(index: number): void {
    this.values.copyWithin(4 * index, 4 * index + 4, 4 * this.count--);
  }
}
