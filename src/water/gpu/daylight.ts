import { Color, Vec3, type CameraComponent, type LightComponent, type Scene } from 'playcanvas';
import type { AmbienceBlender } from '../../core/records/ambience.ts';
import { clamp } from '../../math/scalar.ts';

const REFRACTIVE_INDEX = 1.33;
/** Where the light comes from in a scene with no sun. */
const NO_SUN = new Vec3(0.36, 0.8, -0.48);
export const GAMMA = 2.2;
/** In this much light, or more, the water has its own colours. In none it keeps this share of them. */
const DAY = 0.25;
const DARKEST = 0.04;
/** The light that a sky is taken to give, since its picture cannot be read. */
const SKY = 0.5;

const brightest = ({ r, g, b }: Color): number => Math.max(r, g, b) ** GAMMA;

/** How much of a directional light gets into the water, as it sinks to the horizon. */
const risen = ({ entity }: LightComponent): number => clamp(5 * entity.up.y, 0, 1);

/** The scene's light, as the sea has it. */
export class Daylight {
  /** The way to the sun, and the same after the surface has bent it. */
  readonly way = NO_SUN.clone();
  readonly beam = new Vec3(0, 1, 0);
  sun: LightComponent | null = null;
  /** How much of the sun shines in, from 0 to 1. */
  sunshine = 0;
  /** 1 by day, and nearly 0 in the dark. */
  brightness = 1;
  /** The linear colour that the camera shows as white: 1, but for in physical units. */
  white = 1;

  constructor(private readonly scene: Scene) {}

  update({ sun, viewer, lights }: AmbienceBlender): void {
    const { way, beam, scene } = this;
    this.sun = sun?.light ?? null;
    // A directional light shines down its Y axis.
    way.copy(sun ? sun.up : NO_SUN);
    beam.x = way.x / REFRACTIVE_INDEX;
    beam.z = way.z / REFRACTIVE_INDEX;
    beam.y = Math.sqrt(1 - beam.x * beam.x - beam.z * beam.z);
    this.sunshine = this.sun ? risen(this.sun) : 0;
    this.white = scene.physicalUnits && viewer?.camera ? whiteFor(viewer.camera) : 1;

    const ambient = brightest(scene.ambientLight) * (scene.physicalUnits ? scene.ambientLuminance : 1);
    const sky = scene.envAtlas
      ? SKY * (scene.physicalUnits ? scene.skyboxLuminance : scene.skyboxIntensity)
      : 0;
    let total = (ambient + sky) / this.white;
    for (let i = 0; i < lights.length; i++) {
      const light = lights[i];
      if (light.type === 'directional' && light.enabled && light.entity.enabled)
        total += brightest(light.color) * this.powerOf(light) * risen(light);
    }
    // A scene with no sun is lit by lamps or lightmaps, which cannot be added up.
    this.brightness = sun ? clamp(total / DAY, DARKEST, 1) : 1;
  }

  /** For what is added to a picture after its tone mapping. While one is drawn, that includes a zone's. */
  get exposure(): number {
    return this.scene.physicalUnits ? 1 : Math.max(0, this.scene.exposure) ** (1 / GAMMA);
  }

  /** What the engine multiplies a directional light's linear colour by, against `white`. */
  powerOf({ intensity, luminance }: LightComponent): number {
    const power = this.scene.physicalUnits ? luminance : intensity;
    return (power < 1 ? Math.max(0, power) ** GAMMA : power) / this.white;
  }
}

/** One over the engine's exposure for a physical camera. */
const whiteFor = ({ aperture, shutter, sensitivity }: CameraComponent): number =>
  (120 * aperture * aperture) / (shutter * sensitivity);
