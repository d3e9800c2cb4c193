import { Vec3 } from 'playcanvas';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import { Pose, type CameraState } from '../state.ts';

/** Metres, and parts of a rotation. */
const UNSEEN = 1e-7;

/** Keeps a view that has come to rest, so that it need not be composed again until something changes. */
export class Stillness {
  private readonly pose = new Pose();
  private readonly places = [new Vec3(), new Vec3()];
  private readonly up = new Vec3();
  private aspect = 0;
  private resting = false;

  /** Whether the view that it has still does for two who stand at these places. If so, it is put in `pose`. */
  recall(pose: CameraPose, one: Readonly<Vec3>, other: Readonly<Vec3>, state: CameraState): boolean {
    const { places, up } = this;
    const { lens, target, surroundings } = state;
    this.resting &&=
      one.equals(places[0]) &&
      other.equals(places[1]) &&
      up.equals(target.frame.up) &&
      lens.aspect === this.aspect &&
      !surroundings.overlap(this.pose.position, lens.eyeRadius, surroundings.all);
    places[0].copy(one);
    places[1].copy(other);
    up.copy(target.frame.up);
    this.aspect = lens.aspect;
    if (!this.resting) return false;
    pose.position.copy(this.pose.position);
    pose.rotation.copy(this.pose.rotation);
    pose.fov = this.pose.fov;
    return true;
  }

  /** Takes a view that was composed. */
  note({ position, rotation, fov }: CameraPose, { dt }: CameraState): void {
    const { pose } = this;
    this.resting =
      dt > 0 && position.equalsApprox(pose.position, UNSEEN) && rotation.equalsApprox(pose.rotation, UNSEEN);
    pose.position.copy(position);
    pose.rotation.copy(rotation);
    pose.fov = fov;
  }
}
