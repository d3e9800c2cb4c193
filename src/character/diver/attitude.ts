import { Quat, Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import { conjugate, turnAbout } from '../../math/vector.ts';

/** Up to 20 degrees past the vertical, with its shoulders level, a body has only leant back and not turned over. */
const STEEP = Math.sin(70 * DEG_TO_RAD);
const LEVEL_SHOULDERS = 0.1;
const VERTICAL = 1e-3;
/** Where roll wraps. A loop leaves it at exactly 180, and there rounding would choose which way it twists. */
const LEAST_ROLL = -175;

const turn = new Quat();
const local = new Quat();

/** A rotation, with what it means in a reference frame. Angles are in degrees. */
export class Attitude {
  readonly rotation = new Quat();
  readonly forward = new Vec3(0, 0, -1);
  /** The heading that it has once it is level. */
  yaw = 0;
  /** Beyond 90 while it leans back past the vertical. */
  pitch = 0;
  /** Positive lifts the right side; 180 is belly-up. */
  roll = 0;
  /** The heading square to the shoulders, which stays the same all the way round a loop. */
  loopYaw = 0;
  /** From 1, belly-down, to -1, belly-up. */
  upright = 1;
  /** From 1, lying on the left side, to -1, on the right. */
  tilt = 0;

  constructor(private readonly frame: ReferenceFrame) {}

  set(rotation: Readonly<Quat>): void {
    this.rotation.copy(rotation);
    this.measure();
  }

  /** Turns about its own axes, by the length of `degrees` about its direction. */
  turn(degrees: Readonly<Vec3>): void {
    const angle = degrees.length();
    if (angle === 0) return;
    const half = (angle * DEG_TO_RAD) / 2;
    const scale = Math.sin(half) / angle;
    this.rotation.mul(turn.set(degrees.x * scale, degrees.y * scale, degrees.z * scale, Math.cos(half)));
    this.measure();
  }

  /** Rebuilds the rotation after `yaw`, `pitch` or `roll` was edited. */
  applyAngles(): void {
    turnAbout(this.frame.orientation(this.yaw, this.pitch, this.rotation), Vec3.BACK, this.roll);
    this.measure();
  }

  /** Brings all the rest up to date with `rotation`. */
  private measure(): void {
    const { rotation } = this;
    rotation.normalize().transformVector(Vec3.FORWARD, this.forward);
    // Its axes in the frame are the columns of this rotation's matrix.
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
