import { LAYERID_WORLD, type AppBase, type CameraComponent, type EventHandle } from 'playcanvas';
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
import { qualityFor, type Quality } from './quality.ts';
import { Daylight } from './daylight.ts';
import { Eye, type Sea } from './eye.ts';
import { LitPatch } from './lit-patch.ts';
import { Reflection } from './reflection.ts';
import { SeaUniforms } from './sea-uniforms.ts';
import { SeeThrough } from './see-through.ts';
import { backdropShader, moteShader, shaftShader, sprayShader } from './sprite-shaders.ts';
import { Order, Sprites, Veil } from './veil.ts';

const MOTES = 2600;
const WHOLE_SCREEN = { corners: [-1, -1, 3, -1, -1, 3], indices: [0, 1, 2] };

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
  readonly daylight: Daylight;
  solids: CollisionWorld | null = null;
  ambience: AmbienceBlender | null = null;
  level = 1;
  dt = 0;

  private readonly lease: Lease;
  private readonly quality: Quality;
  private readonly patch: LitPatch;
  private readonly eyes = new Map<CameraComponent, Eye>();
  /** For a camera that draws into a texture, as a mirror's does. */
  private mainEye = new Eye();
  private backdrop?: Veil;
  private shafts?: Sprites;
  private motes?: Sprites;
  private spray?: Sprites;
  private readonly reflection: Reflection;
  private readonly uniforms: SeaUniforms;
  private readonly seeThrough: SeeThrough;
  private drawnAt = 0;
  private readonly listening: EventHandle;

  constructor(private readonly app: AppBase) {
    const lease = (this.lease = new Lease(app));
    const water = (this.water = waterOf(app));
    const wakes = (this.wakes = new Wakes(water, this.looks));
    this.quality = qualityFor(lease);
    this.patch = new LitPatch(app);
    this.reflection = new Reflection(app);
    this.daylight = new Daylight(app.scene);
    this.uniforms = new SeaUniforms(this, wakes, this.reflection);
    this.seeThrough = new SeeThrough(app.scene, this.looks);
    water.splash = (point, size) => wakes.splash(point, size);
    const characters = charactersOf(app);
    lease.onEnd(
      schedulerOf(app).add('afterCamera', app.root, (clock) => {
        if (this.ambience) this.daylight.update(this.ambience);
        wakes.quality = this.quality.level;
        wakes.update(characters, clock);
      }),
    );
    lease.onEnd(aroundDrawing(app, this.prepare, () => this.seeThrough.putBack()));
    this.listening = app.scene.on('prerender', this.startCamera, this);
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
      this.uniforms,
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
      this.gatherLooks();
      this.reflection.update(this.ambience?.viewer?.camera, this.looks, this.level);
      this.followCameras();
    } catch (error) {
      reportError(this.app.root, 'Drawing the sea', error);
    }
  };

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

  private startCamera(camera: CameraComponent): void {
    const eye = this.eyes.get(camera);
    this.uniforms.bind(camera, eye ?? this.mainEye);
    this.seeThrough.sortFor(camera, !!eye?.litWaters);
  }

  private readonly forgetIfGone = (eye: Eye, camera: CameraComponent): void => {
    if (this.app.systems.camera?.cameras.includes(camera)) return;
    this.eyes.delete(camera);
    if (eye === this.mainEye) this.mainEye = new Eye();
    eye.destroy();
  };
}

export const seaViewFor = whileUsed((app) => new SeaView(app));
