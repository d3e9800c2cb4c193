import { Quat, Vec3 } from 'playcanvas';
import { clamp } from '../../math/scalar.ts';
import { isFiniteRotation, isFiniteVector } from '../../math/vector.ts';
import type { CameraGoals, CameraOrbit, CameraPose } from '../../core/records/camera-delegate.ts';
import { NARROWEST_FOV, WIDEST_FOV } from '../lens.ts';
import { SHORTEST_DISTANCE } from '../shared-attributes.ts';
import { Goals } from '../state.ts';

/** A stage's result that the game's code may edit. It only ever gets a copy, so it can spoil nothing. */
export interface Draft<Result> {
  /** Copies `from` to `to`, bringing each value into its range. */
  transfer(from: Result, to: Result): void;
  isSane(): boolean;
}

export class GoalsDraft extends Goals implements Draft<CameraGoals> {
  transfer(from: CameraGoals, to: CameraGoals): void {
    to.heading = from.heading;
    to.headingWeight = clamp(from.headingWeight, 0, 1);
    to.tilt = clamp(from.tilt, -180, 180);
    to.following = clamp(from.following, 0, 1);
    to.lock = clamp(from.lock, 0, 1);
    to.distanceScale = clamp(from.distanceScale, 0.01, 100);
    to.extraFov = clamp(from.extraFov, -WIDEST_FOV, WIDEST_FOV);
  }

  isSane(): boolean {
    const { heading, headingWeight, tilt, following, lock, distanceScale, extraFov } = this;
    return Number.isFinite(heading + headingWeight + tilt + following + lock + distanceScale + extraFov);
  }
}

export class OrbitDraft implements CameraOrbit, Draft<CameraOrbit> {
  yaw = 0;
  pitch = 0;
  fov = 0;
  distance = 0;
  side = 0;
  rise = 0;

  transfer(from: CameraOrbit, to: CameraOrbit): void {
    to.yaw = from.yaw;
    to.pitch = clamp(from.pitch, -90, 90);
    to.fov = clamp(from.fov, NARROWEST_FOV, WIDEST_FOV);
    to.distance = Math.max(from.distance, SHORTEST_DISTANCE);
    to.side = from.side;
    to.rise = from.rise;
  }

  isSane(): boolean {
    return Number.isFinite(this.yaw + this.pitch + this.fov + this.distance + this.side + this.rise);
  }
}

export class PoseDraft implements CameraPose, Draft<CameraPose> {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  fov = 0;

  transfer(from: CameraPose, to: CameraPose): void {
    to.position.copy(from.position);
    to.rotation.copy(from.rotation).normalize();
    to.fov = clamp(from.fov, NARROWEST_FOV, WIDEST_FOV);
  }

  isSane(): boolean {
    return isFiniteVector(this.position) && isFiniteRotation(this.rotation) && Number.isFinite(this.fov);
  }
}
