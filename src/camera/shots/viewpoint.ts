import { Quat, Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, wrapAngle } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { conjugate, flatten } from '../../math/vector.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { NARROWEST_FOV, WIDEST_FOV } from '../lens.ts';
import type { CameraState } from '../state.ts';

/** Seconds of its last velocity that a viewpoint travels once nothing drives it. */
export const COAST = 0.2;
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

/** The point that blends go round. It is the orbit's own damped pivot, so that it brings no jolt with it. */
export class BlendCentre {
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** A shot may have its blend go round another point. */
  hub: Readonly<Vec3> = this.position;

  follow({ target, settings, orbit, dt, snapping }: CameraState): void {
    target.frame.toWorld(settings.pivotOffset, axis).add(target.position).add(orbit.lag);
    if (snapping) this.velocity.set(0, 0, 0);
    else if (dt > 0) this.velocity.sub2(axis, this.position).mulScalar(1 / dt);
    this.position.copy(axis);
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
    if (known) axis.y = angles.y + angleBetween(angles.y, axis.y);
    if (known) axis.z = angles.z + angleBetween(angles.z, axis.z);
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
   * @param loose for one that has left its target, the seconds of that velocity that it travels
   */
  coastFrom(other: Viewpoint, { surroundings, lens }: CameraState, centre: BlendCentre, loose = 0): void {
    const seconds = loose || COAST;
    this.position.copy(other.position);
    this.angles.copy(other.angles);
    this.spin.copy(other.spin);
    this.fov = other.fov;
    this.fovRate = other.fovRate;
    this.attachment = other.attachment;
    this.firstPerson = other.firstPerson;
    this.bearing.reset(other.bearing.value);
    this.carried = loose ? 0 : other.attachment;
    this.velocity.copy(other.velocity).addScaled(centre.velocity, -this.carried);
    this.known = this.coasting = true;

    axis.copy(this.position).addScaled(this.velocity, 2 * seconds);
    const hit = surroundings.sweep(this.position, axis, lens.radius, surroundings.all);
    const share = hit ? hit.distance / (axis.distance(this.position) || 1) : 1;
    this.coastTime = Math.max(seconds * share, COAST / 10);
  }

  coast(state: CameraState, centre: BlendCentre): void {
    const { angles } = this;
    const decay = Math.exp(-state.dt / this.coastTime);
    const seconds = this.coastTime * (1 - decay);
    // However far it travels, it soon stops turning.
    const turnTime = Math.min(this.coastTime, COAST);
    const turnDecay = Math.exp(-state.dt / turnTime);
    const turning = turnTime * (1 - turnDecay);
    const steepest = Math.max(90, Math.abs(angles.x));
    this.position.addScaled(this.velocity, seconds).addScaled(centre.velocity, this.carried * state.dt);
    angles.addScaled(this.spin, turning);
    angles.x = clamp(angles.x, -steepest, steepest);
    this.fov = clamp(this.fov + this.fovRate * turning, NARROWEST_FOV, WIDEST_FOV);
    this.velocity.mulScalar(decay);
    this.spin.mulScalar(turnDecay);
    this.fovRate *= turnDecay;
    this.takeBearing(state, centre);
  }

  /** Where it will be in `ahead` seconds. Only coasting is foreseeable. */
  foresee(ahead: number, out: Vec3): Vec3 {
    const seconds = this.coasting ? this.coastTime * (1 - Math.exp(-ahead / this.coastTime)) : 0;
    return out.copy(this.position).addScaled(this.velocity, seconds);
  }

  private takeBearing(state: CameraState, centre: BlendCentre): void {
    const { target } = state;
    const { bearing } = this;
    const yaw = this.angles.y;
    flatten(axis.sub2(centre.hub, this.position), target.frame.up);
    const sureness = ramp(axis.length(), ON_AXIS, OFF_AXIS) * (1 - this.firstPerson);
    const goal = yaw + angleBetween(yaw, target.frame.yawOf(axis)) * sureness;
    if (this.known) bearing.follow(bearing.goal + angleBetween(bearing.goal, goal), BEARING_LAG, state);
    else bearing.reset(goal);
  }
}

/** Splits a rotation into pitch, yaw and roll. Straight up or down, it keeps its heading and has no roll. */
export function measureAngles(rotation: Readonly<Quat>, frame: ReferenceFrame, out: Vec3): Vec3 {
  const pitch = frame.pitchOf(rotation.transformVector(Vec3.FORWARD, out));
  if (Math.abs(pitch) > 89.99) rotation.transformVector(pitch > 0 ? Vec3.DOWN : Vec3.UP, out);
  const yaw = frame.yawOf(out);
  const { z, w } = conjugate(frame.orientation(yaw, pitch, level), level).mul(rotation);
  out.set(pitch, yaw, wrapAngle(2 * Math.atan2(z, w) * RAD_TO_DEG));
  // A view that has tipped past the vertical has not turned round and rolled over.
  const tipped = Math.abs(pitch) > 60 && Math.abs(out.z) > 135;
  return tipped ? out.set(Math.sign(pitch) * 180 - pitch, wrapAngle(yaw + 180), wrapAngle(out.z + 180)) : out;
}

export function composeAngles(angles: Readonly<Vec3>, frame: ReferenceFrame, out: Quat): Quat {
  roll.z = Math.sin((angles.z * DEG_TO_RAD) / 2);
  roll.w = Math.cos((angles.z * DEG_TO_RAD) / 2);
  return frame.orientation(angles.y, angles.x, out).mul(roll);
}
