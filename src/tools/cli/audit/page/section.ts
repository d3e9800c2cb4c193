// Cuts the level as an architect's plan does, along a surface that follows one floor at the character's waist.
import type { Triangles } from '../../../audit/level.ts';
import type { Field } from './field.ts';

/** A rectangle of the world, in pixels. Its x runs right, and its z down. */
export interface Window {
  readonly left: number;
  readonly top: number;
  /** Pixels to a metre. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/** A face whose normal rises less than this may cover no pixel from above. */
const STEEP = 0.2;

export class Section {
  /** For each pixel: the height of the cut, of the highest surface below it, and of the highest of all. */
  readonly cut: Float32Array;
  readonly ground: Float32Array;
  readonly roof: Float32Array;
  /** The square of the floor's field that it is in. */
  readonly squares: Int32Array;
  /** 1 where the cut is in a solid. */
  readonly walls: Uint8Array;
  /** The faces above the cut that look up, less those that look down. */
  private readonly winding: Int16Array;

  constructor(
    private readonly window: Window,
    { positions, indices }: Triangles,
    field: Field,
    waist: number,
  ) {
    const { left, top, scale, width, height } = window;
    const size = width * height;
    this.cut = new Float32Array(size);
    this.ground = new Float32Array(size).fill(-Infinity);
    this.roof = this.ground.slice();
    this.walls = new Uint8Array(size);
    this.winding = new Int16Array(size);
    this.squares = new Int32Array(size);
    for (let row = 0, pixel = 0; row < height; row++) {
      for (let column = 0; column < width; column++, pixel++) {
        const x = left + (column + 0.5) / scale;
        const z = top + (row + 0.5) / scale;
        this.cut[pixel] = field.read(field.height, x, z) + waist;
        this.squares[pixel] = field.indexAt(x, z);
      }
    }

    const corners = [0, 1, 2].map(() => new Float64Array(3));
    for (let first = 0; first < indices.length; first += 3) {
      for (let i = 0; i < 3; i++) {
        const at = 3 * indices[first + i];
        corners[i][0] = (positions[at] - left) * scale;
        corners[i][1] = positions[at + 1];
        corners[i][2] = (positions[at + 2] - top) * scale;
      }
      this.draw(corners[0], corners[1], corners[2]);
    }
    this.fillWalls(field);
  }

  private draw(a: Float64Array, b: Float64Array, c: Float64Array): void {
    const { width, height, scale } = this.window;
    if (Math.max(a[0], b[0], c[0]) < 0 || Math.min(a[0], b[0], c[0]) > width) return;
    if (Math.max(a[2], b[2], c[2]) < 0 || Math.min(a[2], b[2], c[2]) > height) return;
    const normalX = (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1]);
    const normalY = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
    const normalZ = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    if (normalY !== 0) this.fill(a, b, c, -normalX / normalY, -normalZ / normalY, Math.sign(normalY));
    if (Math.abs(normalY) < STEEP * scale * Math.hypot(normalX, normalZ)) {
      this.trace(a, b, c, Math.abs(normalX) > Math.abs(normalZ) ? 2 : 0);
    }
  }

  /** Triangles that share an edge share no pixel, and leave none out. */
  private fill(
    a: Float64Array,
    b: Float64Array,
    c: Float64Array,
    riseX: number,
    riseZ: number,
    facing: number,
  ): void {
    const { width, height } = this.window;
    const { cut, ground, roof, winding } = this;
    const end = Math.min(height, Math.ceil(Math.max(a[2], b[2], c[2]) - 0.5));
    for (let row = Math.max(0, Math.ceil(Math.min(a[2], b[2], c[2]) - 0.5)); row < end; row++) {
      const z = row + 0.5;
      cross(a, b, c, 2, z, 0);
      const stop = Math.min(width, Math.ceil(span[1] - 0.5));
      for (let column = Math.max(0, Math.ceil(span[0] - 0.5)); column < stop; column++) {
        const pixel = row * width + column;
        const y = a[1] + (column + 0.5 - a[0]) * riseX + (z - a[2]) * riseZ;
        if (y > roof[pixel]) roof[pixel] = y;
        if (y > cut[pixel]) winding[pixel] += facing;
        else if (y > ground[pixel]) ground[pixel] = y;
      }
    }
  }

  /** Marks where an upright face meets the cut, since a wall may be a bare plane or thinner than a pixel. */
  private trace(a: Float64Array, b: Float64Array, c: Float64Array, axis: number): void {
    const { width, height } = this.window;
    const other = 2 - axis;
    const end = Math.min(axis ? height : width, Math.ceil(Math.max(a[axis], b[axis], c[axis]) - 0.5));
    for (let step = Math.max(0, Math.ceil(Math.min(a[axis], b[axis], c[axis]) - 0.5)); step < end; step++) {
      cross(a, b, c, axis, step + 0.5, other);
      const aside = Math.floor((span[0] + span[1]) / 2);
      if (span[1] - span[0] > 2 || aside < 0 || aside >= (axis ? width : height)) continue;
      const pixel = axis ? step * width + aside : aside * width + step;
      cross(a, b, c, axis, step + 0.5, 1);
      if (span[0] <= this.cut[pixel] && this.cut[pixel] <= span[1]) this.walls[pixel] = 1;
    }
  }

  /** Some of each tile is open air. What winding it has there is of a one-sided floor above, and no wall. */
  private fillWalls({ reached }: Field): void {
    const { winding, walls, squares } = this;
    const open = new Float32Array(reached.length).map((_, index) => (reached[index] ? Infinity : 0));
    squares.forEach((square, pixel) => {
      if (reached[square]) open[square] = Math.min(open[square], Math.max(0, winding[pixel]));
    });
    squares.forEach((square, pixel) => {
      if (winding[pixel] > (square < 0 ? 0 : open[square])) walls[pixel] = 1;
    });
  }
}

const span = new Float64Array(2);

/** Leaves in `span` the least and the greatest of coordinate `of` where a triangle's edges pass `at` on `axis`. */
function cross(
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  axis: number,
  at: number,
  of: number,
): void {
  span[0] = Infinity;
  span[1] = -Infinity;
  crossEdge(a, b, axis, at, of);
  crossEdge(b, c, axis, at, of);
  crossEdge(c, a, axis, at, of);
}

function crossEdge(from: Float64Array, to: Float64Array, axis: number, at: number, of: number): void {
  if (from[axis] > to[axis]) return crossEdge(to, from, axis, at, of);
  if (at < from[axis] || at >= to[axis]) return;
  const value = from[of] + ((to[of] - from[of]) * (at - from[axis])) / (to[axis] - from[axis]);
  span[0] = Math.min(span[0], value);
  span[1] = Math.max(span[1], value);
}
