import { Vec3 } from 'playcanvas';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

const SQUEEZE_LAG = 0.08;
/** Seconds for which a wall is remembered, so that a row of pillars does not pump the offset. */
const MEMORY = 0.4;

const right = new Vec3();

/** Gives up a shoulder offset beside a wall, which costs the player less than the distance would. */
export class SideRoom implements Stage {
  /** The share of the offset that is kept. */
  private readonly share = new Spring(1);
  private tightest = 1;
  private age = 0;

  run(state: CameraState): void {
    const { orbit, hub, surroundings } = state;
    const { probe, hit } = surroundings;
    const { margin, anticipation, recovery } = state.settings.collision;
    const { frame } = state.subject;
    let room = 1;
    if (Math.abs(orbit.side) > 0.01) {
      frame.direction(orbit.yaw - 90 * Math.sign(orbit.side), 0, right);
      // Beside where the subject is going, and beside two places along the boom.
      for (let place = 0; place < 3; place++) {
        frame.direction(orbit.yaw, orbit.pitch, probe.origin).mulScalar((-orbit.distance * place) / 2);
        probe.origin.add(hub.position);
        if (place === 0) probe.origin.addScaled(hub.velocity, Math.min(anticipation, hub.freeTime));
        probe.direction.copy(right);
        probe.length = Math.abs(orbit.side);
        probe.radius = state.eyeRadius + (margin + 0.02) * hub.fit;
        // A probe that starts in a wall says that the boom will not get that far, not that it is tight.
        if (surroundings.sweep(surroundings.walls) && (hit.distance > 0 || place === 0)) {
          room = Math.min(room, hit.distance / probe.length);
        }
      }
    }
    this.age = room <= this.tightest + 1e-3 ? 0 : this.age + state.dt;
    if (room < this.tightest || this.age > MEMORY || state.snapping) this.tightest = room;
    orbit.side *= state.approachBothWays(this.share, this.tightest, SQUEEZE_LAG, recovery);
  }
}
