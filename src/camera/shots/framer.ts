import { Quat, Vec3, type BoundingBox } from 'playcanvas';
import { Filter, Trait, type SolidInfo } from '../../collision/queries.ts';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { clamp, DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { conjugate } from '../../math/vector.ts';
import type { CameraState } from '../state.ts';
import type { ShotSettings } from './attributes.ts';

/** Metres that a group shot keeps off a wall, and the seconds by which it trails as it comes in and backs off. */
const WALL_MARGIN = 0.05;
const RECOVERY = 0.4;
/** Seconds for which one of a group may be hidden. The places then tried are this share of the distance apart. */
const TOLERATED = 0.75;
const SIGHT_STEP = 0.05;
const WIDEST_FRAMING = 120;
/** Other bearings are tried this many degrees apart, so many to each side, for this share of the way back. */
const BEARING_STEP = 15;
const BEARINGS = 6;
const ROOMY_SHARE = 0.7;

const inverse = new Quat();
const asked = new Quat();
const aim = new Vec3();
const local = new Vec3();
const least = new Vec3();
const most = new Vec3();

/** Holds what a shot looks at, and fits it on screen. */
export class Framer {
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
  /** Degrees that it has gone round the group to find room. */
  private swing = 0;

  constructor(
    private readonly settings: ShotSettings,
    isFramed: (solid: SolidInfo) => boolean,
  ) {
    this.walls.ignores = isFramed;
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

  /** The middle of the box round the points. */
  middle(out: Vec3): Vec3 {
    this.measurePoints(Quat.IDENTITY, Vec3.ZERO);
    return out.lerp(least, most, 0.5);
  }

  /** Fits them by moving the eye. A `fresh` shot eases nothing. */
  move(pose: CameraPose, state: CameraState, fresh: boolean): void {
    asked.copy(pose.rotation);
    this.seeWalls(state);
    if (fresh) this.findBearing(pose, state);
    this.swingTo(pose, state);
    this.avoidWalls(pose, state, fresh);
  }

  private seeWalls({ surroundings }: CameraState): void {
    const { walls } = this;
    walls.traits = surroundings.walls.traits;
    walls.thinSize = surroundings.walls.thinSize;
    walls.ignoredGroups = surroundings.walls.ignoredGroups;
  }

  /** Where a wall leaves no lens room to fit the group, it takes the nearest bearing from which one can. */
  private findBearing(pose: CameraPose, state: CameraState): void {
    for (let i = 0; i <= 2 * BEARINGS; i++) {
      this.swing = Math.ceil(i / 2) * BEARING_STEP * (i % 2 ? 1 : -1);
      this.swingTo(pose, state);
      this.middle(aim);
      const share = i === 0 ? this.nearestShare(pose) : ROOMY_SHARE;
      if (this.countSeen(local.lerp(aim, pose.position, share), state) > (i === 0 ? 0 : this.memberCount - 1))
        return;
    }
    this.swing = 0;
  }

  private swingTo(pose: CameraPose, state: CameraState): void {
    pose.rotation.setFromAxisAngle(state.target.frame.up, this.swing).mul(asked);
    this.backOff(pose, state);
  }

  /** The least share of the way back from which the widest lens could show the group. */
  private nearestShare({ fov }: CameraPose): number {
    return Math.tan((fov * DEG_TO_RAD) / 2) / Math.tan((WIDEST_FRAMING * DEG_TO_RAD) / 2);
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
  private avoidWalls(pose: CameraPose, state: CameraState, fresh: boolean): void {
    const { surroundings, lens } = state;
    const { walls, room } = this;
    this.middle(aim);
    const seen = this.countSeen(pose.position, state);
    // Something that passes in front of one of them is let by.
    this.hiddenTime = seen === this.memberCount ? 0 : fresh ? Infinity : this.hiddenTime + state.dt;
    const goal = this.hiddenTime > TOLERATED ? this.shareThatSeesAll(pose, state) : 1;
    if (fresh) room.reset(goal);
    else room.follow(goal, RECOVERY, state);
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
  private shareThatSeesAll(pose: CameraPose, state: CameraState): number {
    const nearest = this.nearestShare(pose);
    for (let share = 1; share >= nearest; share -= SIGHT_STEP) {
      if (this.countSeen(local.lerp(aim, pose.position, share), state) === this.memberCount) return share;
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

  /** Fits them by the lens alone. */
  zoom(pose: CameraPose, { lens }: CameraState): void {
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
