import {
  Color,
  LAYERID_WORLD,
  Vec3,
  type AppBase,
  type CameraComponent,
  type EventHandle,
  type Texture,
} from 'playcanvas';
import type { CollisionWorld } from '../../collision/collision-world.ts';
import { aroundDrawing } from '../../core/engine-internals.ts';
import { Lease } from '../../core/lease.ts';
import type { AmbienceBlender } from '../../core/records/ambience.ts';
import { charactersOf } from '../../core/records/characters.ts';
import type { WaterBody } from '../../core/records/water-body.ts';
import { waterOf, type Water } from '../../core/records/water.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import { reportError } from '../../core/warnings.ts';
import { whileUsed } from '../../core/while-used.ts';
import { Random } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import type { Look } from '../look/look.ts';
import { SHAFTS } from '../look/shafts.ts';
import { Wakes } from '../look/wakes.ts';
import { qualityFor, type Quality } from '../quality.ts';
import { createShoreMap, Eye, type Sea } from './eye.ts';
import { LitPatch } from './lit-patch.ts';
import { Reflection } from './reflection.ts';
import { CLOCK_PERIOD } from './sea-light-shaders.ts';
import { backdropShader, moteShader, shaftShader, sprayShader } from './sprite-shaders.ts';
import { Order, Sprites, Veil } from './veil.ts';

const MOTES = 2600;
const REFRACTIVE_INDEX = 1.33;
/** Where the light comes from in a scene with no sun. */
const DAYLIGHT = new Vec3(0.36, 0.8, -0.48);

const WHOLE_SCREEN = { corners: [-1, -1, 3, -1, -1, 3], indices: [0, 1, 2] };

const linear = new Color();

/** Instances that are each their number, then chance. */
function scatter(count: number): Float32Array {
  const random = new Random(count);
  return Float32Array.from({ length: 12 * count }, (_, i) => (i % 12 ? random.next() : i / 12));
}

/** Draws all of an app's sea but the surfaces, for each camera. An app that draws nothing pays only for the wakes. */
export class SeaView implements Sea {
  readonly looks: Look[] = [];
  readonly foaming: WaterBody[] = [];
  readonly water: Water;
  readonly wakes: Wakes;
  readonly beam = new Vec3();
  solids: CollisionWorld | null = null;
  ambience: AmbienceBlender | null = null;
  daylight = 0;
  level = 1;
  dt = 0;

  private readonly lease: Lease;
  private readonly quality: Quality;
  private readonly patch: LitPatch;
  private readonly eyes = new Map<CameraComponent, Eye>();
  /** For a camera that draws into a texture, as a mirror's does. */
  private mainEye = new Eye();
  private readonly values = Object.fromEntries(
    ['sun', 'beam', 'sunlight', 'clock', 'spray'].map((it) => [it, new Float32Array(4)]),
  );
  private readonly painted = new Color(NaN);
  private backdrop?: Veil;
  private shafts?: Sprites;
  private motes?: Sprites;
  private spray?: Sprites;
  private readonly reflection: Reflection;
  private blank?: Texture;
  private drawnAt = 0;
  private readonly listening: EventHandle;

  constructor(private readonly app: AppBase) {
    const lease = (this.lease = new Lease(app));
    const water = (this.water = waterOf(app));
    const wakes = (this.wakes = new Wakes(water, this.looks));
    this.quality = qualityFor(lease);
    this.patch = new LitPatch(app);
    this.reflection = new Reflection(app);
    water.splash = (point, size) => wakes.splash(point, size);
    const characters = charactersOf(app);
    lease.onEnd(
      schedulerOf(app).add('afterCamera', app.root, (clock) => {
        wakes.quality = this.quality.level;
        wakes.update(characters, clock);
      }),
    );
    lease.onEnd(aroundDrawing(app, this.prepare, () => {}));
    this.listening = app.scene.on('prerender', this.bind, this);
  }

  get device() {
    return this.app.graphicsDevice;
  }

  stop(): void {
    this.lease.end();
    this.listening.off();
    this.water.splash = null;
    this.patch.set(false, false);
    for (const it of [
      this.backdrop,
      this.shafts,
      this.motes,
      this.spray,
      this.blank,
      this.reflection,
      ...this.eyes.values(),
    ])
      it?.destroy();
  }

  private readonly prepare = (): void => {
    try {
      const { time } = schedulerOf(this.app).clock;
      this.dt = clamp(time - this.drawnAt, 0, 0.25);
      this.drawnAt = time;
      this.level = this.quality.level;
      this.followSun();
      this.gatherLooks();
      this.reflection.update(this.ambience?.viewer?.camera, this.looks, this.level);
      this.followCameras();
    } catch (error) {
      reportError(this.app.root, 'Drawing the sea', error);
    }
  };

  private followSun(): void {
    const { beam, values } = this;
    const sun = this.ambience?.sun;
    // A directional light shines down its Y axis.
    const way = sun ? sun.up : DAYLIGHT;
    way.toArray(values.sun);
    values.sun[3] = sun ? 1 : 0;
    beam.x = way.x / REFRACTIVE_INDEX;
    beam.z = way.z / REFRACTIVE_INDEX;
    beam.y = Math.sqrt(1 - beam.x * beam.x - beam.z * beam.z);
    beam.toArray(values.beam);
    values.beam[3] = this.daylight = sun ? clamp(5 * way.y, 0, 1) : 0;
    const { origin } = this.looks[0].body;
    values.clock[0] = origin.x;
    values.clock[1] = origin.z;
    values.clock[2] = this.drawnAt % CLOCK_PERIOD;
  }

  private gatherLooks(): void {
    const { looks, foaming } = this;
    let caustics = false;
    let colorLoss = false;
    let count = 0;
    for (let i = 0; i < looks.length; i++) {
      caustics ||= looks[i].caustics > 0;
      colorLoss ||= looks[i].colorLoss > 0;
      if (looks[i].foam > 0) foaming[count++] = looks[i].body;
    }
    foaming.length = count;
    this.patch.set(caustics, colorLoss);
  }

  private followCameras(): void {
    const { app, eyes, level } = this;
    const cameras = app.systems.camera?.cameras ?? [];
    const viewer = this.ambience?.viewer;
    let hidesSky = false;
    let shafts = 0;
    let motes = 0;
    eyes.forEach(this.forgetIfGone);
    for (let i = 0; i < cameras.length; i++) {
      const camera = cameras[i];
      // With no camera on the screen, as in a game that draws all into a texture, each stands for itself.
      if ((camera.renderTarget && viewer) || !camera.layers.includes(LAYERID_WORLD)) continue;
      let eye = eyes.get(camera);
      if (!eye) eyes.set(camera, (eye = new Eye()));
      eye.update(this, camera.entity.getPosition());
      if (camera.entity === viewer) this.mainEye = eye;
      hidesSky ||= eye.view[2] > 0;
      if (eye.shafts.strength > 0) shafts = eye.shafts.count;
      if (eye.motes[3] > 0) motes = Math.round(MOTES * level);
    }
    const { spray } = this.wakes;

    (this.backdrop ??= new Veil(app, backdropShader, Order.BACKDROP, WHOLE_SCREEN)).show(hidesSky);
    if (shafts > 0) this.shafts ??= new Sprites(app, shaftShader, scatter(SHAFTS));
    if (motes > 0) this.motes ??= new Sprites(app, moteShader, scatter(MOTES));
    if (spray.count > 0) this.spray ??= new Sprites(app, sprayShader, spray.data);
    this.shafts?.draw(shafts);
    this.motes?.draw(motes);
    this.spray?.draw(spray.count);
    if (spray.changed) this.spray?.upload();
    spray.changed = false;
  }

  private readonly forgetIfGone = (eye: Eye, camera: CameraComponent): void => {
    if (this.app.systems.camera?.cameras.includes(camera)) return;
    this.eyes.delete(camera);
    if (eye === this.mainEye) this.mainEye = new Eye();
    eye.destroy();
  };

  /** Runs as each camera starts to draw, when the sun has the tint of the place. */
  private bind(camera: CameraComponent): void {
    const { values, painted, device } = this;
    const { scope } = device;
    const eye = this.eyes.get(camera) ?? this.mainEye;
    const light = this.ambience?.sun?.light;
    if (!painted.equals(light?.color ?? Color.BLACK))
      linear.linear(painted.copy(light?.color ?? Color.BLACK));
    const brightness = !light ? 0 : this.app.scene.physicalUnits ? 1 : light.intensity;
    values.sunlight[0] = linear.r * brightness;
    values.sunlight[1] = linear.g * brightness;
    values.sunlight[2] = linear.b * brightness;
    values.clock[3] = eye.litWaters;
    values.spray[0] = this.wakes.spray.time;
    values.spray[1] = this.wakes.ripples.count;
    values.spray[2] = eye.position.x;
    values.spray[3] = eye.position.z;
    scope.resolve('sea_sun').setValue(values.sun);
    scope.resolve('sea_beam').setValue(values.beam);
    scope.resolve('sea_sunlight').setValue(values.sunlight);
    scope.resolve('sea_clock').setValue(values.clock);
    scope.resolve('sea_spray').setValue(values.spray);
    scope.resolve('sea_ripples[0]').setValue(this.wakes.ripples.values);
    scope.resolve('sea_eye').setValue(eye.view);
    scope.resolve('sea_waters[0]').setValue(eye.waters);
    scope.resolve('sea_shafts[0]').setValue(eye.shafts.values);
    scope.resolve('sea_motes[0]').setValue(eye.motes);
    const blank = (this.blank ??= createShoreMap(device, 1, new Uint8Array(1)));
    scope.resolve('sea_shore').setValue(eye.shoreMap ?? blank);
    this.reflection.bind(camera, blank);
  }
}

export const seaViewFor = whileUsed((app) => new SeaView(app));
