import { Vec3 } from 'playcanvas';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';

const SQUEEZE_LAG = 0.08;
/** Seconds for which a wall is remembered, so that a row of pillars does not pump the offset. */
const MEMORY = 0.4;

const outward = new Vec3();
const origin = new Vec3();

/** Gives up a shoulder offset beside a wall, which costs the player less than the distance would. */
export class SideRoom extends Behaviour {
  private readonly pivot = this.use(Pivot);
  /** The share of the offset that is kept. */
  private readonly share = new Spring(1);
  private tightest = 1;
  private age = 0;

  override avoid(state: CameraState): void {
    const room = Math.abs(state.orbit.side) > 0.01 ? this.measureRoom(state) : 1;
    this.age = room <= this.tightest + 1e-3 ? 0 : this.age + state.dt;
    if (room < this.tightest || this.age > MEMORY || state.snapping) this.tightest = room;
    const lag = this.tightest < this.share.value ? SQUEEZE_LAG : state.settings.collision.recovery;
    state.orbit.side *= state.approach(this.share, this.tightest, lag);
  }

  /** The share of the offset that is free: beside where the target is going, and beside two places along the boom. */
  private measureRoom({ orbit, surroundings, settings, target, lens }: CameraState): number {
    const { pivot } = this;
    const { margin, anticipation } = settings.collision;
    const side = Math.abs(orbit.side);
    const radius = lens.eyeRadius + (margin + 0.02) * lens.fit;
    let room = 1;
    target.frame.direction(orbit.yaw - 90 * Math.sign(orbit.side), 0, outward);
    for (let place = 0; place < 3; place++) {
      target.frame.direction(orbit.yaw, orbit.pitch, origin).mulScalar((-orbit.distance * place) / 2);
      origin.add(pivot.position);
      if (place === 0) origin.addScaled(pivot.velocity, Math.min(anticipation, pivot.freeTime));
      const hit = surroundings.cast(origin, outward, side, radius, surroundings.walls);
      // A probe that starts in a wall says that the boom will not get that far, not that it is tight.
      if (hit && (hit.distance > 0 || place === 0)) room = Math.min(room, hit.distance / side);
    }
    return room;
  }
}
