import { Color, Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';

export type Point = readonly [x: number, y: number, z: number];

/** All the items, or only those kept for a simpler body. */
export const pick = <Item>(all: Item[], kept: number[] | false): Item[] =>
  kept ? kept.map((it) => all[it]) : all;

/** The triangles of a symmetrical body. No vertex is shared, so every edge is hard. */
export class Facets {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  /** Four bytes a vertex, in sRGB. */
  readonly colors: number[] = [];

  /** A diamond on a flank that widens by `flare` for each unit toward the tail. */
  eye(x: number, y: number, z: number, flare: number, radius: number): void {
    const out = radius * flare;
    this.pair(
      new Color(0.02, 0.02, 0.04),
      [x - out, y, z - radius],
      [x, y + radius, z],
      [x + out, y, z + radius],
      [x, y - radius, z],
    );
  }

  /** A fan of triangles on the right side, and its twin on the left; for a fin on the midline, its two sides. */
  pair(color: Color, ...corners: Point[]): void {
    const mirror = ([x, y, z]: Point): Point => [-x, y, z];
    for (let i = 2; i < corners.length; i++) {
      this.triangle(color, corners[0], corners[i - 1], corners[i]);
      this.triangle(color, mirror(corners[0]), mirror(corners[i]), mirror(corners[i - 1]));
    }
  }

  /** As `pair`, for the underside of something so thin that the light on its other side comes through. */
  translucentPair(color: Color, ...corners: Point[]): void {
    const { normals } = this;
    const start = normals.length;
    this.pair(color, ...corners);
    for (let at = start; at < normals.length; at++) normals[at] *= -1;
  }

  protected triangle({ r, g, b }: Color, ...corners: Point[]): void {
    const [first, second, third] = corners.map((it) => new Vec3(...it));
    const normal = new Vec3().cross(second.sub(first), third.sub(first));
    if (normal.length() < 1e-9) return;
    normal.normalize();
    // Light comes through a fin, so it is shaded as if it leaned toward the sky.
    if (corners.every(([x]) => x === 0)) normal.add(Vec3.UP).normalize();
    for (const corner of corners) {
      this.positions.push(...corner);
      this.normals.push(normal.x, normal.y, normal.z);
      this.colors.push(...[r, g, b, 1].map((it) => Math.round(255 * clamp(it, 0, 1))));
    }
  }
}
