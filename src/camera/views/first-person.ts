import { Vec3 } from 'playcanvas';
import type { CameraPose } from '../../core/records/camera-delegate.ts';
import type { CustomCamera } from '../shots/cues.ts';
import type { CameraState } from '../state.ts';

const eyes = new Vec3();

/** The view from the subject's eyes. It turns as the orbit does, so every control and limit still holds. */
export class FirstPerson implements CustomCamera {
  readonly priority = -Infinity;
  readonly handOver = false;

  constructor(private readonly state: CameraState) {}

  get blendIn(): number {
    return this.state.settings.views.eyeBlend;
  }

  get blendOut(): number {
    return this.blendIn;
  }

  pointOfView(pose: CameraPose): void {
    const { subject, orbit, hub, surroundings, settings, eyeRadius } = this.state;
    const { probe, hit } = surroundings;
    const { eyeOffset, eyeFov } = settings.views;
    subject.frame.orientation(orbit.yaw, 0, pose.rotation).transformVector(eyeOffset, eyes);
    probe.between(hub.position, eyes.add(hub.position)).radius = eyeRadius;
    surroundings.sweep(surroundings.walls);
    pose.position.copy(hub.position).addScaled(probe.direction, hit.distance);
    surroundings.pushOut(pose.position, surroundings.all);
    subject.frame.orientation(orbit.yaw, orbit.pitch, pose.rotation);
    if (eyeFov > 0) pose.fov = eyeFov;
  }
}
