import { Vec3 } from 'playcanvas';
import type { SolidInfo } from '../../collision/queries.ts';
import type { CameraState } from '../state.ts';

/** Metres behind the target that ceilings are looked for. */
const BEHIND = 0.8;
/** A ceiling counts for this long after it was last seen, which bridges the gaps between probes. */
const MEMORY = 0.3;

const spot = new Vec3();

/** Where the target's body is, and where it is going. */
interface Body {
  /** A point low in it, the largest sphere that fits there, and how high above it a ceiling matters. */
  readonly base: Readonly<Vec3>;
  readonly radius: number;
  readonly ceilingRange: number;
  readonly chest: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
  readonly freeTime: number;
}

/** Finds how high above a point in the target a sphere can go. Under the sky, that is infinite. */
export class Ceilings {
  overhead = Infinity;
  /** 1 with the point itself under that ceiling, and down to 0 as the sphere leaves its edge. */
  cover = 0;
  /** The lowest of those overhead, on the way ahead and over the boom, now or a moment ago. */
  lowest = Infinity;
  solid: SolidInfo | null = null;
  private age = 0;

  findOverhead({ surroundings, target }: CameraState, { base, ceilingRange: range, radius }: Body): void {
    const { walls } = surroundings;
    const hit = surroundings.cast(base, target.frame.up, range, radius, walls);
    this.overhead = hit ? hit.distance : Infinity;
    this.solid = hit ? hit.solid : this.solid;
    this.cover = hit ? hit.normal.dot(target.frame.up) ** 2 : 0;
    if (hit && surroundings.cast(base, target.frame.up, this.overhead + radius * 1.5, 0, walls))
      this.cover = 1;
  }

  findAround(state: CameraState, body: Body): void {
    const { base, ceilingRange: range, radius } = body;
    const { target, settings, surroundings } = state;
    const { up } = target.frame;
    const chest = spot.sub2(body.chest, base).dot(up);
    const ahead = body.freeTime > 0 && settings.collision.anticipation > 0 ? 2 : 0;
    let lowest = this.overhead;
    for (let i = this.lowest < Infinity ? 0 : 1; i <= ahead; i++) {
      if (i === 0) target.frame.direction(state.orbit.yaw, 0, spot).mulScalar(-BEHIND).add(body.chest);
      else spot.copy(body.chest).addScaled(body.velocity, (body.freeTime * i) / ahead);
      const hit = surroundings.cast(spot, up, range, radius, surroundings.walls);
      // Away from the target, a probe may start in a wall or graze one, and neither is a ceiling.
      if (hit && hit.distance > 0 && hit.normal.dot(up) < -0.5 && chest + hit.distance < lowest) {
        lowest = chest + hit.distance;
        this.solid = hit.solid;
      }
    }
    this.age = lowest <= this.lowest + 1e-3 ? 0 : this.age + state.dt;
    if (state.snapping || lowest < this.lowest || this.age > MEMORY) this.lowest = lowest;
  }
}
