import { Quat, Vec3 } from 'playcanvas';
import { glideTo, Path } from '../../math/path.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { measureAngles } from './viewpoint.ts';
import type { CameraState } from '../state.ts';
import type { ShotSettings } from './attributes.ts';
import type { SolidInfo } from '../../collision/queries.ts';
import { Framer } from './framer.ts';

/** Metres within which the eye is on what it looks at, and keeps the rotation that it has. */
const ON_TARGET = 0.01;
/** Within these degrees of the vertical, a heading is kept, and from these on it is turned to at once. */
const POLE = 2;
const OFF_POLE = 20;
/** Between the two, the seconds by which it trails half-way. */
const POLE_LAG = 0.25;
/** Metres to either side of the eye between which a rail's direction is taken. */
const RAIL_CHORD = 1;

const aim = new Vec3();
const local = new Vec3();

/** Works out a shot's point of view from where its entities are. */
export class Shot {
  /** Of its own entity. */
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly rail = new Path();
  readonly framer: Framer;
  /** Seconds that it has ridden its rail. */
  time = 0;
  private started = false;
  private readonly along = new Spring();
  private readonly angles = new Vec3();
  /** The heading has yet to catch up after the vertical. */
  private behind = false;

  constructor(
    private readonly settings: ShotSettings,
    isFramed: (solid: SolidInfo) => boolean,
  ) {
    this.framer = new Framer(settings, isFramed);
  }

  restart(): void {
    this.time = 0;
    this.started = false;
  }

  compose(pose: CameraPose, state: CameraState): void {
    const { settings, framer } = this;
    const onRail = this.rail.length > 0;
    pose.position.copy(this.position);
    pose.rotation.copy(this.rotation);
    if (settings.fov > 0) pose.fov = settings.fov;
    if (!this.started) measureAngles(this.rotation, state.target.frame, this.angles);
    if (onRail) this.ride(pose, state);

    if (framer.framed && settings.framing.fit === 'move' && !onRail) framer.move(pose, state, !this.started);
    else if (framer.count > 0) {
      this.face(framer.middle(aim).sub(pose.position), pose, state);
      if (framer.framed) framer.zoom(pose, state);
    } else if (onRail && settings.rail.faceForward) {
      glideTo(this.rail, this.along.value + RAIL_CHORD, aim);
      this.face(aim.sub(glideTo(this.rail, this.along.value - RAIL_CHORD, local)), pose, state);
    }
    this.started = true;
  }

  private ride(pose: CameraPose, state: CameraState): void {
    const { target, dt, cut } = state;
    const { rail, along } = this;
    const { drive, duration, lead, lag } = this.settings.rail;
    this.time += dt;
    if (drive === 'time') along.reset(rail.length * smoothstep(ramp(this.time, 0, duration)));
    else {
      const goal = clamp(rail.nearest(target.position) + lead, 0, rail.length);
      if (this.started && cut !== 'teleport') along.follow(goal, lag, state);
      else along.reset(goal);
    }
    const { surroundings, lens } = state;
    // The curve may cut a corner that its waypoints clear.
    surroundings.pushOut(glideTo(rail, along.value, pose.position), lens.radius, surroundings.all);
  }

  /** Looks along `direction` with a level horizon. Near the vertical, where a heading would spin, it trails. */
  private face(direction: Vec3, pose: CameraPose, { target, dt }: CameraState): void {
    const { frame } = target;
    const { angles } = this;
    if (direction.length() > ON_TARGET) {
      const pitch = frame.pitchOf(direction);
      const turn = angleBetween(angles.y, frame.yawOf(direction));
      const sureness = ramp(90 - Math.abs(pitch), POLE, OFF_POLE);
      // A view that has fallen behind catches up without a jump, however sure the heading has become.
      const trailing = sureness < 1 || this.behind;
      const rate = Math.min(sureness / (1 - sureness), 3) / POLE_LAG;
      const left = this.started ? (trailing ? turn * Math.exp(-rate * dt) : 0) : sureness > 0 ? 0 : turn;
      angles.y += turn - left;
      this.behind = Math.abs(left) > 0.01;
      const level = Math.cos(pitch * DEG_TO_RAD) * Math.max(0, Math.cos(left * DEG_TO_RAD));
      angles.x = this.behind ? Math.atan2(Math.sin(pitch * DEG_TO_RAD), level) * RAD_TO_DEG : pitch;
    }
    frame.orientation(angles.y, angles.x, pose.rotation);
  }
}
