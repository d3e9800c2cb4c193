import { Vec3 } from 'playcanvas';
import { group, number } from '../../core/attributes/declare.ts';
import { clamp, ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from './pivot.ts';

/** The target is gone at this share of the distance at which it starts to fade. */
const GONE_SHARE = 0.45;
/** The opacity that is left when the level, and not the distance that was asked for, brings the eye so near. */
const TRACE = 0.3;
/** Between these shares of the way to first person, the body goes, however near it is. */
const HIDING_FROM = 0.7;
const HIDDEN_BY = 0.95;

const spine = new Vec3();
const toEye = new Vec3();

/** Says how opaque the target should be, by how near the eye is to its body. */
export class Fade extends Behaviour {
  static readonly attributes = {
    collision: group({
      /** Metres from the target at which it starts to fade out. Higher fades sooner; 0 is off. */
      fadeDistance: number(1, { min: 0, slider: [0, 3] }),
    }),
  };

  opacity = 1;
  private readonly pivot = this.use(Pivot);

  override finish({ target, view, orbit, settings }: CameraState<typeof Fade.attributes>): void {
    const { fadeDistance } = settings.collision;
    spine.sub2(this.pivot.position, target.position);
    toEye.sub2(view.position, target.position);
    const gap = toEye.addScaled(spine, -clamp(toEye.dot(spine) / (spine.lengthSq() || 1), 0, 1)).length();
    const gone = fadeDistance * GONE_SHARE;
    const trace = TRACE * ramp(orbit.distance, gone, fadeDistance);
    const nearness = 1 - Math.max(trace, smoothstep(ramp(gap, gone, fadeDistance)));
    // A shot may be a close-up.
    this.opacity = (1 - nearness * view.attachment) * (1 - ramp(view.firstPerson, HIDING_FROM, HIDDEN_BY));
  }
}
