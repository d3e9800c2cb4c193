import type { CameraComponent } from 'playcanvas';
import type { Lens } from '../lens.ts';
import type { Pose } from '../state.ts';

/** Borrows a camera component's field of view and near clip, while leaving the game free to set its own. */
export class LensDriver {
  private camera: CameraComponent | null = null;
  private writtenFov = NaN;
  private writtenNearClip = NaN;

  constructor(private readonly lens: Lens) {}

  read(camera: CameraComponent | undefined): void {
    const { lens } = this;
    if ((camera ?? null) !== this.camera) {
      this.camera = camera ?? null;
      this.writtenFov = this.writtenNearClip = NaN;
    }
    if (!camera) return;
    const { fov, nearClip, aspectRatio } = camera;
    if (fov !== this.writtenFov && fov > 0 && fov < 180) lens.fov = fov;
    if (nearClip !== this.writtenNearClip && nearClip > 0 && nearClip < Infinity) lens.nearClip = nearClip;
    // A hidden canvas has no size.
    if (aspectRatio > 0 && aspectRatio < Infinity) lens.aspect = aspectRatio;
    lens.horizontalFov = camera.horizontalFov;
  }

  write(view: Pose | Lens): void {
    const { camera } = this;
    if (!camera) return;
    if (camera.fov !== view.fov) camera.fov = view.fov;
    if (camera.nearClip !== view.nearClip) camera.nearClip = view.nearClip;
    this.writtenFov = view.fov;
    this.writtenNearClip = view.nearClip;
  }

  restore(camera: CameraComponent | undefined): void {
    this.read(camera);
    this.write(this.lens);
  }
}
