import { Color, Mat4, Vec3, Vec4, type AppBase, type Vec2 } from 'playcanvas';
import { ScreenZones } from '../camera/modes/zones.ts';
import { Pen } from '../core/pen.ts';
import type { CameraTrace } from './camera-trace.ts';
import { nameOf } from './behaviour-names.ts';

const DEAD = new Color(0.3, 0.9, 1);
const SOFT = new Color(1, 0.45, 0.3);
/** In clip space: just behind the near plane, whatever the projection. */
const DEPTH = -0.99;

const inverse = new Mat4();
const clip = new Vec4();
const corner = new Vec3();

/** A mode's dead and soft zones, as frames on the screen. */
export class ZoneView {
  private readonly pen = new Pen(0);

  draw(app: AppBase, trace: CameraTrace | null): void {
    // Asking for the behaviour would add it to a camera that has no mode.
    if (!trace?.records.some(({ step }) => nameOf(step) === 'zones')) return;
    const { entity, pipeline, state } = trace.camera;
    const { weight, middle, dead, soft } = pipeline.use(ScreenZones);
    if (weight === 0 || state.view.away || !entity.camera) return;
    inverse.invert(entity.camera.projectionMatrix);
    this.pen.begin(weight);
    this.frame(trace, middle, dead, DEAD);
    this.frame(trace, middle, soft, SOFT);
    this.pen.finish();
    this.pen.draw(app);
  }

  private frame({ camera }: CameraTrace, middle: Readonly<Vec2>, half: Readonly<Vec2>, color: Color): void {
    const { position, rotation } = camera.state.pose;
    const pen = this.pen.use(color);
    for (let i = 0; i <= 4; i++) {
      clip.set(middle.x + ((i + 1) & 2 ? -half.x : half.x), middle.y + (i & 2 ? -half.y : half.y), DEPTH, 1);
      const { x, y, z, w } = inverse.transformVec4(clip, clip);
      rotation.transformVector(corner.set(x / w, y / w, z / w), corner).add(position);
      if (i === 0) pen.moveTo(corner);
      else pen.lineTo(corner);
    }
  }
}
