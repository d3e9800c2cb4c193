import { Quat, Vec3 } from 'playcanvas';
import type { CameraState, Stage } from '../state.ts';
import { SCREEN_SHARE } from './framing.ts';
import { conjugate } from '../../math/vector.ts';

/** Metres of room that the eye makes do with, drawing the near plane in, where more would spoil the view. */
export const SMALL_EYE = 0.15;
/** A push may go a little beyond what framing allows. */
const FRAMED_SHARE = SCREEN_SHARE * 1.04;
const HALVINGS = 7;

const inverse = new Quat();
const local = new Vec3();
const framed = new Vec3();
const unframed = new Vec3();

/** Whether, from `eye`, the pivot is within a share of the way from the middle of the screen to its edge. */
export function showsPivot({ pose, hub, lens }: CameraState, eye: Readonly<Vec3>, share: number): boolean {
  conjugate(pose.rotation, inverse).transformVector(local.sub2(eye, hub.pivot), local);
  const reach = local.z * share;
  return (
    reach > 0 && Math.abs(local.x) <= reach * lens.halfWidth && Math.abs(local.y) <= reach * lens.halfHeight
  );
}

function isFramed(state: CameraState, eye: Readonly<Vec3>): boolean {
  return showsPivot(state, eye, FRAMED_SHARE);
}

/** Moves `eye` toward the pivot until nothing, however thin, is between them or within `probe.radius` of it. */
export function retract({ hub, surroundings }: CameraState, eye: Vec3): void {
  const { probe, hit } = surroundings;
  probe.between(hub.pivot, eye);
  surroundings.sweep(surroundings.all);
  eye.copy(hub.pivot).addScaled(probe.direction, hit.distance);
  surroundings.pushOut(eye, surroundings.all);
}

/** Pushes the end of the boom clear of solids, as far as the pivot stays well on screen. */
export class Clearance implements Stage {
  run(state: CameraState): void {
    const { pose, hub, lens, surroundings, eyeRadius } = state;
    const { probe, all, walls } = surroundings;
    const eye = pose.position;
    // The boom frames the hub, so this place frames the pivot.
    framed.copy(eye).add(hub.pivot).sub(hub.position);
    probe.radius = eyeRadius;
    if (surroundings.pushOut(eye, all) && isFramed(state, eye)) return;

    unframed.copy(eye);
    let share = 0;
    for (let step = 0.5, i = 0; i < HALVINGS; step /= 2, i++) {
      if (isFramed(state, eye.lerp(framed, unframed, share + step))) share += step;
    }
    eye.lerp(framed, unframed, share);
    const small = Math.min(eyeRadius, SMALL_EYE);
    probe.radius = small;
    if (
      !surroundings.pushOut(eye, all) ||
      !isFramed(state, eye) ||
      surroundings.separates(hub.chest, eye, walls)
    ) {
      probe.radius = small;
      retract(state, eye.copy(framed));
    }
    probe.radius = eyeRadius;
    if (!surroundings.overlaps(eye, all)) return;
    hub.fit = Math.max(0.01, eyeRadius + surroundings.deepest().distance) / lens.radius;
  }
}
