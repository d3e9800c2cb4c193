import { Color, Quat, Vec3, type AppBase } from 'playcanvas';
import type { Lens } from '../../camera/lens.ts';
import { frustum } from '../../core/figures.ts';
import { Pen } from '../../core/pen.ts';
import { ramp } from '../../math/scalar.ts';
import type { Comparison } from './figures.ts';
import { AT, Flag, has, takeRotation, takeVector, type Frame } from './frame.ts';

const RECORDED = new Color(1, 0.55, 0.95);
const REPLAYED = new Color(0.44, 0.89, 1);
const TROUBLE = new Color(1, 0.2, 0.15);
/** Metres: between the points of a path, and along a frustum's edge. */
const STRIDE = 0.15;
const FRUSTUM = 0.8;
/** Lines fade in between these metres from the viewer, across whose screen they would only streak. */
const UNSEEN = 0.6;
const SEEN = 1.5;

const [point, last] = [new Vec3(), new Vec3()];
const rotation = new Quat();

/** Draws the recorded camera in the level, and beside it the replayed one. */
export class Ghost {
  private readonly pen = new Pen(0.35);
  private readonly viewer = new Vec3();

  /** @param coming the recording's frames while it plays. After that, the frustums stand where the two were furthest apart. */
  draw(app: AppBase, viewer: Readonly<Vec3>, lens: Lens, comparison: Comparison, coming?: Frame[]): void {
    const { pen } = this;
    const { pairs, widest } = comparison;
    const pair = coming ? pairs.at(-1) : pairs[widest];
    this.viewer.copy(viewer);
    pen.begin();
    [RECORDED, REPLAYED].forEach((color, side) => {
      this.addPath(side === 0 && coming ? coming : pairs.map((it) => it[side]), color);
      if (pair) this.addFrustum(pair[side], lens, color);
    });
    pen.finish();
    pen.draw(app);
  }

  private opacityAt(place: Vec3): number {
    return ramp(place.distance(this.viewer), UNSEEN, SEEN);
  }

  private addPath(frames: readonly Frame[], color: Color): void {
    let isDown = false;
    for (const frame of frames) {
      takeVector(frame, AT.eye, point);
      isDown &&= !has(frame, Flag.CUT | Flag.FOREIGN);
      if (isDown && point.distance(last) < STRIDE) continue;
      const shade = has(frame, Flag.CRUSHED | Flag.HIDDEN) ? TROUBLE : color;
      const opacity = Math.min(this.opacityAt(point), this.opacityAt(last));
      if (isDown && opacity > 0) this.pen.use(shade, opacity).moveTo(last).lineTo(point);
      last.copy(point);
      isDown = true;
    }
  }

  private addFrustum(frame: Frame, { aspect, horizontalFov }: Lens, color: Color): void {
    const opacity = this.opacityAt(takeVector(frame, AT.eye, point));
    if (opacity === 0) return;
    const lens = { fov: frame[AT.fov], aspect, horizontalFov };
    frustum(this.pen.use(color, opacity), point, takeRotation(frame, AT.rotation, rotation), lens, FRUSTUM);
  }
}
