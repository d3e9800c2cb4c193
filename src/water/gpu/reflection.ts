import {
  ADDRESS_CLAMP_TO_EDGE,
  ASPECT_MANUAL,
  Color,
  Entity,
  FILTER_LINEAR,
  LAYERID_SKYBOX,
  LAYERID_WORLD,
  Mat4,
  PIXELFORMAT_SRGBA8,
  PROJECTION_PERSPECTIVE,
  Quat,
  RenderTarget,
  Texture,
  TONEMAP_LINEAR,
  TONEMAP_NONE,
  Vec3,
  Vec4,
  type AppBase,
  type CameraComponent,
} from 'playcanvas';
import { isDestroyed } from '../../core/entities.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import type { Look } from '../look/look.ts';

/** The share of the screen's width that the mirrored picture has, at the best quality. */
const SHARPNESS = 0.6;
/** Metres from a surface within which it mirrors the scene, less and less over the last half. */
const RANGE = 40;

const [place, rotation, view, clear] = [new Vec3(), new Quat(), new Mat4(), new Color()];

/** A second camera, which sees what the viewer would in a mirror on one water's surface. */
class MirrorCamera {
  /** From the world to the picture. */
  readonly matrix = new Mat4();
  private readonly entity = new Entity('Fathom reflection');
  readonly camera: CameraComponent;
  private readonly projection = new Mat4();
  private readonly plane = new Vec4();
  private target: RenderTarget | null = null;

  constructor(private readonly app: AppBase) {
    this.camera = this.entity.addComponent('camera', {
      layers: [LAYERID_WORLD, LAYERID_SKYBOX],
      priority: -Infinity,
      aspectRatioMode: ASPECT_MANUAL,
      calculateProjection: (out: Mat4) => void out.copy(this.projection),
    }) as CameraComponent;
    app.root.addChild(this.entity);
  }

  get picture(): Texture | undefined {
    return this.target?.colorBuffer;
  }

  /** A change of scene destroys it with all else. */
  get isLost(): boolean {
    return isDestroyed(this.entity);
  }

  aim(viewer: CameraComponent, body: WaterBody, quality: number): void {
    const { camera, entity } = this;
    const level = body.calmLevel;
    this.resize(SHARPNESS * quality);
    camera.enabled = true;
    // The engine makes the clear colour of an sRGB target linear, but only on WebGPU.
    camera.clearColor = this.app.graphicsDevice.isWebGPU
      ? viewer.clearColor
      : clear.linear(viewer.clearColor);
    // Physical units must be exposed to fit in the picture's eight bits.
    camera.toneMapping = this.app.scene.physicalUnits ? TONEMAP_LINEAR : TONEMAP_NONE;
    camera.aperture = viewer.aperture;
    camera.shutter = viewer.shutter;
    camera.sensitivity = viewer.sensitivity;
    camera.fov = viewer.fov;
    camera.horizontalFov = viewer.horizontalFov;
    camera.aspectRatio = viewer.aspectRatio;
    camera.nearClip = viewer.nearClip;
    camera.farClip = viewer.farClip;
    // Turned upside down as well as mirrored, so that faces keep their winding.
    const { x, y, z, w } = viewer.entity.getRotation();
    entity.setRotation(rotation.set(-x, y, -z, w));
    place.copy(viewer.entity.getPosition());
    place.y = 2 * level - place.y;
    entity.setPosition(place);
    this.projection.copy(camera.projectionMatrix);
    this.matrix.mul2(this.projection, view.invert(entity.getWorldTransform()));
    this.clipAt(level);
  }

  rest(): void {
    if (!this.isLost) this.camera.enabled = false;
  }

  destroy(): void {
    if (!this.isLost) this.entity.destroy();
    this.picture?.destroy();
    this.target?.destroy();
  }

  /** Tilts the near plane onto the surface, which hides all on the mirrored camera's own side. */
  private clipAt(level: number): void {
    const world = this.entity.getWorldTransform().data;
    const { data } = this.projection;
    const side = world[13] < level ? 1 : -1;
    const { x, y, z, w } = this.plane.set(world[1], world[5], world[9], world[13] - level).mulScalar(side);
    const scale = 2 / (Math.abs(x) / data[0] + Math.abs(y) / data[5] - z + (w * (1 + data[10])) / data[14]);
    data[2] = x * scale;
    data[6] = y * scale;
    data[10] = z * scale + 1;
    data[14] = w * scale;
  }

  private resize(share: number): void {
    const device = this.app.graphicsDevice;
    const width = Math.ceil(device.width * share);
    const height = Math.ceil(device.height * share);
    if (this.target) return this.target.resize(width, height);
    const colorBuffer = new Texture(device, {
      name: 'FathomReflection',
      width,
      height,
      format: PIXELFORMAT_SRGBA8,
      mipmaps: false,
      minFilter: FILTER_LINEAR,
      addressU: ADDRESS_CLAMP_TO_EDGE,
      addressV: ADDRESS_CLAMP_TO_EDGE,
    });
    this.camera.renderTarget = this.target = new RenderTarget({ colorBuffer });
  }
}

/** Has the nearest water that asks for it mirror the scene, for the viewer. */
export class Reflection {
  private camera: MirrorCamera | null = null;
  private viewer: CameraComponent | null = null;
  /** The surface's height; and how clear the mirror is for the camera that is drawing, or -1 for the mirror's own. */
  private readonly values = new Float32Array(4);
  private clearness = 0;

  constructor(private readonly app: AppBase) {}

  update(viewer: CameraComponent | undefined, looks: readonly Look[], quality: number): void {
    let nearest: WaterBody | null = null;
    let least = RANGE;
    for (let i = 0; viewer?.projection === PROJECTION_PERSPECTIVE && i < looks.length; i++) {
      const { body, reflections } = looks[i];
      const eye = viewer.entity.getPosition();
      const gap = reflections > 0 ? body.gapAside(eye) + Math.abs(eye.y - body.level) : Infinity;
      if (gap >= least) continue;
      least = gap;
      nearest = body;
    }
    this.clearness = Math.min(1, 2 - (2 * least) / RANGE);
    this.viewer = viewer ?? null;
    if (!nearest || !viewer) return this.camera?.rest();
    if (this.camera?.isLost) this.destroy();
    (this.camera ??= new MirrorCamera(this.app)).aim(viewer, nearest, quality);
    this.values[0] = nearest.calmLevel;
  }

  /** @param blank stands in for the picture where there is none */
  bind(camera: CameraComponent, blank: Texture): void {
    const { scope, isWebGPU } = this.app.graphicsDevice;
    const { values, camera: mirror } = this;
    const shown = camera === this.viewer && this.clearness > 0;
    values[1] = camera === mirror?.camera ? -1 : shown ? this.clearness : 0;
    values[2] = isWebGPU ? -0.5 : 0.5;
    scope.resolve('sea_mirror').setValue(values);
    scope.resolve('sea_mirrorView').setValue((mirror?.matrix ?? Mat4.IDENTITY).data);
    scope.resolve('sea_mirrored').setValue((shown && mirror?.picture) || blank);
  }

  destroy(): void {
    this.camera?.destroy();
    this.camera = null;
  }
}
