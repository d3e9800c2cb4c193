import { Vec3 } from 'playcanvas';
import { Path } from '../../math/path.ts';

/** The view runs along the chord from this share of the boom behind the target to this many metres ahead. */
const BEHIND_SHARE = 0.5;
const AHEAD = 2;
/** A wider curve through a few far points would swing the view away from a bend before turning into it. */
const WIDEST_BEND = 6;

const behind = new Vec3();

/** The way through a tunnel: a curve if it has two points or more, and otherwise a straight axis. */
export class TunnelPath {
  readonly curve = new Path(WIDEST_BEND);
  readonly axis = new Vec3(0, 0, -1);
  private along = 0;

  locate(target: Readonly<Vec3>): void {
    if (this.curve.length > 0) this.along = this.curve.nearest(target);
  }

  /** The direction in which a camera so far back sees the target and what comes next. */
  view(way: 1 | -1, distance: number, out: Vec3): Vec3 {
    const { curve, along } = this;
    if (curve.length === 0) return out.copy(this.axis).mulScalar(way);
    curve.pointAt(along - way * distance * BEHIND_SHARE, behind);
    return curve.pointAt(along + way * AHEAD, out).sub(behind);
  }
}
