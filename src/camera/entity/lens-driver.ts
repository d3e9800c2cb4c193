import type { AppBase, CameraComponent } from 'playcanvas';
import { aroundCloning, interceptLens, releaseLens, showLens } from '../../core/engine-internals.ts';
import { perApp } from '../../core/per-app.ts';
import type { Lens } from '../lens.ts';
import type { Pose } from '../state.ts';

const cloningOf = perApp(({ systems }) => {
  const cloning = { now: false };
  aroundCloning(systems.camera, () => {
    cloning.now = true;
    return () => (cloning.now = false);
  });
  return cloning;
});

/**
 * Keeps the game's field of view and near clip apart from those that are drawn, so that neither feeds the other.
 * The component's `fov` stays the game's own. Its `nearClip` reads as drawn, since games place things by it.
 */
export class LensDriver {
  private camera: CameraComponent | null = null;
  /** As the game set them, sensible or not. */
  private fov = 0;
  private nearClip = 0;
  private readonly shown = { fov: 0, nearClip: 0 };
  /** The last near clip that the game read while it was drawn in. Writing that back changes nothing. */
  private drawnIn = NaN;

  constructor(
    private readonly app: AppBase,
    private readonly lens: Lens,
  ) {}

  read(camera: CameraComponent | undefined): void {
    if ((camera ?? null) !== this.camera) this.borrow(camera ?? null);
    if (!camera) return;
    const { lens, fov, nearClip } = this;
    const { aspectRatio } = camera;
    if (fov > 0 && fov < 180) lens.fov = fov;
    if (nearClip > 0 && nearClip < Infinity) lens.nearClip = nearClip;
    // A hidden canvas has no size.
    if (aspectRatio > 0 && aspectRatio < Infinity) lens.aspect = aspectRatio;
    lens.horizontalFov = camera.horizontalFov;
  }

  write(view: Pose | Lens): void {
    this.shown.fov = view.fov;
    this.shown.nearClip = view.nearClip;
    if (this.camera) showLens(this.camera, this.shown);
  }

  /** Gives the component back, with the game's own values. */
  restore(): void {
    this.borrow(null);
  }

  private borrow(camera: CameraComponent | null): void {
    const { shown } = this;
    if (this.camera) releaseLens(this.camera, this.fov, this.nearClip);
    this.camera = camera;
    if (!camera) return;
    const cloning = cloningOf(this.app);
    this.fov = shown.fov = camera.fov;
    this.nearClip = shown.nearClip = camera.nearClip;
    interceptLens(camera, 'fov', {
      get: () => this.fov,
      set: (fov) => {
        shown.fov = fov > 0 && fov < 180 && shown.fov === this.fov ? fov : shown.fov;
        this.fov = fov;
        showLens(camera, shown);
      },
    });
    interceptLens(camera, 'nearClip', {
      get: () =>
        shown.nearClip < this.nearClip && !cloning.now ? (this.drawnIn = shown.nearClip) : this.nearClip,
      set: (nearClip) => {
        if (nearClip !== this.drawnIn) this.nearClip = shown.nearClip = nearClip;
      },
    });
  }
}
