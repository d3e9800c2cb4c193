import { Vec3 } from 'playcanvas';
import { clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** The most degrees that the view gives up to keep its whole distance. A deeper nod is worse than coming closer. */
const DEEPEST_NOD = 12;
/** A running subject's camera trails by up to this much more than its distance. */
const TRAILING = 1.2;

/** Lowers the camera a little to follow a walker through a doorway, where the lintel would pull it in. */
export class Stoop implements Stage {
  /** The least headroom that the boom has yet to pass, and where the subject last had it. */
  private room = Infinity;
  private readonly place = new Vec3();

  run({ hub, orbit, subject, settings, wishes, elevation, snapping }: CameraState): void {
    const reach = orbit.distance * TRAILING;
    if (snapping || hub.headroom <= this.room + 1e-3 || this.place.distance(hub.position) > reach) {
      this.room = hub.headroom;
      this.place.copy(hub.position);
    }
    if (!settings.autoFollow || settings.pitching.duckDistance === 0) return;
    if (subject.swimming || subject.flying || this.room >= reach) return;
    const steepest = -Math.asin(Math.max(0, this.room) / reach) * RAD_TO_DEG;
    const nod = steepest - elevation - wishes.terrainPitch;
    // Where a nod cannot keep the distance, it fades away.
    wishes.passingPitch += clamp(Math.min(nod, 3 * DEEPEST_NOD - 2 * nod), 0, DEEPEST_NOD);
  }
}
