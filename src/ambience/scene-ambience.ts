import type { AppBase, Entity, LightComponent } from 'playcanvas';
import { cameraRecordsOf } from '../core/records/cameras.ts';
import { isDestroyed } from '../core/entities.ts';
import { enlist, type Lease } from '../core/lease.ts';
import { perApp } from '../core/per-app.ts';
import { schedulerOf } from '../core/scheduler.ts';
import { whileUsed } from '../core/while-used.ts';
import type { AmbienceBlender, AmbienceLayer } from '../core/records/ambience.ts';
import { isSun, SceneLook } from './scene-look.ts';
import { LayerMix } from './layer-mix.ts';
import { aroundDrawing, entitiesOf, hasDrawn, watchComponents } from '../core/engine-internals.ts';

const lastViewOf = perApp(() => ({ viewer: null as Entity | null }));

const hasShownBefore = ({ framesShown }: { framesShown: number }): boolean => framesShown > 1;

const canAim = ({ aim }: AmbienceLayer): boolean => aim !== null;

function aimAt(layers: readonly AmbienceLayer[], camera: Entity): void {
  for (let i = 0; i < layers.length; i++) layers[i].aim?.(camera.getPosition());
}

/** Blends an app's layers, and shows the mix in each picture. The scene's own fog, light and exposure stay the game's. */
export class Ambience implements AmbienceBlender {
  readonly layers: AmbienceLayer[] = [];
  readonly lights: LightComponent[] = [];
  private readonly last: { readonly viewer: Entity | null };
  private readonly endings: (() => void)[];

  constructor(private readonly app: AppBase) {
    const { layers, lights } = this;
    const [mix, look] = [new LayerMix(), new SceneLook()];
    const add = ({ light }: Entity): void => void (light && lights.push(light));
    entitiesOf(app.systems.light).forEach(add);
    const last = (this.last = lastViewOf(app));
    this.endings = [
      watchComponents(app.systems.light, add, (_, light: LightComponent) => {
        if (lights.includes(light)) lights.splice(lights.indexOf(light), 1);
      }),
      schedulerOf(app).add('ambience', app.root, () => (last.viewer = this.viewer)),
      aroundDrawing(
        app,
        () => {
          this.fogOtherCameras(mix, look);
          mix.resolve(layers);
          look.apply(app.scene, lights, mix);
        },
        () => look.restore(app.scene),
      ),
    ];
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
    const camera = this.viewer?.camera;
    return !camera || !hasDrawn(camera);
  }

  /** The first directional light that is on. */
  get sun(): Entity | null {
    const { lights } = this;
    for (let i = 0; i < lights.length; i++) if (isSun(lights[i])) return lights[i].entity;
    return null;
  }

  add(lease: Pick<Lease, 'onEnd'>, layer: AmbienceLayer): void {
    lease.onEnd(enlist(this.layers, layer));
  }

  /** In a split screen, one camera may be under water and one above it. */
  private fogOtherCameras(mix: LayerMix, look: SceneLook): void {
    const { layers, viewer, app } = this;
    const cameras = app.systems.camera?.cameras;
    if (!viewer || !cameras || cameras.length < 2 || !layers.some(canAim)) return;
    for (let i = 0; i < cameras.length; i++) {
      const { entity, renderTarget, fog } = cameras[i];
      if (entity === viewer || renderTarget || fog) continue;
      aimAt(layers, entity);
      mix.resolve(layers);
      look.applyFog(app.scene, cameras[i], mix);
    }
    aimAt(layers, viewer);
  }

  stop(): void {
    for (const ending of this.endings) ending();
  }
}

export const ambienceFor = whileUsed((app) => new Ambience(app));
