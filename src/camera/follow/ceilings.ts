import { Vec3 } from 'playcanvas';
import type { CameraState } from '../state.ts';

/** How far ahead, in seconds, and how far behind, in metres, ceilings are looked for. */
export const LOOK_AHEAD_TIME = 0.55;
const BEHIND = 0.8;
/** A ceiling counts for this long after it was last seen, which bridges the gaps between probes. */
const MEMORY = 0.3;

const spot = new Vec3();

/** Finds how high above a point in the subject a sphere can go. Under the sky, that is infinite. */
export class Ceilings {
  /** Set before asking: the sphere's size, and how high to look. */
  radius = 0;
  range = 0;
  overhead = Infinity;
  /** The point itself is under that ceiling, and not only the sphere's edge. */
  covered = false;
  /** The lowest of those overhead, on the way ahead and over the boom, now or a moment ago. */
  lowest = Infinity;
  private age = 0;

  findOverhead(state: CameraState, base: Readonly<Vec3>): void {
    const { surroundings } = state;
    const met = this.probe(state, base);
    this.overhead = met ? surroundings.hit.distance : Infinity;
    surroundings.probe.length = this.overhead + this.radius * 1.5;
    surroundings.probe.radius = 0;
    this.covered = met && surroundings.sweep(surroundings.walls);
  }

  findAround(state: CameraState, base: Readonly<Vec3>): void {
    const { hub, subject, settings, surroundings } = state;
    const { up } = subject.frame;
    const { hit } = surroundings;
    const chest = spot.sub2(hub.chest, base).dot(up);
    const ahead = hub.freeTime > 0 && settings.collision.anticipation > 0 ? 2 : 0;
    let lowest = this.overhead;
    for (let i = this.lowest < Infinity ? 0 : 1; i <= ahead; i++) {
      if (i === 0) subject.frame.direction(state.orbit.yaw, 0, spot).mulScalar(-BEHIND).add(hub.chest);
      else spot.copy(hub.chest).addScaled(hub.velocity, (hub.freeTime * i) / ahead);
      // Away from the subject, a probe may start in a wall or graze one, and neither is a ceiling.
      if (this.probe(state, spot) && hit.distance > 0 && hit.normal.dot(up) < -0.5) {
        lowest = Math.min(lowest, chest + hit.distance);
      }
    }
    this.age = lowest <= this.lowest + 1e-3 ? 0 : this.age + state.dt;
    if (state.snapping || lowest < this.lowest || this.age > MEMORY) this.lowest = lowest;
  }

  private probe({ surroundings, subject }: CameraState, from: Readonly<Vec3>): boolean {
    const { probe } = surroundings;
    probe.origin.copy(from);
    probe.direction.copy(subject.frame.up);
    probe.length = this.range;
    probe.radius = this.radius;
    return surroundings.sweep(surroundings.walls);
  }
}
