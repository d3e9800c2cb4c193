import { Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { clamp, DEG_TO_RAD, smoothstep } from '../../math/scalar.ts';
import { Pivot, Viewpoint } from './viewpoint.ts';

const start = new Vec3();
const end = new Vec3();
const leg = new Vec3();
const lastLeg = new Vec3();

/** The eye's way between two viewpoints that may both move: an arc round the pivot, or a detour. */
export class Route {
  from = new Viewpoint();
  to = new Viewpoint();
  readonly pivot = new Pivot();
  time = 0;
  duration = 0;
  /** Places in the level that a detour passes; none for the arc. */
  corners: readonly Vec3[] = [];
  /** From 0 to 1: the share of its legs over which a corner is rounded. */
  roundness = 1;
  /** The question for `locate`, in seconds from now, and with it the share of the way that is done by then. */
  ahead = 0;
  share = 0;

  get remaining(): number {
    return this.duration - this.time;
  }

  locate(frame: ReferenceFrame, out: Vec3): Vec3 {
    this.share = smoothstep(clamp((this.time + this.ahead) / this.duration, 0, 1));
    this.from.foresee(this, start);
    end.copy(this.to.position);
    return this.corners.length === 0 ? this.alongArc(frame, out) : this.alongDetour(out);
  }

  /** Each end is first swung round the pivot to the present bearing, so that mixing them keeps the radius. */
  private alongArc(frame: ReferenceFrame, out: Vec3): Vec3 {
    const { share, pivot } = this;
    const swing = (this.to.bearing.value - this.from.bearing.value) * DEG_TO_RAD;
    out.set(0, 0, 0);
    for (let i = 0; i < 2; i++) {
      const { x, y, z } = frame.toLocal(leg.sub2(i === 0 ? start : end, pivot.position), lastLeg);
      const sin = Math.sin(swing * (share - i));
      const cos = Math.cos(swing * (share - i));
      out.addScaled(leg.set(x * cos + z * sin, y, z * cos - x * sin), i === 0 ? 1 - share : share);
    }
    return frame.toWorld(out, out).add(pivot.position);
  }

  /** Straight legs, whose direction changes evenly through each corner. */
  private alongDetour(out: Vec3): Vec3 {
    const { corners } = this;
    const legs = corners.length + 1;
    let along = 0;
    for (let i = 0; i < legs; i++) along += this.legOf(i).length() * this.share;
    let lastLength = this.legOf(0).length();
    out.copy(start).addScaled(lastLeg.copy(leg).normalize(), along);
    for (let i = 1; i < legs; i++) {
      const length = this.legOf(i).length();
      const reach = this.roundness * Math.min(lastLength / (i > 1 ? 2 : 1), length / (i < legs - 1 ? 2 : 1));
      along -= lastLength;
      const past = Math.abs(along) < reach ? (along + reach) ** 2 / (4 * reach) : Math.max(0, along);
      out.addScaled(leg.normalize(), past).addScaled(lastLeg, -past);
      lastLeg.copy(leg);
      lastLength = length;
    }
    return out;
  }

  private legOf(index: number): Vec3 {
    const { corners } = this;
    return leg.sub2(index < corners.length ? corners[index] : end, index > 0 ? corners[index - 1] : start);
  }
}
