import { Vec3 } from 'playcanvas';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import type { CustomCamera } from '../shots/cues.ts';
import type { CameraState } from '../state.ts';

const eyes = new Vec3();

/** The view from the target's eyes. It turns as the orbit does, so every control and limit still holds. */
export class FirstPerson implements CustomCamera {
  readonly priority = -Infinity;
  readonly handOver = false;

  constructor(
    private readonly state: CameraState,
    private readonly pivot: Readonly<Vec3>,
  ) {}

  get blendIn(): number {
    return this.state.settings.views.eyeBlend;
  }

  get blendOut(): number {
    return this.blendIn;
  }

  pointOfView(pose: CameraPose): void {
    const { target, orbit, surroundings, settings, lens } = this.state;
    const { eyeOffset, eyeFov } = settings.views;
    target.frame.orientation(orbit.yaw, 0, pose.rotation).transformVector(eyeOffset, eyes);
    surroundings.advance(this.pivot, eyes.add(this.pivot), lens.eyeRadius, surroundings.walls, pose.position);
    surroundings.pushOut(pose.position, lens.eyeRadius, surroundings.all);
    target.frame.orientation(orbit.yaw, orbit.pitch, pose.rotation);
    if (eyeFov > 0) pose.fov = eyeFov;
  }
}
