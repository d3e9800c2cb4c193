import { Hit, Probe } from '../../../collision/queries.ts';
import type { DiverState } from '../state.ts';
import { turnAway } from './turn-away.ts';

/** Slimmer than the diver, so that a gap which it fits through does not turn it. */
const PROBE_SHARE = 0.8;

const probe = new Probe();
const hit = new Hit();

/** Steers away from static solids ahead. What moves is left to be pushed, or to push. */
export class ObstacleAvoidance {
  private side = 0;

  apply(diver: DiverState, dt: number): void {
    const { aim, mover, settings, boost } = diver;
    const { side } = this;
    const { avoidRate, avoidTime } = settings.corrections;
    this.side = 0;
    if (avoidRate === 0 || !diver.driven || diver.pitching) return;
    probe.origin.copy(mover.position);
    probe.direction.copy(aim.forward);
    probe.radius = PROBE_SHARE * mover.radius;
    // By the speed asked for: one that a wall has already taken would leave the diver blind against it.
    probe.length = avoidTime * (boost.active ? settings.boostSpeed : settings.speed * diver.effort);
    if (probe.length === 0 || !mover.solids.sweep(probe, mover.staticFilter, hit)) return;
    const degrees = avoidRate * Math.sqrt(1 - hit.distance / probe.length) * dt;
    this.side = turnAway(diver, hit.normal, degrees, 0, side);
  }
}
