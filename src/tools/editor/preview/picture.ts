import {
  ASPECT_MANUAL,
  Entity,
  FogParams,
  LAYERID_IMMEDIATE,
  LAYERID_SKYBOX,
  LAYERID_UI,
  PIXELFORMAT_RGBA8,
  RenderTarget,
  Texture,
  type AppBase,
  type CameraComponent,
} from 'playcanvas';
import { LayerMix } from '../../../ambience/layer-mix.ts';
import { ambienceFor } from '../../../ambience/scene-ambience.ts';
import { SceneLook } from '../../../ambience/scene-look.ts';
import type { Lease } from '../../../core/lease.ts';
import { copyCutaway } from './cutaway.ts';
import { ASPECT } from './level-copy.ts';
import type { Take } from './take.ts';

/** On the screen, in CSS pixels. */
export const PICTURE_WIDTH = 352;

/** The gizmos, and screens, which in the Editor stand in the level. */
const LEFT_OUT: number[] = [LAYERID_IMMEDIATE, LAYERID_UI];

/** A camera in the viewport's app that draws to a canvas of its own, and only when asked. */
export class Picture {
  readonly canvas = document.createElement('canvas');
  private readonly camera: CameraComponent;
  private readonly target: RenderTarget;
  private readonly usualLayers: readonly number[];
  private readonly fog = new FogParams();
  private cutaway: Lease | null = null;
  /** Counts the pictures that were drawn, and says which of them the canvas has. They may arrive out of order. */
  private exposures = 0;
  private shown = 0;

  constructor(private readonly app: AppBase) {
    const width = Math.round(PICTURE_WIDTH * Math.min(2, devicePixelRatio));
    const size = { width, height: Math.round(width / ASPECT) };
    Object.assign(this.canvas, size);
    const colorBuffer = new Texture(app.graphicsDevice, {
      ...size,
      format: PIXELFORMAT_RGBA8,
      mipmaps: false,
    });
    this.target = new RenderTarget({ colorBuffer, depth: true, samples: 4 });
    const entity = new Entity('Fathom preview', app);
    this.camera = entity.addComponent('camera', {
      enabled: false,
      priority: -1,
      renderTarget: this.target,
      aspectRatioMode: ASPECT_MANUAL,
      aspectRatio: ASPECT,
    }) as CameraComponent;
    this.usualLayers = [...this.camera.layers];
    app.root.addChild(entity);
  }

  /** Call before the viewport draws. `layers` are those of the game's camera. */
  aim(take: Take, layers = this.usualLayers): void {
    const { camera } = this;
    const { entity, state } = take.camera;
    const { clearColor, farClip, horizontalFov, toneMapping, gammaCorrection } = entity.camera ?? camera;
    const { position, rotation, fov, nearClip } = state.pose;
    Object.assign(camera, {
      clearColor,
      farClip,
      horizontalFov,
      toneMapping,
      gammaCorrection,
      fov,
      nearClip,
    });
    camera.entity.setPosition(position);
    camera.entity.setRotation(rotation);
    const submerged = this.takeFog(take.camera.host.app);
    camera.fog = submerged ? this.fog : null;
    if (submerged) camera.clearColor = this.fog.color;
    camera.layers = layers.filter((it) => !LEFT_OUT.includes(it) && !(submerged && it === LAYERID_SKYBOX));
    camera.enabled = true;
    this.cutaway?.end();
    this.cutaway = copyCutaway(take.camera, this.app, camera);
  }

  /** Call after the viewport has drawn. */
  async develop(): Promise<void> {
    const { camera, canvas, target } = this;
    if (!camera.enabled) return;
    camera.enabled = false;
    this.cutaway?.end();
    const exposure = ++this.exposures;
    const { width, height } = canvas;
    const pixels = await target.colorBuffer.read(0, 0, width, height, { immediate: true });
    if (exposure < this.shown) return;
    this.shown = exposure;
    const image = new ImageData(new Uint8ClampedArray(pixels), width, height);
    canvas.getContext('2d', { alpha: false })?.putImageData(image, 0, 0);
  }

  /** Blends the water's fog over the scene's, as the game does. Returns whether there is any. */
  private takeFog(backstage: AppBase): boolean {
    const mix = new LayerMix();
    mix.resolve(ambienceFor.running(backstage)?.layers ?? []);
    if (mix.fogKept === 1) return false;
    const copy = ({ type, color, density, start, end }: FogParams, to: FogParams): void =>
      void Object.assign(to, { type, color: color.clone(), density, start, end });
    copy(this.app.scene.fog, backstage.scene.fog);
    new SceneLook().apply(backstage.scene, [], mix);
    copy(backstage.scene.fog, this.fog);
    return true;
  }
}
