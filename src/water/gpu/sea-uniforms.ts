import { Color, type CameraComponent, type Texture } from 'playcanvas';
import type { Wakes } from '../look/wakes.ts';
import { GAMMA, type Daylight } from './daylight.ts';
import { createShoreMap, type Eye, type Sea } from './eye.ts';
import type { Reflection } from './reflection.ts';
import { CLOCK_PERIOD } from './sea-light-shaders.ts';

const BRIGHTEST_GLOW = 1.3;

/** Hands the shaders the sea as one camera has it. `SEA` says what the numbers mean. */
export class SeaUniforms {
  private readonly values = Object.fromEntries(
    ['sun', 'beam', 'sunlight', 'light', 'clock', 'spray'].map((it) => [it, new Float32Array(4)]),
  );
  private readonly painted = new Color(NaN);
  private readonly linear = new Color();
  private blank?: Texture;

  constructor(
    private readonly sea: Sea,
    private readonly wakes: Wakes,
    private readonly reflection: Reflection,
  ) {}

  /** Call as a camera starts to draw, when the sun has the tint of the place. */
  bind(camera: CameraComponent, eye: Eye): void {
    const { values, sea } = this;
    const { spray, ripples } = this.wakes;
    const { scope } = sea.device;
    const look = eye.look ?? sea.looks[0];
    this.describeLight(sea.daylight);
    values.light[1] = look.brightness;
    values.clock[0] = look.body.origin.x;
    values.clock[1] = look.body.origin.z;
    values.clock[2] = look.body.clock.time % CLOCK_PERIOD;
    values.clock[3] = eye.litWaters;
    values.spray[0] = spray.time;
    values.spray[1] = ripples.count;
    values.spray[2] = eye.position.x;
    values.spray[3] = eye.position.z;
    scope.resolve('sea_sun').setValue(values.sun);
    scope.resolve('sea_beam').setValue(values.beam);
    scope.resolve('sea_sunlight').setValue(values.sunlight);
    scope.resolve('sea_light').setValue(values.light);
    scope.resolve('sea_clock').setValue(values.clock);
    scope.resolve('sea_spray').setValue(values.spray);
    scope.resolve('sea_ripples[0]').setValue(ripples.values);
    scope.resolve('sea_eye').setValue(eye.view);
    scope.resolve('sea_waters[0]').setValue(eye.waters);
    scope.resolve('sea_waves[0]').setValue(eye.waves);
    scope.resolve('sea_shafts[0]').setValue(eye.shafts.values);
    scope.resolve('sea_motes[0]').setValue(eye.motes);
    const blank = (this.blank ??= createShoreMap(sea.device, 1, new Uint8Array(1)));
    scope.resolve('sea_shore').setValue(eye.shoreMap ?? blank);
    this.reflection.bind(camera, blank);
  }

  destroy(): void {
    this.blank?.destroy();
  }

  private describeLight(daylight: Daylight): void {
    const { values, painted, linear } = this;
    const { sun, sunshine } = daylight;
    daylight.way.toArray(values.sun);
    values.sun[3] = sun ? 1 : 0;
    daylight.beam.toArray(values.beam);
    values.beam[3] = sunshine;
    if (sun && !painted.equals(sun.color)) linear.linear(painted.copy(sun.color));
    const full = sun ? daylight.powerOf(sun) : 0;
    const power = full * sunshine;
    values.sunlight[0] = linear.r * power;
    values.sunlight[1] = linear.g * power;
    values.sunlight[2] = linear.b * power;
    // A glow is added to the finished picture, where a dim sun counts for more and a fierce one would burn out.
    values.sunlight[3] = full > 0 ? Math.min(Math.max(full, full ** (1 / GAMMA)), BRIGHTEST_GLOW) / full : 0;
    values.light[0] = daylight.white;
    values.light[2] = daylight.exposure;
  }
}
