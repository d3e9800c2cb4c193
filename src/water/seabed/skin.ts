import { Color, Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import type { SeabedSettings } from './attributes.ts';
import { sandHeight, type Rock } from './layout.ts';

/** Squares along half a side of the sand. They widen beyond the rocks. */
const HALF_SIDE = 44;
const BEYOND = 8;
/** What a colour is multiplied by where little light gets to it. */
const SHADE = new Color(0.42, 0.6, 1);
const SILT = new Color(0.55, 0.72, 0.8);

const times = (a: Color, b: Color): Color => new Color(a.r * b.r, a.g * b.g, a.b * b.b);

/** The triangles of the whole floor, with linear colours. */
export class Skin {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly colors: number[] = [];
  readonly indices: number[] = [];
  /** How many vertices and indices there are after the sand, and after each rock. */
  readonly ends: { vertex: number; index: number }[] = [];

  constructor(settings: SeabedSettings, rocks: readonly Rock[]) {
    this.addSand(
      settings,
      rocks.flatMap((it) => it.feet),
    );
    const random = new Random(settings.seed);
    this.endPiece();
    for (const rock of rocks) {
      this.addRock(rock, settings, random);
      this.endPiece();
    }
  }

  private endPiece(): void {
    this.ends.push({ vertex: this.positions.length / 3, index: this.indices.length });
  }

  private addSand(settings: SeabedSettings, feet: number[][]): void {
    const spread = (i: number): number => settings.radius * (1.1 * i + (BEYOND - 1.1) * i ** 21);
    const side = 2 * HALF_SIDE + 1;
    const silt = times(settings.sandColor, SILT);
    for (let i = 0; i < side * side; i++) {
      const x = spread((i % side) / HALF_SIDE - 1);
      const z = spread(Math.floor(i / side) / HALF_SIDE - 1);
      const y = sandHeight(x, z, settings);
      const normal = new Vec3(
        y - sandHeight(x + 0.2, z, settings),
        0.2,
        y - sandHeight(x, z + 0.2, settings),
      );
      let hidden = 0;
      for (const [footX, footZ, girth] of feet)
        hidden += 1 - ramp(Math.sqrt((x - footX) ** 2 + (z - footZ) ** 2), 0.8 * girth, 1.4 * girth + 1.2);
      this.addVertex(
        new Vec3(x, y, z),
        normal.normalize(),
        new Color().lerp(settings.sandColor, silt, Math.min(hidden, 1)),
      );
      if (i % side > 0 && i >= side) this.indices.push(i - side - 1, i - 1, i, i - side - 1, i, i - side);
    }
  }

  private addRock({ rings, height }: Rock, { rockColor, mossColor }: SeabedSettings, random: Random): void {
    const foot = times(rockColor, SHADE);
    const bottom = rings[0][0].y;
    for (let ring = 1; ring < rings.length; ring++) {
      rings[ring].forEach((upper, side) => {
        const next = (side + 1) % rings[ring].length;
        const [lower, lowerNext, upperNext] = [
          rings[ring - 1][side],
          rings[ring - 1][next],
          rings[ring][next],
        ];
        const brightness = random.range(0.92, 1.06);
        for (const [a, b, c] of [
          [lower, upper, lowerNext],
          [lowerNext, upper, upperNext],
        ]) {
          const normal = new Vec3().cross(b.clone().sub(a), c.clone().sub(a));
          if (normal.length() < 1e-6) continue;
          normal.normalize();
          for (const corner of [a, b, c]) {
            const color = new Color().lerp(
              foot,
              rockColor,
              clamp((corner.y - bottom) / (1.1 * height) + 0.25 * normal.y, 0, 1),
            );
            color.lerp(color, mossColor, smoothstep(ramp(normal.y, 0.78, 0.95))).mulScalar(brightness);
            this.indices.push(this.addVertex(corner, normal, color));
          }
        }
      });
    }
  }

  private addVertex(point: Vec3, normal: Vec3, color: Color): number {
    this.normals.push(normal.x, normal.y, normal.z);
    this.colors.push(color.linear().r, color.g, color.b, 1);
    return this.positions.push(point.x, point.y, point.z) / 3 - 1;
  }
}
