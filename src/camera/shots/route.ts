import { Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { clamp, DEG_TO_RAD, smoothstep } from '../../math/scalar.ts';
import type { Stage } from './cues.ts';
import { BlendCentre, Viewpoint } from './viewpoint.ts';

const start = new Vec3();
const end = new Vec3();
const leg = new Vec3();
const lastLeg = new Vec3();

/** The eye's way between two viewpoints that may both move: an arc round the pivot, or a detour. */
export class Route {
  from = new Viewpoint();
  to = new Viewpoint();
  readonly centre = new BlendCentre();
  time = 0;
  duration = 0;
  /** Places in the level that a detour passes; none for the arc. */
  corners: readonly Vec3[] = [];
  /** From 0 to 1: the share of its legs over which a corner is rounded. */
  roundness = 1;
  /** 0 straightens the arc. */
  bend = 1;
  /** How far the arc's middle is drawn aside. */
  readonly bow = new Vec3();
  ease = smoothstep;
  stage: Stage | null = null;

  get remaining(): number {
    return this.duration - this.time;
  }

  /** How much of the way is done, from 0 to 1. */
  get share(): number {
    return this.shareIn(0);
  }

  shareIn(ahead: number): number {
    return this.ease(clamp((this.time + ahead) / this.duration, 0, 1));
  }

  /** Where the eye will be in `ahead` seconds. */
  locate(frame: ReferenceFrame, ahead: number, out: Vec3): Vec3 {
    const share = this.shareIn(ahead);
    this.from.foresee(ahead, start);
    end.copy(this.to.position);
    return this.corners.length === 0 ? this.alongArc(frame, share, out) : this.alongDetour(share, out);
  }

  /** Each end is first swung round the pivot to the present bearing, so that mixing them keeps the radius. */
  private alongArc(frame: ReferenceFrame, share: number, out: Vec3): Vec3 {
    const { centre } = this;
    const swing = (this.to.bearing.value - this.from.bearing.value) * DEG_TO_RAD * this.bend;
    out.set(0, 0, 0);
    for (let i = 0; i < 2; i++) {
      const { x, y, z } = frame.toLocal(leg.sub2(i === 0 ? start : end, centre.hub), lastLeg);
      const sin = Math.sin(swing * (share - i));
      const cos = Math.cos(swing * (share - i));
      out.addScaled(leg.set(x * cos + z * sin, y, z * cos - x * sin), i === 0 ? 1 - share : share);
    }
    return frame
      .toWorld(out, out)
      .add(centre.hub)
      .addScaled(this.bow, 4 * share * (1 - share));
  }

  /** Straight legs, whose direction changes evenly through each corner. */
  private alongDetour(share: number, out: Vec3): Vec3 {
    const { corners } = this;
    const legs = corners.length + 1;
    let along = 0;
    for (let i = 0; i < legs; i++) along += this.legOf(i).length() * share;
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
