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

/** From a point to `eye`, in the pose's axes. The next call overwrites it. */
export function inView({ pose }: CameraState, point: Readonly<Vec3>, eye: Readonly<Vec3>): Readonly<Vec3> {
  return conjugate(pose.rotation, inverse).transformVector(local.sub2(eye, point), local);
}

/** Seen from `eye`, how far a point is from the middle of the screen toward its edge. Behind the eye that is very far. */
export function screenShareOf(state: CameraState, point: Readonly<Vec3>, eye: Readonly<Vec3>): number {
  const { lens } = state;
  const { x, y, z } = inView(state, point, eye);
  return z > 0 ? Math.max(Math.abs(x) / lens.halfWidth, Math.abs(y) / lens.halfHeight) / z : 1e9;
}

/** Whether it is within `share` of that way. */
export const isOnScreen = (
  state: CameraState,
  point: Readonly<Vec3>,
  eye: Readonly<Vec3>,
  share: number,
): boolean => screenShareOf(state, point, eye) <= share;
