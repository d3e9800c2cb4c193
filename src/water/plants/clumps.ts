import { Random } from '../../math/random.ts';

/** The clump that a point belongs to. Clumps have their middles on a shaken grid. */
export class Clump {
  /** From 1 at its middle to 0 on bare ground. */
  closeness = 0;
  /** Each from 0 to 1, and the same all over it. */
  vigour = 0;
  form = 0;
  hue = 0;

  /** Takes a place in units of the gap between clumps. */
  find(x: number, z: number, seed: number): this {
    const [column, row] = [Math.floor(x - 0.5), Math.floor(z - 0.5)];
    let least = Infinity;
    for (let corner = 0; corner < 4; corner++) {
      const i = column + (corner & 1);
      const j = row + (corner >> 1);
      const random = new Random(Math.imul(i, 73856093) ^ Math.imul(j, 19349663) ^ Math.imul(seed, 83492791));
      const away = (i + random.range(0.1, 0.9) - x) ** 2 + (j + random.range(0.1, 0.9) - z) ** 2;
      if (away >= least) continue;
      least = away;
      this.vigour = random.next();
      this.form = random.next();
      this.hue = random.next();
    }
    this.closeness = Math.max(0, 1 - least / (0.3 + 0.35 * this.vigour) ** 2);
    return this;
  }
}
