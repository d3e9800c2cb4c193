import { Vec3 } from 'playcanvas';
import { glideTo, Path } from '../../../math/path.ts';
import type { ReferenceFrame } from '../../../math/reference-frame.ts';
import { angleBetween } from '../../../math/scalar.ts';
import { flatten } from '../../../math/vector.ts';
import { Waypoints } from '../../entity/waypoints.ts';

/** Metres to each side of the target over which the view takes the curve's direction. */
export const VIEW_SPAN = 2.5;
/** Metres from a waypoint within which the curve makes its turn there, so that long stretches stay straight. */
const WIDEST_BEND = 12;
const STEP = 0.25;

const ahead = new Vec3();
const behind = new Vec3();
const offset = new Vec3();

/** The way along which a side-on view follows. */
export class Track {
  readonly curve = new Path(WIDEST_BEND);
  // A waypoint that is doubled does no harm here, so nothing is reported.
  readonly waypoints = new Waypoints(this.curve, () => {});
  /** Metres along the curve to where the target is, and from there to the target, toward the right hand. */
  along = 0;
  aside = 0;

  locate(target: Readonly<Vec3>, { up }: ReferenceFrame): void {
    this.along = this.curve.nearest(target);
    // The samples' corners would make it stick and slip. This also takes it past the ends.
    for (let i = 0; i < 2; i++) {
      flatten(this.chordAt(this.along, STEP), up);
      offset.sub2(target, glideTo(this.curve, this.along, behind));
      this.along += (offset.dot(ahead) * 2 * STEP) / Math.max(ahead.lengthSq(), STEP * STEP);
    }
    this.aside = offset.dot(behind.cross(ahead, up).normalize());
  }

  /** The yaw of a view that has the curve run to its right, so many metres along. */
  headingAt(along: number, span: number, frame: ReferenceFrame): number {
    return angleBetween(-90, frame.yawOf(this.chordAt(along, span)));
  }

  private chordAt(along: number, span: number): Vec3 {
    return glideTo(this.curve, along + span, ahead).sub(glideTo(this.curve, along - span, behind));
  }
}
