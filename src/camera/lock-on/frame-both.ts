import { Quat, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD, lerp, RAD_TO_DEG, ramp } from '../../math/scalar.ts';
import type { CameraState } from '../state.ts';
import type { LockTarget } from './lock-target.ts';
import { conjugate } from '../../math/vector.ts';

/** Degrees that the view is turned, so that the target does not hide the locked one: up close, and from these metres on. */
const CLOSE_SIDELONG = 38;
const SIDELONG = 14;
const FAR = 6;
/** The boom's pitch for a level target, and the share of the target's own elevation that is added. */
const BASE_PITCH = -12;
const ELEVATION_SHARE = 0.5;
/** On the ground, a boom that looks further up than this would be cut short by the floor. */
const GROUNDED_PITCH = 2;
/** The share of the screen's half height that the two are fitted into, and beyond which the lens widens. */
const FRAME_SHARE = 0.72;
const EDGE_SHARE = 0.8;
/** How far toward the bottom or top of the screen the pivot may be pushed. */
const PIVOT_SHARE = 0.55;
const MOST_STRETCH = 3;
const MOST_WIDENING = 45;
/** A target nearer than this many metres sideways, or this share of its height, gives no heading. */
const BESIDE = 0.8;
const OVERHEAD = 0.25;

const offset = new Vec3();
const feet = new Vec3();
const inverse = new Quat();

/** The view that holds two targets. */
export class TwoShot {
  /** The view is still turning to a new lock, which it need not back off to show meanwhile. */
  arriving = false;
  yaw = 0;
  pitch = 0;
  /** How far the eye rises for each metre of distance, the factor on that, and degrees more field of view. */
  slant = 0;
  stretch = 1;
  widening = 0;

  constructor(yaw: number) {
    this.yaw = yaw;
  }
}

/** Turns toward a locked target, backs off until it and the camera's target both fit, and only then widens the lens. `stance` is the metres from the target down to its feet. */
export function frameBoth(
  state: CameraState,
  pivot: Readonly<Vec3>,
  stance: number,
  locked: LockTarget,
  out: TwoShot,
): void {
  const { orbit, lens, target, view } = state;
  const { frame } = target;
  const { radius } = locked.settings;
  const height = offset.sub2(locked.point, pivot).dot(frame.up);
  const level = Math.sqrt(Math.max(0, offset.lengthSq() - height * height));
  const bearing = frame.yawOf(offset);
  const half = Math.tan((orbit.fov * DEG_TO_RAD) / 2) / (lens.horizontalFov ? lens.aspect : 1);
  const narrowness = Math.min(1, half * lens.aspect * 1.3) * (1 - view.firstPerson);
  const sidelong = lerp(CLOSE_SIDELONG, SIDELONG, ramp(level, BESIDE, FAR)) * narrowness;
  if (level > Math.max(BESIDE, OVERHEAD * Math.abs(height))) out.yaw = bearing + sidelong;
  if (view.firstPerson > 0.5) {
    out.pitch = frame.pitchOf(offset);
    return;
  }

  // How far ahead of the pivot and above it the two are, in the axes of the boom.
  const elevation = Math.atan2(height, Math.max(level, 1)) * RAD_TO_DEG;
  const aloft = target.swimming || target.flying;
  const pitch = clamp(BASE_PITCH + elevation * ELEVATION_SHARE, -60, aloft ? 45 : GROUNDED_PITCH);
  const sin = Math.sin(pitch * DEG_TO_RAD);
  const cos = Math.cos(pitch * DEG_TO_RAD);
  const ahead = level * cos + height * sin;
  const above = height * cos - level * sin;
  feet.copy(target.position).addScaled(frame.up, -stance);
  const drop = offset.sub2(feet, pivot).dot(frame.up);

  const room = Math.atan(half * FRAME_SHARE);
  const pivotRoom = Math.atan(half * PIVOT_SHARE);
  const span = Math.max(above + radius, 0) - Math.min(above - radius, drop * cos);
  const forHeight = span / Math.tan(room + pivotRoom) - (ahead > 0 ? ahead / 2 : ahead);
  // The view takes a while to turn after a target that has passed close by.
  const behind = (bearing - (out.arriving ? out.yaw : orbit.yaw)) * DEG_TO_RAD;
  const across = level * Math.abs(Math.sin(behind)) + radius;
  const forWidth = across / (half * lens.aspect * EDGE_SHARE) - level * Math.cos(behind);
  out.stretch = clamp(Math.max(forHeight, forWidth) / orbit.distance, 1, MOST_STRETCH);

  // A wall may have made the boom shorter than it would like to be.
  const length = Math.min(orbit.distance * out.stretch, view.boom.length() + 0.2);
  const top = Math.atan2(above + radius, length + ahead);
  const bottom = Math.min(
    Math.atan2(above - radius, length + ahead),
    Math.atan2(drop * cos, length + drop * sin),
  );
  const tilt = top - bottom > 2 * room ? (top + bottom) / 2 : clamp(0, top - room, bottom + room);
  out.slant = Math.tan(clamp(tilt, -pivotRoom, pivotRoom));
  out.pitch = pitch + Math.atan(out.slant) * RAD_TO_DEG;

  if (view.away) return;
  conjugate(view.rotation, inverse);
  for (let i = out.arriving ? 1 : 0; i < 2; i++) {
    const { x, y, z } = inverse.transformVector(
      offset.sub2(i === 0 ? locked.point : feet, view.position),
      offset,
    );
    const size = i === 0 ? radius : 0;
    const reach = Math.max(Math.abs(y) + size, (Math.abs(x) + size) / lens.aspect) / EDGE_SHARE;
    const fov = 2 * Math.atan2(reach * (lens.horizontalFov ? lens.aspect : 1), -z) * RAD_TO_DEG;
    out.widening = clamp(
      fov - orbit.fov,
      out.widening,
      state.reducedMotion ? MOST_WIDENING / 2 : MOST_WIDENING,
    );
  }
}
