import {
  Color,
  FOG_EXP,
  FOG_LINEAR,
  FOG_NONE,
  type FogParams,
  type CameraComponent,
  type LightComponent,
  type Scene,
} from 'playcanvas';
import { createFog } from '../core/engine-internals.ts';
import type { LayerMix } from './layer-mix.ts';

/** Exponential fog hides 95% at this many times the distance over which it thins by e. */
const OPAQUE = 3;

const tinted = new Color();

export const isSun = (light: LightComponent): boolean =>
  light.type === 'directional' && light.enabled && light.entity.enabled;

/** Lays a mix over the scene's fog, light and exposure while a picture is drawn. At all other times they are the game's. */
export class SceneLook {
  private readonly fog = { type: FOG_NONE as string, color: new Color(), density: 0.5, start: 0.5, end: 0.5 };
  private readonly ambient = new Color();
  private exposure = 0.5;
  /** The first `sunCount` are tinted. */
  private readonly suns: { light: LightComponent | null; readonly color: Color }[] = [];
  private sunCount = 0;
  /** The first `cameraCount` have been lent a fog. */
  private readonly cameras: { camera: CameraComponent | null; readonly fog: FogParams }[] = [];
  private cameraCount = 0;

  /** Call before `apply`, while the scene's fog is the game's. */
  applyFog(scene: Scene, camera: CameraComponent, mix: LayerMix): void {
    const lent = (this.cameras[this.cameraCount++] ??= { camera, fog: createFog() });
    copyFog(scene.fog, lent.fog);
    if (mix.fogKept < 1) blendFog(lent.fog, mix);
    (lent.camera = camera).fog = lent.fog;
  }

  apply(scene: Scene, lights: readonly LightComponent[], mix: LayerMix): void {
    copyFog(scene.fog, this.fog);
    if (mix.fogKept < 1) blendFog(scene.fog, mix);
    this.exposure = scene.exposure;
    if (mix.exposure !== 1) scene.exposure *= mix.exposure;
    scene.ambientLight.copy(tint(this.ambient.copy(scene.ambientLight), mix));
    if (mix.tint.x === 1 && mix.tint.y === 1 && mix.tint.z === 1) return;
    for (let i = 0; i < lights.length; i++) {
      if (!isSun(lights[i])) continue;
      const sun = (this.suns[this.sunCount++] ??= { light: null, color: new Color() });
      sun.light = lights[i];
      sun.light.color = tint(sun.color.copy(sun.light.color), mix);
    }
  }

  restore(scene: Scene): void {
    copyFog(this.fog, scene.fog);
    scene.exposure = this.exposure;
    scene.ambientLight.copy(this.ambient);
    while (this.cameraCount > 0) {
      const lent = this.cameras[--this.cameraCount];
      (lent.camera as CameraComponent).fog = null;
      lent.camera = null;
    }
    while (this.sunCount > 0) {
      const sun = this.suns[--this.sunCount];
      (sun.light as LightComponent).color = sun.color;
      sun.light = null;
    }
  }
}

function tint(own: Readonly<Color>, mix: LayerMix): Color {
  tinted.r = own.r * mix.tint.x;
  tinted.g = own.g * mix.tint.y;
  tinted.b = own.b * mix.tint.z;
  tinted.a = own.a;
  return tinted;
}

function copyFog(from: FogParams, to: FogParams): void {
  to.type = from.type;
  to.color.copy(from.color);
  to.density = from.density;
  to.start = from.start;
  to.end = from.end;
}

/** Keeps the scene's type of fog, so that a blend has no step and needs no new shaders. */
function blendFog(fog: FogParams, mix: LayerMix): void {
  const kept = mix.fogKept;
  const clear = fog.type === FOG_NONE;
  const ownShare = clear ? 0 : kept;
  const scale = clear ? 1 / (1 - kept) : 1;
  if (clear) fog.type = FOG_EXP;
  fog.color.r = fog.color.r * ownShare + mix.fogColor.x * scale;
  fog.color.g = fog.color.g * ownShare + mix.fogColor.y * scale;
  fog.color.b = fog.color.b * ownShare + mix.fogColor.z * scale;
  if (fog.type === FOG_LINEAR) {
    const ownEnd = Math.max(fog.end, 1e-3);
    fog.end = 1 / (kept / ownEnd + mix.thickness);
    fog.start = (fog.start / ownEnd) * kept * fog.end;
  } else {
    // The settings of a scene with no fog may leave its density undefined.
    const ownDensity = ownShare > 0 ? fog.density * ownShare : 0;
    fog.density = ownDensity + mix.thickness * (fog.type === FOG_EXP ? OPAQUE : Math.sqrt(OPAQUE));
  }
}
