import { Quat, Vec3 } from 'playcanvas';
import { DEG_TO_RAD, RAD_TO_DEG } from './scalar.ts';
import { conjugate } from './vector.ts';

/** Anything that has a yaw and a pitch, in degrees. */
export interface Angles {
  readonly yaw: number;
  readonly pitch: number;
}

const angles = { yaw: 0, pitch: 0 };
const bearing = { yaw: 0, pitch: 0, level: 0, rise: 0, length: 0 };
const turn = new Quat();
const axis = new Vec3();

/** The axes in which up, yaw and pitch are taken. Positive yaw turns left; negative pitch looks down. */
export class ReferenceFrame {
  readonly rotation = new Quat();
  readonly right = new Vec3(1, 0, 0);
  readonly up = new Vec3(0, 1, 0);
  readonly back = new Vec3(0, 0, 1);

  setRotation(rotation: Readonly<Quat>): void {
    this.rotation.copy(rotation).normalize();
    this.rotation.transformVector(Vec3.RIGHT, this.right);
    this.rotation.transformVector(Vec3.UP, this.up);
    this.rotation.transformVector(Vec3.BACK, this.back);
  }

  toWorld(local: Readonly<Vec3>, out: Vec3): Vec3 {
    return this.rotation.transformVector(local, out);
  }

  toLocal(world: Readonly<Vec3>, out: Vec3): Vec3 {
    return conjugate(this.rotation, turn).transformVector(world, out);
  }

  yawOf(direction: Readonly<Vec3>): number {
    return this.bearingOf(direction).yaw;
  }

  pitchOf(direction: Readonly<Vec3>): number {
    return this.bearingOf(direction).pitch;
  }

  /** A vector's yaw and pitch, its parts on the level and along up, and its length, in a record that the next call overwrites. */
  bearingOf({ x, y, z }: Readonly<Vec3>): Readonly<typeof bearing> {
    const { right, up, back } = this;
    const across = x * right.x + y * right.y + z * right.z;
    const rise = x * up.x + y * up.y + z * up.z;
    const behind = x * back.x + y * back.y + z * back.z;
    const level = Math.sqrt(across * across + behind * behind);
    bearing.yaw = Math.atan2(-across, -behind) * RAD_TO_DEG;
    bearing.pitch = Math.atan2(rise, level) * RAD_TO_DEG;
    bearing.level = level;
    bearing.rise = rise;
    bearing.length = Math.sqrt(level * level + rise * rise);
    return bearing;
  }

  /** The yaw of a body. When it points nearly straight up or down, its belly or back gives the heading. */
  headingOf(rotation: Readonly<Quat>): number {
    const rise = rotation.transformVector(Vec3.FORWARD, axis).dot(this.up);
    if (Math.abs(rise) > 0.9999) rotation.transformVector(rise > 0 ? Vec3.DOWN : Vec3.UP, axis);
    return this.yawOf(axis);
  }

  /** The unit vector that looks along `yaw` and `pitch`. */
  direction(yaw: number, pitch: number, out: Vec3): Vec3 {
    const level = Math.cos(pitch * DEG_TO_RAD);
    out.x = -Math.sin(yaw * DEG_TO_RAD) * level;
    out.y = Math.sin(pitch * DEG_TO_RAD);
    out.z = -Math.cos(yaw * DEG_TO_RAD) * level;
    return this.toWorld(out, out);
  }

  /** The rotation that looks along `yaw` and `pitch` with a level horizon. */
  orientation(yaw: number, pitch: number, out: Quat): Quat {
    angles.yaw = yaw;
    angles.pitch = pitch;
    return this.orientationOf(angles, out);
  }

  orientationOf({ yaw, pitch }: Angles, out: Quat): Quat {
    const sinYaw = Math.sin((yaw * DEG_TO_RAD) / 2);
    const cosYaw = Math.cos((yaw * DEG_TO_RAD) / 2);
    const sinPitch = Math.sin((pitch * DEG_TO_RAD) / 2);
    const cosPitch = Math.cos((pitch * DEG_TO_RAD) / 2);
    turn.x = cosYaw * sinPitch;
    turn.y = sinYaw * cosPitch;
    turn.z = -sinYaw * sinPitch;
    turn.w = cosYaw * cosPitch;
    return out.mul2(this.rotation, turn);
  }
}
