import { Color, Plane, Vec3, type AppBase, type Entity, type LightComponent } from 'playcanvas';
import { cameraRecordsOf } from '../core/records/cameras.ts';
import { isDestroyed } from '../core/entities.ts';
import { enlist, type Lease } from '../core/lease.ts';
import { perApp } from '../core/per-app.ts';
import { schedulerOf } from '../core/scheduler.ts';
import { whileUsed } from '../core/while-used.ts';
import type { AmbienceBlender, AmbienceLayer } from '../core/records/ambience.ts';
import { SceneFog } from './scene-fog.ts';
import { LayerMix } from './layer-mix.ts';
import { entitiesOf, watchComponents } from '../core/engine-internals.ts';

const tinted = new Color();
const plane = new Plane();
const lastViewOf = perApp(() => ({ viewer: null as Entity | null }));

const hasShownBefore = ({ framesShown }: { framesShown: number }): boolean => framesShown > 1;

const isSun = (light: LightComponent): boolean =>
  light.type === 'directional' && light.enabled && light.entity.enabled;

/** One of the scene's colours, borrowed. What the game sets meanwhile is taken for its own. */
class BorrowedColor {
  private readonly own = new Color();
  private readonly written = new Color(NaN, NaN, NaN);
  /** It does not show its own colour. */
  altered = false;

  /** A clone starts with the colour that its original shows, which is not its own. */
  inherit(original: BorrowedColor, current: Readonly<Color>): void {
    if (!original.altered || !original.written.equals(current)) return;
    this.own.copy(original.own);
    this.written.copy(current);
    this.altered = true;
  }

  /** Returns the colour to show, or null if `current` is right. With no tint, that is its own, exactly. */
  blend(current: Readonly<Color>, tint: Readonly<Vec3>): Color | null {
    const { own, written } = this;
    // The game may have set one channel, and left the others tinted.
    if (current.r !== written.r) own.r = current.r;
    if (current.g !== written.g) own.g = current.g;
    if (current.b !== written.b) own.b = current.b;
    own.a = current.a;
    tinted.r = own.r * tint.x;
    tinted.g = own.g * tint.y;
    tinted.b = own.b * tint.z;
    tinted.a = own.a;
    this.altered = !tinted.equals(own);
    return written.copy(tinted).equals(current) ? null : tinted;
  }
}

/** The one owner of an app's fog, light and exposure. It blends layers, and leaves the scene as it found it. */
export class Ambience implements AmbienceBlender {
  private readonly layers: AmbienceLayer[] = [];
  private readonly mix = new LayerMix();
  private readonly fog = new SceneFog();
  private readonly ambient = new BorrowedColor();
  private readonly lights: { readonly light: LightComponent; readonly color: BorrowedColor }[] = [];
  private ownExposure = 1;
  private writtenExposure = NaN;
  private lightBorrowed = false;
  private readonly stopWatching: () => void;
  private readonly last: { readonly viewer: Entity | null };
  private readonly stopBlending: () => void;

  constructor(private readonly app: AppBase) {
    const { lights } = this;
    const system = app.systems.light;
    const add = ({ light }: Entity): void => {
      if (!light) return;
      const color = new BorrowedColor();
      if (light.type === 'directional') for (const other of lights) color.inherit(other.color, light.color);
      lights.push({ light, color });
    };
    entitiesOf(system).forEach(add);
    this.stopWatching = watchComponents(system, add, (_, light: LightComponent) => {
      const index = lights.findIndex((it) => it.light === light);
      if (index >= 0) lights.splice(index, 1);
    });
    const last = (this.last = lastViewOf(app));
    this.stopBlending = schedulerOf(app).add('ambience', app.root, () => {
      last.viewer = this.viewer;
      this.blend();
    });
  }

  /** The camera for which the scene's look is chosen: the first on the screen that no later one paints over. */
  get viewer(): Entity | null {
    const cameras = this.app.systems.camera?.cameras;
    let viewer: Entity | null = null;
    for (let i = 0; cameras && i < cameras.length; i++) {
      const { renderTarget, clearColorBuffer, rect, entity } = cameras[i];
      if (!renderTarget && (!viewer || (clearColorBuffer && rect.z >= 1 && rect.w >= 1))) viewer = entity;
    }
    return viewer;
  }

  /** This frame is a scene's first, so there is no picture to fade from. */
  get opening(): boolean {
    const { viewer: last } = this.last;
    if (last && !isDestroyed(last)) return false;
    if (cameraRecordsOf(this.app).some(hasShownBefore)) return false;
    // A camera's frustum is empty until it has drawn. Older engines cannot be asked.
    return !this.viewer?.camera?.frustum.getPlane?.(0, plane).normal.lengthSq();
  }

  /** The first directional light that is on. */
  get sun(): Entity | null {
    for (let i = 0; i < this.lights.length; i++) {
      const { light } = this.lights[i];
      if (isSun(light)) return light.entity;
    }
    return null;
  }

  add(lease: Pick<Lease, 'onEnd'>, layer: AmbienceLayer): void {
    lease.onEnd(enlist(this.layers, layer));
  }

  stop(): void {
    this.stopWatching();
    this.stopBlending();
    this.layers.length = 0;
    if (this.app.scene) this.blend();
  }

  private blend(): void {
    const { mix, lights } = this;
    const { scene } = this.app;
    mix.resolve(this.layers);
    this.fog.blend(scene.fog, mix);
    const changed = mix.exposure !== 1 || !mix.tint.equals(Vec3.ONE);
    if (!changed && !this.lightBorrowed) return;
    this.lightBorrowed = changed;

    if (scene.exposure !== this.writtenExposure) this.ownExposure = scene.exposure;
    this.writtenExposure = this.ownExposure * mix.exposure;
    if (scene.exposure !== this.writtenExposure) scene.exposure = this.writtenExposure;
    if (this.ambient.blend(scene.ambientLight, mix.tint)) scene.ambientLight.copy(tinted);
    for (let i = 0; i < lights.length; i++) {
      const { light, color } = lights[i];
      // One that is off may be a template's, which outlives the scene.
      const lit = isSun(light);
      if ((lit || color.altered) && color.blend(light.color, lit ? mix.tint : Vec3.ONE)) light.color = tinted;
    }
  }
}

export const ambienceFor = whileUsed((app) => new Ambience(app));
