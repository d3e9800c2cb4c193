import { Quat, Vec3, type BoundingBox } from 'playcanvas';
import { glideTo, Path } from '../../math/path.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { measureAngles } from './viewpoint.ts';
import type { CameraState } from '../state.ts';
import type { ShotSettings } from './attributes.ts';
import { conjugate } from '../../math/vector.ts';
import { Filter, Trait, type SolidInfo } from '../../collision/queries.ts';

/** Metres within which the eye is on what it looks at, and keeps the rotation that it has. */
const ON_TARGET = 0.01;
/** Within these degrees of the vertical, a heading is kept, and from these on it is turned to at once. */
const POLE = 2;
const OFF_POLE = 20;
/** Between the two, the seconds by which it trails half-way. */
const POLE_LAG = 0.25;
/** Metres to either side of the eye between which a rail's direction is taken. */
const RAIL_CHORD = 1;

/** Metres that a group shot keeps off a wall, and the seconds by which it trails as it comes in and backs off. */
const WALL_MARGIN = 0.05;
const RECOVERY = 0.4;
/** Seconds for which one of a group may be hidden. The places then tried are this share of the distance apart. */
const TOLERATED = 0.75;
const SIGHT_STEP = 0.05;
const WIDEST_FRAMING = 120;

const inverse = new Quat();
const aim = new Vec3();
const local = new Vec3();
const least = new Vec3();
const most = new Vec3();

/** Works out a shot's point of view from where its entities are. */
export class Shot {
  /** Of its own entity. */
  readonly position = new Vec3();
  readonly rotation = new Quat();
  readonly rail = new Path();
  /** The first `count` of these are what it looks at. If `framed`, they must also fit on screen. */
  readonly points: Vec3[] = [];
  count = 0;
  framed = false;
  /** The first `memberCount` of these are the middles of what is framed, which must stay in sight. */
  private readonly members: Vec3[] = [];
  private memberCount = 0;
  private readonly walls = new Filter(Trait.THICK);
  /** The share of the way back from the group that walls leave the eye. */
  private readonly room = new Spring(1);
  private hiddenTime = 0;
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
    this.walls.ignores = isFramed;
  }

  restart(): void {
    this.time = 0;
    this.started = false;
  }

  clear(): void {
    this.count = this.memberCount = 0;
  }

  /** Adds something to frame, by a box that is measured from its position. */
  addBox(position: Readonly<Vec3>, { center, halfExtents: half }: BoundingBox): void {
    const middle = (this.members[this.memberCount++] ??= new Vec3()).add2(position, center);
    for (let corner = 0; corner < 8; corner++) {
      this.addPoint()
        .set(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1)
        .mul(half)
        .add(middle);
    }
  }

  /** Returns a point for the caller to fill in. */
  addPoint(): Vec3 {
    return (this.points[this.count++] ??= new Vec3());
  }

  compose(pose: CameraPose, state: CameraState): void {
    const { settings } = this;
    const onRail = this.rail.length > 0;
    pose.position.copy(this.position);
    pose.rotation.copy(this.rotation);
    if (settings.fov > 0) pose.fov = settings.fov;
    if (!this.started) measureAngles(this.rotation, state.target.frame, this.angles);
    if (onRail) this.ride(pose, state);

    if (this.framed && settings.framing.fit === 'move' && !onRail) {
      this.backOff(pose, state);
      this.avoidWalls(pose, state);
    } else if (this.count > 0) {
      this.measurePoints(Quat.IDENTITY, pose.position);
      this.face(aim.lerp(least, most, 0.5), pose, state);
      if (this.framed) this.zoom(pose, state);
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

  /** Keeps the rotation, and finds the nearest place from which all the points are on screen. */
  private backOff(pose: CameraPose, { lens }: CameraState): void {
    const { padding } = this.settings.framing;
    lens.measure(pose);
    this.measurePoints(pose.rotation, pose.position);
    aim.lerp(least, most, 0.5);
    aim.z = -Infinity;
    for (let i = 0; i < this.count; i++) {
      const { x, y, z } = inverse.transformVector(local.sub2(this.points[i], pose.position), local);
      const across = (Math.abs(x - aim.x) + padding) / lens.halfWidth;
      const upward = (Math.abs(y - aim.y) + padding) / lens.halfHeight;
      aim.z = Math.max(aim.z, z + Math.max(across, upward));
    }
    pose.position.add(pose.rotation.transformVector(aim, aim));
  }

  /** Comes in toward the group while walls hide any of it, and widens the lens to make up for that. */
  private avoidWalls(pose: CameraPose, state: CameraState): void {
    const { surroundings, lens } = state;
    const { walls, room } = this;
    walls.traits = surroundings.walls.traits;
    walls.thinSize = surroundings.walls.thinSize;
    walls.ignoredGroups = surroundings.walls.ignoredGroups;
    this.measurePoints(Quat.IDENTITY, Vec3.ZERO);
    aim.lerp(least, most, 0.5);
    const seen = this.countSeen(pose.position, state);
    // Something that passes in front of one of them is let by.
    this.hiddenTime = seen === this.memberCount ? 0 : this.started ? this.hiddenTime + state.dt : Infinity;
    const goal = this.hiddenTime > TOLERATED ? this.shareThatSeesAll(pose, state) : 1;
    if (this.started) room.follow(goal, RECOVERY, state);
    else room.reset(goal);
    const length = aim.distance(pose.position);
    pose.position.lerp(aim, pose.position, room.value);
    if (
      this.countSeen(pose.position, state) === 0 ||
      surroundings.overlap(pose.position, lens.radius, walls)
    ) {
      this.stopAtWall(pose.position, state);
      room.confine(0, aim.distance(pose.position) / (length || 1));
    }
    if (room.value > 1 - 1e-6) return;
    const { fov } = pose;
    this.zoom(pose, state);
    pose.fov = clamp(pose.fov, fov, Math.max(fov, WIDEST_FRAMING));
  }

  /** The furthest place that shows them all, down to the nearest from which the widest lens could. With none, it stays. */
  private shareThatSeesAll({ position, fov }: CameraPose, state: CameraState): number {
    const nearest = Math.tan((fov * DEG_TO_RAD) / 2) / Math.tan((WIDEST_FRAMING * DEG_TO_RAD) / 2);
    for (let share = 1; share >= nearest; share -= SIGHT_STEP) {
      if (this.countSeen(local.lerp(aim, position, share), state) === this.memberCount) return share;
    }
    return 1;
  }

  /** Brings the eye to the group's side of a wall, along the longest line from any of them. */
  private stopAtWall(eye: Vec3, { surroundings, lens }: CameraState): void {
    most.copy(this.members[0]);
    for (let i = 0; i < this.memberCount; i++) {
      surroundings.advance(this.members[i], eye, lens.radius + WALL_MARGIN, this.walls, local);
      if (local.distance(eye) < most.distance(eye)) most.copy(local);
    }
    // Back on the line of the view, if that is open.
    local.lerp(
      aim,
      eye,
      clamp(least.sub2(most, aim).dot(local.sub2(eye, aim)) / (local.lengthSq() || 1), 0, 1),
    );
    surroundings.advance(most, local, lens.radius, this.walls, eye);
  }

  private countSeen(eye: Readonly<Vec3>, { surroundings }: CameraState): number {
    let seen = 0;
    for (let i = 0; i < this.memberCount; i++)
      if (!surroundings.sweep(this.members[i], eye, 0, this.walls)) seen++;
    return seen;
  }

  private zoom(pose: CameraPose, { lens }: CameraState): void {
    const { padding } = this.settings.framing;
    let half = 0;
    conjugate(pose.rotation, inverse);
    for (let i = 0; i < this.count; i++) {
      const { x, y, z } = inverse.transformVector(local.sub2(this.points[i], pose.position), local);
      const reach = Math.max((Math.abs(x) + padding) / lens.aspect, Math.abs(y) + padding);
      half = Math.max(half, Math.atan2(reach * (lens.horizontalFov ? lens.aspect : 1), -z));
    }
    pose.fov = 2 * half * RAD_TO_DEG;
  }

  /** Leaves the box round the points, as seen from a pose, in `least` and `most`. */
  private measurePoints(rotation: Readonly<Quat>, origin: Readonly<Vec3>): void {
    conjugate(rotation, inverse);
    for (let i = 0; i < this.count; i++) {
      inverse.transformVector(local.sub2(this.points[i], origin), local);
      (i === 0 ? least.copy(local) : least).min(local);
      (i === 0 ? most.copy(local) : most).max(local);
    }
  }
}
