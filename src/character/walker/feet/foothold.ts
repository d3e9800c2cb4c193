import { Vec3 } from 'playcanvas';
import { Hit, Probe } from '../../../collision/queries.ts';
import type { WalkerState } from '../state.ts';

/** As shares of the walker's height: how far up or down a foot reaches, and its toe and heel from the ankle. */
const REACH = 0.3;
const TOE = 0.115;
const HEEL = 0.04;
/** The share of that height over the ground at which a toe or a heel meets a riser. */
const SHOE = 0.015;
/** Seconds in which a jump from one tread to the next dies down to a third. */
const SEAM_TIME = 0.05;
/** Below this many metres a second, a foot draws back from a riser. */
const STANDING_SPEED = 0.5;

/** What a foothold is found from. */
export interface Footing {
  readonly walker: WalkerState;
  /** The walker's feet as drawn, and the way that it faces. */
  readonly origin: Vec3;
  readonly forward: Vec3;
  dt: number;
}

const probe = new Probe();
const hit = new Hit();
const spot = new Vec3();
const offset = new Vec3();

/** Finds the ground under one foot, and follows it with no jump where one surface gives way to another. */
export class Foothold {
  /** From the ankle as animated to where it belongs. */
  readonly shift = new Vec3();
  readonly normal = new Vec3(0, 1, 0);
  /** The plane that it was last over, and what is left of the jumps between planes. */
  private readonly point = new Vec3(Infinity, 0, 0);
  private readonly slope = new Vec3(0, 1, 0);
  private seam = 0;
  /** Metres forward, to keep clear of a riser. */
  private slide = 0;

  update(ankle: Readonly<Vec3>, footing: Footing): void {
    const { walker, origin, forward, dt } = footing;
    const { up } = walker.frame;
    const { point, slope } = this;
    const reach = walker.settings.height * REACH;
    const kept = Math.exp(-dt / SEAM_TIME);
    spot.copy(ankle).addScaled(up, -offset.sub2(ankle, origin).dot(up));
    const found = this.findGround(walker);
    // Over a drop, the foot stays where it is.
    const rise = found ? reach - hit.distance : 0;
    const jump = offset.sub2(point, spot).dot(slope) / slope.dot(up) - rise;
    this.seam = Math.abs(jump) < 2 * reach ? (this.seam + jump) * kept : 0;
    point.copy(spot).addScaled(up, rise);
    slope.copy(found ? hit.normal : up);
    if (found) point.addScaled(hit.velocity, dt);
    this.normal.lerp(slope, this.normal, kept).normalize();

    spot.addScaled(up, rise + walker.settings.height * SHOE);
    this.slide *= kept;
    if (found && walker.runVelocity.lengthSq() < STANDING_SPEED ** 2) this.avoidRisers(footing);
    this.shift.copy(up).mulScalar(rise + this.seam);
    this.shift
      .addScaled(forward, this.slide)
      .addScaled(up, (-this.slide * forward.dot(slope)) / slope.dot(up));
  }

  private findGround({ mover, frame, settings }: WalkerState): boolean {
    probe.origin.copy(spot).addScaled(frame.up, settings.height * REACH);
    probe.direction.copy(frame.up).mulScalar(-1);
    probe.length = 2 * settings.height * REACH;
    if (!mover.solids.sweep(probe, mover.filter, hit)) return false;
    return hit.distance > 0 && hit.normal.dot(frame.up) >= mover.contacts.walkableCos;
  }

  private avoidRisers({ walker, forward, dt }: Footing): void {
    const { mover, frame, settings } = walker;
    for (let way = -1; way <= 1; way += 2) {
      probe.origin.copy(spot);
      probe.direction.copy(forward).addScaled(frame.up, -forward.dot(this.slope) / this.slope.dot(frame.up));
      probe.direction.normalize().mulScalar(way);
      probe.length = settings.height * (way > 0 ? TOE : HEEL);
      if (!mover.solids.sweep(probe, mover.filter, hit)) continue;
      this.slide -= way * (probe.length - hit.distance) * (1 - Math.exp(-dt / SEAM_TIME));
    }
  }
}
