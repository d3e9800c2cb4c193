import { Vec3 } from 'playcanvas';
import {
  angleBetween,
  beforeSoftLimit,
  clamp,
  DEG_TO_RAD,
  RAD_TO_DEG,
  ramp,
  smoothstep,
} from '../../math/scalar.ts';
import { LimitedSpring } from '../../math/limited-spring.ts';
import { inView, SCREEN_SHARE, screenShareOf } from '../avoidance/framing.ts';
import { SHORTEST_DISTANCE } from '../shared-attributes.ts';
import type { CameraState } from '../state.ts';
import type { Motion } from '../target/motion.ts';
import { cushion } from './confine.ts';

/** How far toward the top or the bottom of the screen the view lets the target get before it pitches. */
const PITCH_SHARE = 0.6;
/** Between these shares of the way to any edge, it turns to face the target. */
const TURN_FROM = 0.62;
const TURN_BY = 1.1;
/** It does so too between these degrees of looking further down, as the target passes under it. */
const CRANED_FROM = 25;
const CRANED_BY = 50;
const TURN_LAG = 0.2;
/** Seconds in which it reaches the camera's top turning speed, and by which it foresees a target that runs under it. */
const SPIN_UP = 0.33;
const FORESIGHT = 1;
/** A target that is faster than these metres a second would be lost at that speed, so the view turns faster too. */
const BRISK = 4.5;

const sight = new Vec3();
const ahead = new Vec3();
const lag = new Vec3();

/** Bends the orbit for one frame so that its eye is at a given place, and turns it no more than shows the target. */
export class Watching {
  /** Degrees by which it has turned the view. */
  readonly yaw: LimitedSpring;
  private pitch = 0;
  /** The turn that would face the target. It does not wrap while it is in use. */
  private bearing = 0;

  constructor(
    { orbit }: CameraState,
    private readonly motion: Motion,
  ) {
    this.yaw = new LimitedSpring(orbit.yawing);
  }

  /** @param share from 0 to 1: how far the eye is from where the orbit would have it */
  bend(state: CameraState, eye: Readonly<Vec3>, pivot: Readonly<Vec3>, share: number): void {
    const { orbit, lens, target } = state;
    const { pitch } = orbit;
    sight.sub2(pivot, eye);
    this.tilt(state, pitch, share);
    const straying = ramp(screenShareOf(state, pivot, eye), TURN_FROM, TURN_BY);
    sight.addScaled(target.frame.direction(orbit.yaw, 0, ahead), Math.min(0, this.motion.away) * FORESIGHT);
    this.tilt(state, pitch, share);
    const bearing = angleBetween(orbit.yaw, target.frame.yawOf(sight));
    const passed = ramp(pitch - orbit.pitch, CRANED_FROM, CRANED_BY) * ramp(Math.abs(bearing), 45, 90);
    const lost = smoothstep(Math.max(straying, passed)) * share;
    this.bearing = lost > 0 ? this.bearing + angleBetween(this.bearing, bearing) : bearing;
    const speed = state.settings.follow.turnSpeed * Math.max(1, this.motion.speed / BRISK);
    if (state.snapping) this.yaw.reset(this.bearing * lost);
    else this.yaw.follow(this.bearing * lost, TURN_LAG, speed, SPIN_UP, state);
    orbit.yaw += this.yaw.value;
    sight.sub2(pivot, eye);
    this.tilt(state, pitch, share);
    this.pitch = orbit.pitch - pitch;

    lag.copy(inView(state, Vec3.ZERO, orbit.lag));
    const { x, y, z } = inView(state, pivot, eye);
    const back = Math.max(z, SHORTEST_DISTANCE);
    orbit.distance = Math.max(back - lag.z, SHORTEST_DISTANCE);
    orbit.side = beforeSoftLimit(x, back * lens.halfWidth * SCREEN_SHARE) - lag.x;
    orbit.rise = beforeSoftLimit(y, back * lens.halfHeight * SCREEN_SHARE) - lag.y;
  }

  /** Takes the turn back. */
  restore({ orbit }: CameraState): void {
    orbit.yaw -= this.yaw.value;
    orbit.pitch -= this.pitch;
  }

  private tilt({ orbit, pose, lens, target }: CameraState, pitch: number, share: number): void {
    const { frame } = target;
    const wanted = Math.atan2(sight.dot(frame.up), sight.dot(frame.direction(orbit.yaw, 0, ahead)));
    const off = wanted - pitch * DEG_TO_RAD;
    const most = Math.atan(lens.halfHeight * PITCH_SHARE);
    orbit.pitch = clamp(pitch + (off - cushion(off, most, most / 2)) * RAD_TO_DEG * share, -90, 90);
    frame.orientationOf(orbit, pose.rotation);
  }
}
