import { Vec3 } from 'playcanvas';
import { Hit, Probe } from '../../../collision/queries.ts';
import { flatten } from '../../../math/vector.ts';
import type { WalkerState } from '../state.ts';

/** As shares of the walker's height: how far up or down a foot reaches, and its toe and heel from the ankle. */
const REACH = 0.3;
const TOE = 0.115;
const HEEL = 0.04;
/** The share of that height over the ground at which a toe or a heel meets a riser. */
const SHOE = 0.015;

/** What a foothold is found from. */
export interface Footing {
  readonly walker: WalkerState;
  /** The walker's feet as drawn, and the way that it faces. */
  readonly origin: Vec3;
  readonly forward: Vec3;
  readonly dt: number;
  /** The share of a jump that outlasts this frame. */
  readonly kept: number;
  /** It is all but still, so its feet draw back from risers. */
  readonly standing: boolean;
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
  private cos = 1;
  private rise = 0;
  private seam = 0;
  /** Metres forward, to keep clear of a riser. */
  private slide = 0;

  update(ankle: Readonly<Vec3>, footing: Footing): void {
    const { walker, origin } = footing;
    const { up } = walker.frame;
    flatten(spot.sub2(ankle, origin), up).add(origin);
    const found = this.findGround(walker);
    this.follow(footing, found);
    this.slide *= footing.kept;
    if (found && footing.standing) this.avoidRisers(footing);
    this.place(footing);
  }

  /** Over a drop, the foot stays where it is. */
  private follow({ walker, kept, dt }: Footing, found: boolean): void {
    const { point, slope } = this;
    const { up } = walker.frame;
    const reach = walker.settings.height * REACH;
    const rise = (this.rise = found ? reach - hit.distance : 0);
    const { x, y, z } = offset.sub2(point, spot);
    const jump = (x * slope.x + y * slope.y + z * slope.z) / this.cos - rise;
    this.seam = Math.abs(jump) < 2 * reach ? (this.seam + jump) * kept : 0;
    point.copy(spot.addScaled(up, rise)).addScaled(hit.velocity, found ? dt : 0);
    slope.copy(found ? hit.normal : up);
    this.cos = slope.x * up.x + slope.y * up.y + slope.z * up.z;
  }

  private place({ walker, forward, kept }: Footing): void {
    const { shift, slope, slide } = this;
    const grade = -(forward.x * slope.x + forward.y * slope.y + forward.z * slope.z) / this.cos;
    shift.copy(walker.frame.up).mulScalar(this.rise + this.seam + slide * grade);
    shift.addScaled(forward, slide);
    this.normal.lerp(slope, this.normal, kept).normalize();
  }

  private findGround({ mover, frame, settings }: WalkerState): boolean {
    probe.origin.copy(spot).addScaled(frame.up, settings.height * REACH);
    probe.direction.copy(frame.up).mulScalar(-1);
    probe.length = 2 * settings.height * REACH;
    if (!mover.solids.sweep(probe, mover.filter, hit)) return false;
    return hit.distance > 0 && hit.normal.dot(frame.up) >= mover.contacts.walkableCos;
  }

  private avoidRisers({ walker, forward, kept }: Footing): void {
    const { mover, frame, settings } = walker;
    for (let way = -1; way <= 1; way += 2) {
      probe.origin.copy(spot).addScaled(frame.up, settings.height * SHOE);
      probe.direction.copy(forward).addScaled(frame.up, -forward.dot(this.slope) / this.cos);
      probe.direction.normalize().mulScalar(way);
      probe.length = settings.height * (way > 0 ? TOE : HEEL);
      if (!mover.solids.sweep(probe, mover.filter, hit)) continue;
      this.slide -= way * (probe.length - hit.distance) * (1 - kept);
    }
  }
}
