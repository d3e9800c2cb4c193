import { Quat, Vec3 } from 'playcanvas';
import { softLimit } from '../../math/scalar.ts';
import { conjugate } from '../../math/vector.ts';
import { SHORTEST_DISTANCE } from '../shared-attributes.ts';
import type { CameraState } from '../state.ts';

/** How far from the middle of the screen toward its edge the pivot may be. */
export const SCREEN_SHARE = 0.76;

const inverse = new Quat();
const local = new Vec3();

/**
 * The boom that the orbit asks for, in the pose's axes, with the pivot kept on screen. Lag and offsets only slant
 * the boom, so the target holds its place on screen however short a wall makes it.
 */
export function boomOf({ orbit, pose, lens }: CameraState, out: Vec3): Vec3 {
  conjugate(pose.rotation, inverse).transformVector(orbit.lag, out);
  out.z = Math.max(out.z + orbit.distance, SHORTEST_DISTANCE);
  out.x = softLimit(out.x + orbit.side, out.z * lens.halfWidth * SCREEN_SHARE);
  out.y = softLimit(out.y + orbit.rise, out.z * lens.halfHeight * SCREEN_SHARE);
  return out;
}

/** Whether, from `eye`, a point is within a share of the way from the middle of the screen to its edge. */
export function isOnScreen(
  { pose, lens }: CameraState,
  point: Readonly<Vec3>,
  eye: Readonly<Vec3>,
  share: number,
): boolean {
  const { x, y, z } = conjugate(pose.rotation, inverse).transformVector(local.sub2(eye, point), local);
  const reach = z * share;
  return reach > 0 && Math.abs(x) <= reach * lens.halfWidth && Math.abs(y) <= reach * lens.halfHeight;
}
