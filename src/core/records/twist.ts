import { Quat, Vec3 } from 'playcanvas';
import { smootherstep } from '../../math/scalar.ts';
import { conjugate, flatten } from '../../math/vector.ts';
import type { Target } from './target.ts';

/** Directions whose dot product is beyond this are the same, or opposite. */
const PARALLEL = 1 - 1e-6;

const up = new Vec3();
const wanted = new Vec3();
const part = new Quat();

interface Arc {
  readonly axis: Vec3;
  readonly degrees: number;
  readonly duration: number;
  time: number;
}

/** Which way is up for one entity. A new arc runs on top of those under way, so nothing jolts. */
export class Twist {
  /** The reference frame now, and once every arc has ended. */
  readonly rotation = new Quat();
  readonly goal = new Quat();
  private readonly start = new Quat();
  private readonly arcs: Arc[] = [];
  private frame = -1;
  /** The last change was a part of an arc. */
  private smooth = false;

  get turning(): boolean {
    return this.arcs.length > 0;
  }

  /** Takes the shortest arc to a new up, or for a half turn one about `hinge`. No duration is at once. */
  turnTo(direction: Readonly<Vec3>, duration: number, hinge: Readonly<Vec3>): void {
    const { goal, arcs } = this;
    const cos = goal.transformVector(Vec3.UP, up).dot(wanted.copy(direction).normalize());
    const axis = new Vec3().cross(up, wanted);
    const degrees = cos < -PARALLEL ? 180 : (Math.atan2(axis.length(), cos) * 180) / Math.PI;
    if (cos < -PARALLEL && flatten(axis.copy(hinge), up).length() < 0.01)
      goal.transformVector(Vec3.BACK, axis);
    if (cos < PARALLEL) {
      goal.mul2(part.setFromAxisAngle(axis.normalize(), degrees), goal).normalize();
      arcs.push({ axis, degrees, duration, time: 0 });
    }
    if (duration > 0) return;
    arcs.length = 0;
    this.rotation.copy(this.start.copy(goal));
    this.smooth = false;
  }

  /** Brings a subject's frame up to date. It may be called any number of times in a frame. */
  apply(subject: Target, clock: { readonly frame: number; readonly dt: number }): void {
    if (this.turning && clock.frame !== this.frame) this.advance(clock);
    const { frame } = subject;
    if (frame.rotation.equalsApprox(this.rotation, 1e-12)) return;
    part.mul2(this.rotation, conjugate(frame.rotation, part));
    frame.setRotation(this.rotation);
    const smooth = this.smooth && this.frame === clock.frame;
    if (!smooth) subject.teleports++;
    subject.onTwist?.(smooth ? part : Quat.IDENTITY);
  }

  private advance(clock: { readonly frame: number; readonly dt: number }): void {
    const { arcs, rotation } = this;
    this.frame = clock.frame;
    this.smooth = true;
    rotation.copy(this.start);
    for (let i = 0; i < arcs.length; i++) {
      const arc = arcs[i];
      const share = Math.min(1, (arc.time += clock.dt) / arc.duration + 1e-9);
      rotation.mul2(part.setFromAxisAngle(arc.axis, arc.degrees * smootherstep(share)), rotation).normalize();
      if (i > 0 || share < 1) continue;
      this.start.copy(rotation);
      arcs.splice(i--, 1);
    }
  }
}
