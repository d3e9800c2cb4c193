import { Quat, Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import { conjugate } from '../../math/vector.ts';

/** Up to 20 degrees past the vertical, with her shoulders level, she has only leant back and not turned over. */
const STEEP = Math.sin(70 * DEG_TO_RAD);
const LEVEL_SHOULDERS = 0.1;
const VERTICAL = 1e-3;
/** Where roll wraps. A loop leaves it at exactly 180, and there rounding would choose which way she twists. */
const LEAST_ROLL = -175;

const turn = new Quat();
const local = new Quat();

/** A rotation, with what it means in a reference frame. Angles are in degrees. */
export class Attitude {
  readonly rotation = new Quat();
  readonly forward = new Vec3(0, 0, -1);
  /** The heading that she has once she is level. */
  yaw = 0;
  /** Beyond 90 while she leans back past the vertical. */
  pitch = 0;
  /** Positive lifts her right side; 180 is belly-up. */
  roll = 0;
  /** The heading square to her shoulders, which stays the same all the way round a loop. */
  loopYaw = 0;
  /** From 1, belly-down, to -1, belly-up. */
  upright = 1;
  /** From 1, lying on her left side, to -1, on her right. */
  tilt = 0;

  constructor(private readonly frame: ReferenceFrame) {}

  set(rotation: Readonly<Quat>): void {
    this.rotation.copy(rotation);
    this.measure();
  }

  /** Turns about her own axes, by the length of `degrees` about its direction. */
  turn(degrees: Readonly<Vec3>): void {
    const angle = Math.sqrt(degrees.x * degrees.x + degrees.y * degrees.y + degrees.z * degrees.z);
    if (angle === 0) return;
    const half = (angle * DEG_TO_RAD) / 2;
    const scale = Math.sin(half) / angle;
    turn.x = degrees.x * scale;
    turn.y = degrees.y * scale;
    turn.z = degrees.z * scale;
    turn.w = Math.cos(half);
    this.rotation.mul(turn);
    this.measure();
  }

  /** Rebuilds the rotation after `yaw`, `pitch` or `roll` was edited. */
  applyAngles(): void {
    const half = (this.roll * DEG_TO_RAD) / 2;
    turn.x = turn.y = 0;
    turn.z = Math.sin(half);
    turn.w = Math.cos(half);
    this.frame.orientation(this.yaw, this.pitch, this.rotation).mul(turn);
    this.measure();
  }

  /** Brings all the rest up to date with `rotation`. */
  measure(): void {
    const { rotation } = this;
    rotation.normalize().transformVector(Vec3.FORWARD, this.forward);
    // Her axes in the frame are the columns of this rotation's matrix.
    const { x, y, z, w } = conjugate(this.frame.rotation, local).mul(rotation);
    const left = 2 * (x * z + w * y);
    const ahead = 1 - 2 * (x * x + y * y);
    const rise = 2 * (w * x - y * z);
    this.tilt = 2 * (x * y + w * z);
    this.upright = 1 - 2 * (x * x + z * z);
    this.loopYaw = Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)) * RAD_TO_DEG;
    const leansBack =
      this.upright < VERTICAL && Math.abs(rise) > STEEP && Math.abs(this.tilt) < LEVEL_SHOULDERS;
    const level = leansBack ? this.upright : Math.sqrt(left * left + ahead * ahead);
    const yaw = Math.atan2(left, ahead) * RAD_TO_DEG;
    const roll = Math.atan2(this.tilt, this.upright) * RAD_TO_DEG;
    this.pitch = Math.atan2(rise, level) * RAD_TO_DEG;
    this.yaw = leansBack ? this.loopYaw : yaw;
    this.roll = leansBack ? 0 : roll < LEAST_ROLL ? roll + 360 : roll;
  }
}
