import { Quat, Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { conjugate } from '../../math/vector.ts';
import type { CameraState } from '../state.ts';

/** The share of the screen within which a change of target keeps one of the two. */
const ON_SCREEN = 0.95;
/** In distances of the camera. From further back, neither would be more than a speck in the fog. */
const FURTHEST = 10;

/** How far a pan to `pivot` must back away at its middle, for what it leaves to be on screen until the pivot is. */
export function standOff({ view, lens, orbit }: CameraState, pivot: Readonly<Vec3>): Vec3 {
  const way = new Vec3().sub2(pivot, view.position);
  const { x, y, z } = conjugate(view.rotation, new Quat()).transformVector(way, way);
  // The depth at which the whole pan would fit into half the screen.
  const span = Math.max(Math.abs(x) / lens.halfWidth, Math.abs(y) / lens.halfHeight) / ON_SCREEN;
  const across = 1 - ((z + orbit.distance) / span) ** 2;
  const back = across > 0 ? clamp(span / 2 - orbit.distance / across, 0, FURTHEST * orbit.distance) : 0;
  return view.rotation.transformVector(way.set(0, 0, back), way);
}
