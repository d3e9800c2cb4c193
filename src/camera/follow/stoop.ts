import { Vec3 } from 'playcanvas';
import { clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Tilt } from './tilt.ts';

/** The most degrees that the view gives up to keep its whole distance. A deeper nod is worse than coming closer. */
const DEEPEST_NOD = 12;
/** A running target's camera trails by up to this much more than its distance. */
const TRAILING = 1.2;

/** Lowers the camera a little to follow a walker through a doorway, where the lintel would pull it in. */
export class Stoop extends Behaviour {
  private readonly pivot = this.use(Pivot);
  private readonly tilt = this.use(Tilt);
  /** The least headroom that the boom has yet to pass, and where the target last had it. */
  private room = Infinity;
  private readonly place = new Vec3();

  override shift(by: Readonly<Vec3>): void {
    this.place.add(by);
  }

  override suggest({ orbit, target, settings, snapping }: CameraState): void {
    const { pivot, tilt } = this;
    const reach = orbit.distance * TRAILING;
    if (snapping || pivot.headroom <= this.room + 1e-3 || this.place.distance(pivot.position) > reach) {
      this.room = pivot.headroom;
      this.place.copy(pivot.position);
    }
    if (!settings.autoFollow || settings.pitching.duckDistance === 0) return;
    if (target.swimming || target.flying || this.room >= reach) return;
    const steepest = -Math.asin(Math.max(0, this.room) / reach) * RAD_TO_DEG;
    const nod = steepest - tilt.elevation - tilt.terrain;
    // Where a nod cannot keep the distance, it fades away.
    tilt.passing += clamp(Math.min(nod, 3 * DEEPEST_NOD - 2 * nod), 0, DEEPEST_NOD);
  }
}
