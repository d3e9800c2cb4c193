import { Vec3, type Mat4, type Vec2 } from 'playcanvas';
import { lerp } from '../../math/scalar.ts';

/** Seen from straight above, the near plane is this many metres over the target, unless a mode says otherwise. */
export const HEADROOM = 30;
/** Half-heights of the screen, on both sides of the focus. */
const SHADOW_DEPTH = 2;

const start = new Vec3();

/**
 * A projection anywhere from perspective to orthographic. It is a dolly zoom in which only the apex goes back:
 * the eye stays, and so does the size of whatever is at the focus.
 */
export class FlatLens {
  /** 0 is perspective, and 1 orthographic. */
  flatness = 0;
  /** Half the screen's height: of the perspective view one metre from the eye, and of the orthographic one. */
  slope = 1;
  size = 1;
  aspect = 1;
  /** Metres in front of the eye. The near plane may be behind it. */
  near = 0.1;
  far = 1000;

  /** The depth at which both projections are the same size. */
  get focus(): number {
    return this.size / this.slope;
  }

  /** The engine's fog goes by clip-space depth, which is this many times the metres from the near plane. */
  get fogScale(): number {
    return this.divisorAt(this.far) / (this.far - this.near);
  }

  halfHeightAt(depth: number): number {
    return lerp(depth * this.slope, this.size, this.flatness);
  }

  /** The point in the view's axes, at a depth, that shows at a place on a screen whose edges are at -1 and 1. */
  pointAt(x: number, y: number, depth: number, out: Vec3): Vec3 {
    const half = this.halfHeightAt(depth);
    out.x = x * half * this.aspect;
    out.y = y * half;
    out.z = -depth;
    return out;
  }

  /** At either end this is the engine's own matrix. */
  project(offset: Readonly<Vec2>, { data }: Mat4): void {
    const { near, far } = this;
    const atEye = this.divisorAt(0);
    const perMetre = this.divisorAt(1) - atEye;
    const depthRate = (this.divisorAt(far) + this.divisorAt(near)) / (far - near);
    data.fill(0);
    data[5] = lerp(1 / this.slope, 1 / this.size, this.flatness);
    data[0] = data[5] / this.aspect;
    data[8] = offset.x * perMetre;
    data[9] = offset.y * perMetre;
    data[10] = -depthRate;
    data[11] = -perMetre;
    data[12] = -offset.x * atEye;
    data[13] = -offset.y * atEye;
    data[14] = -this.divisorAt(near) - depthRate * near;
    data[15] = atEye;
  }

  /** The point so many metres along the ray through a place on the screen, counted from level with the eye. */
  unproject(x: number, y: number, distance: number, out: Vec3): Vec3 {
    const stretch = this.pointAt(x, y, 1, out).distance(this.pointAt(x, y, 0, start));
    return this.pointAt(x, y, distance / stretch, out);
  }

  /**
   * The corners, in the engine's order, of a slice of the view that a light's shadows must cover.
   * An orthographic view has no nearer and farther slices, so each becomes the depths round the focus.
   */
  slice(from: number, to: number, out: Vec3[]): Vec3[] {
    const reach = this.size * SHADOW_DEPTH;
    for (let i = 0; i < 8; i++) {
      const depth = lerp(i < 4 ? from : to, this.focus + (i < 4 ? -reach : reach), this.flatness);
      this.pointAt(i % 4 < 2 ? 1 : -1, (i + 1) % 4 < 2 ? -1 : 1, depth, out[i]);
    }
    return out;
  }

  private divisorAt(depth: number): number {
    return this.halfHeightAt(depth) * lerp(1 / this.slope, 1 / this.size, this.flatness);
  }
}
