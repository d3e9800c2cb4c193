import { Color, Quat, Vec3, type AppBase } from 'playcanvas';
import { Boom } from '../camera/avoidance/boom.ts';
import { Swing } from '../camera/avoidance/swing.ts';
import { Pivot } from '../camera/target/pivot.ts';
import type { CameraTrace } from './camera-trace.ts';
import { outlineSphere } from '../collision/shape-drawing.ts';
import { Pen } from '../core/pen.ts';

const CLEAR = new Color(0.3, 1, 0.4);
const BLOCKED = new Color(1, 0.6, 0.1);
const LOST = new Color(1, 0.2, 0.2);
const EYE = new Color(0.4, 0.9, 1);
/** Metres from the traced eye within which a viewer would see the boom end on. */
const AT_THE_EYE = 0.75;
const FRUSTUM_DEPTH = 0.5;

const rotation = new Quat();
const wanted = new Vec3();
const point = new Vec3();
const upward = new Vec3();
const corner = new Vec3();

/** The boom and its probes, kept as they were when last traced. */
export class BoomView {
  readonly lines = new Pen();
  /** The axes of the panel's diagram: up, and the level directions behind the target and to its right. */
  readonly pivot = new Vec3();
  readonly up = new Vec3(0, 1, 0);
  readonly behind = new Vec3(0, 0, 1);
  readonly right = new Vec3(1, 0, 0);
  /** Metres that the boom would like to be. */
  length = 0;
  /** Only the points, which can be seen from the eye itself. */
  private readonly marks = new Pen();
  private readonly eye = new Vec3();

  /** Null leaves nothing to draw. */
  take(trace: CameraTrace | null): void {
    this.lines.begin();
    this.marks.begin();
    if (trace?.camera.state.followed) {
      this.addProbes(trace);
      this.addBoom(trace);
    }
    this.lines.finish();
    this.marks.finish();
  }

  draw(app: AppBase, viewer: Readonly<Vec3> | null): void {
    this.marks.draw(app);
    if (!viewer || viewer.distance(this.eye) > AT_THE_EYE) this.lines.draw(app);
  }

  private addProbes({ records }: CameraTrace): void {
    const { lines, marks } = this;
    for (const { probe, collider, distance, point: contact } of records.flatMap((it) => it.queries)) {
      lines.use(collider ? BLOCKED : CLEAR, 0.7).moveTo(probe.origin);
      lines.lineTo(point.copy(probe.origin).addScaled(probe.direction, distance));
      if (!collider) continue;
      lines.cross(contact, 0.08);
      marks.use(BLOCKED).cross(contact, 0.04);
    }
  }

  private addBoom({ camera, eye }: CameraTrace): void {
    const { target, orbit, lens } = camera.state;
    const pivot = camera.pipeline.use(Pivot);
    const yaw = orbit.yaw + camera.pipeline.use(Swing).angle.value;
    target.frame.orientation(yaw, orbit.pitch - orbit.lift, rotation);
    rotation.transformVector(camera.pipeline.use(Boom).wanted, wanted).add(pivot.position);
    const { lines } = this;
    this.eye.copy(eye);
    this.pivot.copy(pivot.position);
    this.up.copy(target.frame.up);
    this.right.cross(this.up, target.frame.direction(yaw + 180, 0, this.behind));
    this.length = wanted.distance(pivot.position);
    this.marks.use(Color.WHITE).cross(pivot.position, 0.1);
    lines.use(LOST).moveTo(eye).lineTo(wanted);
    if (wanted.distance(eye) > 0.01) lines.cross(wanted, 0.12);
    lines.use(Color.WHITE).moveTo(pivot.position).lineTo(eye);
    outlineSphere(lines.use(EYE, 0.6), eye, lens.eyeRadius);

    target.frame.direction(yaw, orbit.pitch - orbit.lift, point);
    upward.cross(this.right, point).mulScalar(lens.halfHeight);
    lines.use(EYE);
    for (let i = 0; i <= 4; i++) {
      corner.copy(point).addScaled(upward, i & 2 ? -1 : 1);
      corner.addScaled(this.right, (i + 1) & 2 ? -lens.halfWidth : lens.halfWidth);
      corner.mulScalar(FRUSTUM_DEPTH).add(eye);
      if (i > 0) lines.lineTo(corner);
      if (i < 4) lines.moveTo(eye).lineTo(corner);
    }
  }
}
