import { Hit, Probe } from '../../../collision/queries.ts';
import type { Diver } from '../diver.ts';
import type { Correction } from './correction.ts';
import { Rebuff, turnAway } from './turn-away.ts';

/** Slimmer than she is, so that a gap which she fits through does not turn her. */
const PROBE_SHARE = 0.8;

const probe = new Probe();
const hit = new Hit();

/** Steers her away from still solids ahead. What moves is left for her to push, or to be pushed by. */
export class Avoid implements Correction {
  private readonly rebuff = new Rebuff();

  apply(diver: Diver, dt: number): void {
    const { aim, mover, settings, boost } = diver;
    const { rebuff } = this;
    const { side } = rebuff;
    const { avoidRate, avoidTime } = settings.corrections;
    rebuff.side = 0;
    if (avoidRate === 0 || !diver.driven || diver.pitching) return;
    probe.origin.copy(mover.position);
    probe.direction.copy(aim.forward);
    probe.radius = PROBE_SHARE * mover.radius;
    // By the speed asked for: one that a wall has already taken would leave her blind against it.
    probe.length = avoidTime * (boost.active ? settings.boostSpeed : settings.speed * diver.effort);
    if (probe.length === 0 || !diver.world.solids.sweep(probe, mover.stillSolids, hit)) return;
    rebuff.side = side;
    rebuff.normal.copy(hit.normal);
    rebuff.degrees = avoidRate * Math.sqrt(1 - hit.distance / probe.length) * dt;
    turnAway(diver, rebuff);
  }
}
