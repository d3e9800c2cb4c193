import { Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { inView } from './framing.ts';
import { SafetyClamp } from './safety-clamp.ts';

/** Metres that the eye still keeps from the wall. */
const GAP = 0.125;

const place = new Vec3();

/**
 * The near plane keeps the eye from a wall behind it, though the plane lies in front. This wins some of
 * that back: the eye backs off along its line of sight for as long as the plane stays in the sphere that is clear.
 */
export class Tuck extends Behaviour {
  protected readonly after = this.use(SafetyClamp);
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  private readonly lastEye = new Vec3();

  override shift(by: Readonly<Vec3>): void {
    this.lastEye.add(by);
  }

  override finish(state: CameraState): void {
    const { pose, lens, view, surroundings } = state;
    const { boom, pivot } = this;
    const spare = (lens.radius * pose.nearClip) / lens.nearClip - GAP;
    const lost = boom.wanted.length() * (1 - boom.share);
    const most = Math.min(spare, lost) * view.attachment * (1 - view.firstPerson);
    view.tuck.set(0, 0, 0);
    if (state.followed && most > 1e-4) {
      const sight = inView(state, pivot.framed, pose.position);
      const slant = Math.abs(sight.x) * lens.halfWidth + Math.abs(sight.y) * lens.halfHeight;
      const length = sight.length() || 1;
      const depth = clamp((2 * pose.nearClip * (sight.z - slant)) / length, 0, most);
      place.lerp(pivot.framed, pose.position, 1 + depth / length);
      if (state.cut || !surroundings.sweep(this.lastEye, place, 0, surroundings.all))
        view.tuck.sub2(place, pose.position);
    }
    this.lastEye.copy(pose.position.add(view.tuck));
    // The boom counts it in what the wall costs.
    state.causes?.effect('distance', 0);
  }
}
