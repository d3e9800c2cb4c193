// Where a film would put the camera for two people, in an empty room. Lengths are for a person, and scale with each.
import { Vec3 } from 'playcanvas';
import type { Projection } from '../../core/drawing.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp } from '../../math/scalar.ts';

/** Metres from a person's soles to their eyes. */
export const EYE_HEIGHT = 1.65;

/** Metres of the picture's height: at the one who is seen, and at the shoulder that is looked over. */
const FAR_HEIGHT = 1.5;
const NEAR_HEIGHT = 0.7;
/** Metres behind that shoulder. */
const LEAST_BACK = 0.9;
const MOST_BACK = 2.5;
/** Metres on screen from the near head to the far one, by the screen's aspect. Less would hide a face. */
const GAP_PER_ASPECT = 0.32;
const LEAST_GAP = 0.42;
const WIDEST_GAP = 0.57;
/** At these metres, one head starts to crowd the other, and hides it. */
const CLEAR_GAP = 0.38;
const HIDING_GAP = 0.12;
/** The eye follows this share of the slope between the heads, and sinks by at most these metres. */
const SLOPE_SHARE = 0.8;
const DEEPEST = 0.9;
const OVER_SHOULDER = 0.06;

/** A two-shot: its field of view, the metres of picture for two of one height, and those beside each. */
const TWO_SHOT_FOV = 32;
const TWO_SHOT_HEIGHT = 1.6;
const BESIDE = 0.45;
/** The picture is this much wider than they are apart, so that two far apart are not at its edges. */
const SPREAD = 1.3;
/** Degrees round from the listener's end of the line. Short of square, it shows more of the speaker's face. */
const TWO_SHOT_ANGLE = 78;

/** Metres round the eyes that stay on screen. */
const HEAD_SIDE = 0.3;
const HEAD_TOP = 0.22;
const HEAD_BOTTOM = 0.2;
/** Eyes sit this share of the way from the middle of the screen to the top: on the upper third. */
const EYE_LINE = 1 / 3;
/** The share of the screen's width that the heads may span. */
const USABLE_WIDTH = 0.85;
/** The eye stays these degrees off the line. */
const LEAST_ANGLE = 10;
const WIDEST_FOV = 100;

const way = new Vec3();

/** One of the two. */
export class Figure {
  readonly eyes = new Vec3();
  /** Its size against a person's. */
  scale = 1;
}

/** A view of two figures. For one over a shoulder, `near` is the one whose it is. */
export class Composition {
  near = new Figure();
  far = new Figure();
  overShoulder = false;
  /** 1 is the right of the line, as seen from `near`, and -1 the left. */
  side = 1;
  /** The heading from `near` to `far`. */
  axis = 0;
  /** The factor by which the picture takes in more, and the field of view to keep to, or 0. */
  looseness = 1;
  fov = 0;
  /** After `lay`: what the eye goes round, its degrees from straight behind `near`, and its metres out and up. */
  readonly anchor = new Vec3();
  private angle = 0;
  private reach = 0;
  private rise = 0;
  /** Half the screen's height one metre from the eye: as wanted, and after `aim` as needed. */
  slope = 0;
  neededSlope = 0;
  /** After `aim`, from 0 to 1: how far the nearer of the two stands in front of the other. */
  crowding = 0;

  lay(frame: ReferenceFrame, lens: Readonly<Projection>): void {
    const { level, rise } = frame.bearingOf(way.sub2(this.far.eyes, this.near.eyes));
    const apart = Math.max(level, HEAD_SIDE);
    const asked = Math.tan((this.fov * DEG_TO_RAD) / 2) / (lens.horizontalFov ? lens.aspect : 1);
    if (this.overShoulder) this.layOverShoulder(apart, rise, asked, lens.aspect);
    else this.layTwoShot(apart, rise, asked, lens.aspect);
  }

  /** Where the eye is when it has gone `swing` degrees further round, on the same side of the line. */
  place(frame: ReferenceFrame, swing: number, out: Vec3): Vec3 {
    const angle = clamp(this.angle + swing, LEAST_ANGLE, 180 - LEAST_ANGLE);
    frame.direction(this.axis + 180 + angle * this.side, 0, out).mulScalar(this.reach);
    return out.addScaled(frame.up, this.rise).add(this.anchor);
  }

  /** Turns a pose to the two, and widens its lens until both heads fit. */
  aim(pose: CameraPose, frame: ReferenceFrame, lens: Readonly<Projection>): void {
    const { near, far, overShoulder } = this;
    const heading = frame.bearingOf(way.lerp(near.eyes, far.eyes, 0.5).sub(pose.position)).yaw;
    let left = -Infinity;
    let right = Infinity;
    let top = -Infinity;
    let bottom = Infinity;
    let eyeLine = -Infinity;
    let gap = 0;
    let largest = 0;
    for (let i = 0; i < 2; i++) {
      const { eyes, scale } = i === 0 ? near : far;
      const { yaw, pitch, length } = frame.bearingOf(way.sub2(eyes, pose.position));
      const across = angleBetween(heading, yaw) * DEG_TO_RAD;
      const up = pitch * DEG_TO_RAD;
      const size = scale / Math.max(length, HEAD_SIDE * scale);
      left = Math.max(left, across + HEAD_SIDE * size);
      right = Math.min(right, across - HEAD_SIDE * size);
      top = Math.max(top, up + HEAD_TOP * size);
      bottom = Math.min(bottom, up - HEAD_BOTTOM * size);
      gap = across - gap;
      largest = Math.max(largest, size);
      eyeLine = overShoulder ? up : Math.max(eyeLine, up);
    }
    this.crowding = ramp(Math.abs(gap) / largest, CLEAR_GAP, HIDING_GAP);
    const wide = Math.tan(Math.min((left - right) / 2, 1.5)) / lens.aspect / USABLE_WIDTH;
    // A head that is off to one side shows higher than its pitch says.
    const stretch = 1 / Math.cos(Math.min((left - right) / 2, 1));
    const tall = Math.tan(Math.min((top - bottom) / 2, 1.5)) * stretch;
    this.neededSlope = Math.max(this.slope, wide, tall);
    const slope = Math.min(this.neededSlope, Math.tan((WIDEST_FOV * DEG_TO_RAD) / 2));
    const half = Math.atan(slope / stretch);
    const pitch = Math.max(Math.min(eyeLine - Math.atan(slope * EYE_LINE), bottom + half), top - half);
    frame.orientation(heading + ((left + right) / 2) * RAD_TO_DEG, pitch * RAD_TO_DEG, pose.rotation);
    pose.fov = 2 * Math.atan(slope * (lens.horizontalFov ? lens.aspect : 1)) * RAD_TO_DEG;
  }

  /** The picture's height at the two depths gives both the distance and the lens, as like triangles do. */
  private layOverShoulder(apart: number, rise: number, asked: number, aspect: number): void {
    const { scale, eyes } = this.near;
    const nearHeight = NEAR_HEIGHT * scale * this.looseness;
    const farHeight = FAR_HEIGHT * this.far.scale * this.looseness;
    const alike = (apart * nearHeight) / Math.max(farHeight - nearHeight, 1e-6);
    const back = asked
      ? Math.max(nearHeight / 2 / asked, scale / 2)
      : clamp(alike, LEAST_BACK * scale, MOST_BACK * scale);
    const gap = clamp(GAP_PER_ASPECT * aspect, LEAST_GAP, WIDEST_GAP) * scale;
    const aside = (back + apart) * Math.min(1, gap / apart);
    this.slope = asked || Math.max(farHeight / (back + apart), nearHeight / back) / 2;
    this.anchor.copy(eyes);
    this.angle = Math.atan2(aside, back) * RAD_TO_DEG;
    this.reach = Math.sqrt(aside * aside + back * back);
    const followed = -SLOPE_SHARE * back * clamp(rise / apart, -1, 1);
    this.rise = Math.max(followed, -DEEPEST * scale) + OVER_SHOULDER * scale;
  }

  private layTwoShot(apart: number, rise: number, asked: number, aspect: number): void {
    const { near, far, looseness } = this;
    const scale = (near.scale + far.scale) / 2;
    const height = Math.abs(rise) + TWO_SHOT_HEIGHT * scale * looseness;
    const width = apart * SPREAD + 2 * BESIDE * scale * looseness;
    this.slope = asked || Math.tan((TWO_SHOT_FOV * DEG_TO_RAD) / 2) * Math.max(1, 1 / aspect);
    this.anchor.lerp(near.eyes, far.eyes, 0.5);
    this.angle = TWO_SHOT_ANGLE;
    this.reach = Math.max(height, width / aspect) / 2 / this.slope;
    this.rise = 0;
  }
}
