import { clamp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Probe } from '../../collision/queries.ts';

/** The near plane is never drawn in to less than this share, which would ruin the depth buffer. */
const SMALLEST_FIT = 0.02;
/** An eye that a sweep has left just touching is not in the wall: the lens has a skin of several times this. */
const TOLERANCE = 0.005;

const sphere = new Probe();

/** The last word, unsmoothed: the near plane touches nothing. Where it has no room, it is drawn in. */
export class SafetyClamp extends Behaviour {
  override finish({ pose, lens, surroundings, view, followed }: CameraState): void {
    const { all } = surroundings;
    lens.measure(pose);
    pose.nearClip = lens.nearClip;
    const radius = (sphere.radius = lens.radius - TOLERANCE);
    sphere.origin.copy(pose.position);
    if (!surroundings.touch(sphere, all)) return;
    // A shot stays where it was put, and a blend has a clear route which a push would only jolt.
    if (followed && !view.away) surroundings.pushOut(pose.position, lens.eyeRadius, all);
    const contact = surroundings.overlap(pose.position, radius, all);
    if (contact) pose.nearClip *= clamp(1 + contact.distance / radius, SMALLEST_FIT, 1);
  }
}
