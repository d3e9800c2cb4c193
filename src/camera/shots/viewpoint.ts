import { Quat, Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, wrapAngle } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { conjugate } from '../../math/vector.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { NARROWEST_FOV, WIDEST_FOV } from '../lens.ts';
import type { CameraState } from '../state.ts';
import { Trace } from './trace.ts';

/** Seconds of its last velocity that a viewpoint travels once nothing drives it. */
const COAST = 0.2;
const BEARING_LAG = 0.1;
/** Between these level distances from the pivot, an eye starts to lie on one side of it. */
const ON_AXIS = 0.3;
const OFF_AXIS = 1;
/** A pose has leapt if it is this many metres or degrees from where it was heading, plus so many a second. */
const LEAP = 2;
const LEAP_SPEED = 20;
const LEAP_TURN = 45;
const LEAP_TURN_SPEED = 720;

const axis = new Vec3();
const level = new Quat();
const roll = new Quat();
const facing = { yaw: 0, pitch: 0 };

/** The point that blends go round. It is the orbit's own damped pivot, so that it brings no jolt with it. */
export class BlendCentre extends Trace {
  /** A shot may have its blend go round another point. */
  hub: Readonly<Vec3> = this.position;

  follow(state: CameraState): void {
    const { target, settings, orbit } = state;
    this.moveTo(target.frame.toWorld(settings.pivotOffset, axis).add(target.position).add(orbit.lag), state);
    if (state.snapping) this.halt();
  }
}

/** One end of a blend, or the blend itself: a pose in the terms that are mixed, and how fast it changes. */
export class Viewpoint {
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** Pitch, yaw and roll in degrees, in the target's frame. They never wrap. */
  readonly angles = new Vec3();
  fov = 0;
  /** From 0 to 1: how far it goes where the target goes, and how far it is the target's own eyes. */
  attachment = 1;
  firstPerson = 0;
  /** The yaw from the eye to the pivot. It need only be near, so it is smoothed and has no pole. */
  readonly bearing = new Spring();
  /** Nothing drives it any more, and `velocity` leaves out the part that it owes to the target. */
  coasting = false;
  private coastTime = COAST;
  /** The share of the target's motion that it takes part in while it coasts. */
  private carried = 0;
  /** The velocity of a target that it has left, and the seconds of that which it travels. */
  private readonly drift = new Vec3();
  private driftTime = COAST;
  private known = false;
  private readonly rotation = new Quat();
  private readonly spin = new Vec3();
  private fovRate = 0;

  forget(): void {
    this.known = this.coasting = false;
  }

  /** Whether `pose` is too far from this one to be the same motion going on. */
  leapsTo({ position, rotation }: CameraPose, state: CameraState): boolean {
    if (!this.known) return false;
    const dt = Math.max(state.dt, state.real.dt);
    const step = axis.sub2(position, this.position).length();
    if (Math.min(step, axis.addScaled(this.velocity, -dt).length()) > LEAP + LEAP_SPEED * dt) return true;
    // The player may turn an attached view as fast as they like.
    const turn = Math.min(180, LEAP_TURN + LEAP_TURN_SPEED * dt) * DEG_TO_RAD;
    return this.attachment === 0 && Math.abs(rotation.dot(this.rotation)) < Math.cos(turn / 2) - 1e-9;
  }

  observe(pose: CameraPose, state: CameraState, centre: BlendCentre): void {
    const { angles, known } = this;
    const perSecond = known && state.dt > 0 ? 1 / state.dt : 0;
    measureAngles(pose.rotation, state.target.frame, axis);
    // Whole turns are counted in place in this file, as V8 would box the angles to pass them.
    if (known) axis.y -= 360 * Math.round((axis.y - angles.y) / 360);
    if (known) axis.z -= 360 * Math.round((axis.z - angles.z) / 360);
    if (!known || state.dt > 0) {
      this.velocity.sub2(pose.position, this.position).mulScalar(perSecond);
      this.spin.sub2(axis, angles).mulScalar(perSecond);
      this.fovRate = (pose.fov - this.fov) * perSecond;
    }
    angles.copy(axis);
    this.position.copy(pose.position);
    this.rotation.copy(pose.rotation);
    this.fov = pose.fov;
    this.takeBearing(state, centre);
    this.known = true;
  }

  /**
   * Carries on from `other` with the same velocity, and slows to a stop short of any wall.
   * @param loose for one that leaves its target, the seconds that it travels of `drift`, the velocity that it owed to that
   */
  coastFrom(
    other: Viewpoint,
    { surroundings, lens }: CameraState,
    centre: BlendCentre,
    loose = 0,
    drift = Vec3.ZERO,
  ): void {
    this.position.copy(other.position);
    this.angles.copy(other.angles);
    this.spin.copy(other.spin);
    this.fov = other.fov;
    this.fovRate = other.fovRate;
    this.attachment = other.attachment;
    this.firstPerson = other.firstPerson;
    this.bearing.reset(other.bearing.value);
    this.carried = loose ? 0 : other.attachment;
    this.drift.copy(drift);
    this.velocity.copy(other.velocity).addScaled(centre.velocity, -this.carried).sub(this.drift);
    this.known = this.coasting = true;

    axis
      .copy(this.position)
      .addScaled(this.velocity, 2 * COAST)
      .addScaled(this.drift, 2 * loose);
    const hit = surroundings.sweep(this.position, axis, lens.radius, surroundings.all);
    const share = hit ? hit.distance / (axis.distance(this.position) || 1) : 1;
    this.coastTime = Math.max(COAST * share, COAST / 10);
    this.driftTime = Math.max(loose * share, COAST / 10);
  }

  coast(state: CameraState, centre: BlendCentre): void {
    const { angles } = this;
    const decay = Math.exp(-state.dt / this.coastTime);
    const seconds = this.coastTime * (1 - decay);
    const steepest = Math.max(90, Math.abs(angles.x));
    this.foresee(state.dt, this.position).addScaled(centre.velocity, this.carried * state.dt);
    angles.addScaled(this.spin, seconds);
    angles.x = clamp(angles.x, -steepest, steepest);
    this.fov = clamp(this.fov + this.fovRate * seconds, NARROWEST_FOV, WIDEST_FOV);
    this.velocity.mulScalar(decay);
    this.spin.mulScalar(decay);
    this.fovRate *= decay;
    this.drift.mulScalar(Math.exp(-state.dt / this.driftTime));
    this.takeBearing(state, centre);
  }

  /** Where it will be in `ahead` seconds. Only coasting is foreseeable. */
  foresee(ahead: number, out: Vec3): Vec3 {
    out.copy(this.position);
    if (!this.coasting) return out;
    out.addScaled(this.velocity, this.coastTime * (1 - Math.exp(-ahead / this.coastTime)));
    return out.addScaled(this.drift, this.driftTime * (1 - Math.exp(-ahead / this.driftTime)));
  }

  private takeBearing(state: CameraState, centre: BlendCentre): void {
    const { target } = state;
    const { bearing } = this;
    const yaw = this.angles.y;
    const toHub = target.frame.bearingOf(axis.sub2(centre.hub, this.position));
    const sureness = toHub.level > OFF_AXIS ? 1 : ramp(toHub.level, ON_AXIS, OFF_AXIS);
    const off = toHub.yaw - yaw;
    const goal = yaw + (off - 360 * Math.round(off / 360)) * sureness * (1 - this.firstPerson);
    if (this.known) bearing.follow(goal - 360 * Math.round((goal - bearing.goal) / 360), BEARING_LAG, state);
    else bearing.reset(goal);
  }
}

/** Splits a rotation into pitch, yaw and roll. Straight up or down, it keeps its heading and has no roll. */
export function measureAngles(rotation: Readonly<Quat>, frame: ReferenceFrame, out: Vec3): Vec3 {
  const { pitch } = frame.bearingOf(rotation.transformVector(Vec3.FORWARD, out));
  if (Math.abs(pitch) > 89.99) rotation.transformVector(pitch > 0 ? Vec3.DOWN : Vec3.UP, out);
  const { yaw } = frame.bearingOf(out);
  facing.yaw = out.y = yaw;
  facing.pitch = out.x = pitch;
  const { z, w } = conjugate(frame.orientationOf(facing, level), level).mul(rotation);
  out.z = 2 * Math.atan(z / w) * RAD_TO_DEG;
  // A view that has tipped past the vertical has not turned round and rolled over.
  const tipped = Math.abs(pitch) > 60 && Math.abs(out.z) > 135;
  return tipped ? out.set(Math.sign(pitch) * 180 - pitch, wrapAngle(yaw + 180), wrapAngle(out.z + 180)) : out;
}

export function composeAngles(angles: Readonly<Vec3>, frame: ReferenceFrame, out: Quat): Quat {
  roll.z = Math.sin((angles.z * DEG_TO_RAD) / 2);
  roll.w = Math.cos((angles.z * DEG_TO_RAD) / 2);
  return frame.orientation(angles.y, angles.x, out).mul(roll);
}
