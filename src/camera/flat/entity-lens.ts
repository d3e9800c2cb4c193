import { Vec3, type CameraComponent, type EventHandle, type FogParams, type Scene } from 'playcanvas';
import { overrideProjection, type OverriddenProjection } from '../../core/engine-internals.ts';
import type { FlatLens } from './flat-lens.ts';

const corners = Array.from({ length: 8 }, () => new Vec3());

/** Has a camera component draw and pick through a `FlatLens`. Its `projection` and `orthoHeight` stay the game's own. */
export class FlatLensDriver {
  private readonly overridden: OverriddenProjection;
  private readonly handles: EventHandle[];
  /** The fog that is scaled for the layer being drawn, and its own values. */
  private fog: FogParams | null = null;
  private readonly own = { start: 0, end: 0, density: 0 };

  constructor(
    scene: Scene,
    readonly camera: CameraComponent,
    private readonly lens: FlatLens,
  ) {
    this.overridden = overrideProjection(camera, {
      project: (offset, out) => this.fit().project(offset, out),
      slice: (from, to) => lens.slice(from, to, corners),
      // Games start their rays at the near clip, and those must reach all that is drawn.
      unproject: (x, y, distance, out) =>
        distance <= camera.nearClip
          ? this.fit().pointAt(x, y, lens.near, out)
          : this.fit().unproject(x, y, distance, out),
    });
    this.handles = [
      scene.on(
        'prerender:layer',
        (it: CameraComponent) => it === camera && this.scaleFog(camera.fog ?? scene.fog),
      ),
      scene.on('postrender:layer', () => this.restoreFog()),
    ];
  }

  /** Call when the lens has changed. */
  show(): void {
    this.overridden.update(this.lens);
  }

  release(): void {
    this.overridden.release();
    for (const handle of this.handles) handle.off();
  }

  private fit(): FlatLens {
    const { lens, camera } = this;
    const { aspectRatio } = camera;
    if (aspectRatio > 0 && aspectRatio < Infinity) lens.aspect = aspectRatio;
    lens.far = camera.farClip;
    return lens;
  }

  /** Left alone, fog would thin away to nothing as the view flattens. */
  private scaleFog(fog: FogParams): void {
    const { own } = this;
    const { fogScale, near, focus } = this.lens;
    this.restoreFog();
    this.fog = fog;
    fog.start = ((own.start = fog.start) - near) * fogScale;
    fog.end = ((own.end = fog.end) - near) * fogScale;
    fog.density = ((own.density = fog.density) * focus) / (focus - Math.min(near, 0)) / fogScale;
  }

  private restoreFog(): void {
    if (this.fog) Object.assign(this.fog, this.own);
    this.fog = null;
  }
}
