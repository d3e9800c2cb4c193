import { Quat } from 'playcanvas';
import { softLimit } from '../../math/scalar.ts';
import { SHORTEST_DISTANCE } from '../attributes.ts';
import type { CameraState, Stage } from '../state.ts';
import { conjugate } from '../../math/vector.ts';

/** How far from the middle of the screen toward its edge the pivot may be. */
export const SCREEN_SHARE = 0.76;

const inverse = new Quat();

/**
 * Turns the orbit into a rotation and a boom from the hub to the eye, and keeps the pivot on screen. Lag and
 * offsets only slant the boom, so the subject holds its place on screen however short a wall makes it.
 */
export class Framing implements Stage {
  run({ orbit, boom, pose, lens, subject }: CameraState): void {
    subject.frame.orientationOf(orbit, pose.rotation);
    pose.fov = orbit.fov;
    conjugate(pose.rotation, inverse).transformVector(orbit.lag, boom);
    boom.z = Math.max(boom.z + orbit.distance, SHORTEST_DISTANCE);
    boom.x = softLimit(boom.x + orbit.side, boom.z * lens.halfWidth * SCREEN_SHARE);
    boom.y = softLimit(boom.y + orbit.rise, boom.z * lens.halfHeight * SCREEN_SHARE);
  }
}
