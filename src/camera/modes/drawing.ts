import { Color, Quat, Vec3 } from 'playcanvas';
import { copyProjection, FAINT, Projection, type Drawing } from '../../core/drawing.ts';
import { frustum, middleOf, ring } from '../../core/figures.ts';
import { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import type { ModeSettings } from './attributes.ts';
import { drawPrism, drawTrack } from './flat/drawing.ts';
import { resolveMode } from './presets.ts';

/** What stands in for the camera's own, in metres and degrees. */
const USUAL_DISTANCE = 5;
const USUAL_PITCH = -15;
const PIVOT_HEIGHT = 1.5;
const MARK = 0.4;
const FRUSTUM = 3;

const level = new ReferenceFrame();
const pivot = new Vec3();
const eye = new Vec3();
const middle = new Vec3();
const rotation = new Quat();
const lens = new Projection();

/** The view of a subject who stands in the middle of the trigger, or on the entity, and the ring that the player can turn it round. */
export const modeDrawing: Drawing<ModeSettings> = {
  color: new Color(0.3, 0.9, 1),
  volumeOf: ({ trigger }) => trigger,
  draw(pen, entity, settings, backdrop) {
    const { trigger } = settings;
    const {
      preset,
      distance = USUAL_DISTANCE,
      pitch = USUAL_PITCH,
      yaw,
      fov,
      frame,
      look,
      projection,
    } = resolveMode(settings);
    if (trigger) middleOf(backdrop.volume, trigger, pivot);
    else pivot.copy(entity.getPosition()).y += PIVOT_HEIGHT;
    const facing = yaw === undefined || preset === 'chase' ? level.headingOf(entity.getRotation()) : 0;
    const bend = preset === 'sideOn' ? drawTrack(pen, entity, settings.waypoints, pivot) : 0;
    level.orientation(facing + bend + (yaw ?? 0), pitch, rotation);
    rotation.transformVector(eye.set(frame.shoulder ?? 0, frame.height ?? 0, distance), eye).add(pivot);
    const half = Math.tan(((fov ?? backdrop.lens.fov) * DEG_TO_RAD) / 2) / (frame.magnification ?? 1);
    copyProjection(backdrop.lens, lens).fov = 2 * Math.atan(half) * RAD_TO_DEG;
    const height = (distance * half) / (lens.horizontalFov ? lens.aspect : 1);
    if (projection === 'orthographic')
      drawPrism(pen, eye, rotation, middle.set(height * lens.aspect, height, distance));
    else frustum(pen, eye, rotation, lens, Math.min(FRUSTUM, distance / 2));
    pen.cross(pivot, MARK);
    pen.use(this.color, FAINT).moveTo(pivot).lineTo(eye);
    if (look.freedom !== 'fixed') ring(pen, middle.set(pivot.x, eye.y, pivot.z), middle.distance(eye));
  },
};
