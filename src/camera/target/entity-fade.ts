import {
  BLEND_NONE,
  DITHER_BAYER8,
  StandardMaterial,
  type AppBase,
  type CameraComponent,
  type Entity,
  type EventHandle,
  type Material,
  type MeshInstance,
  type ModelComponent,
  type RenderComponent,
} from 'playcanvas';
import { aroundCloning, drawWithOpacity } from '../../core/engine-internals.ts';
import { perApp } from '../../core/per-app.ts';

/** A material that cannot be dithered is switched off below this opacity instead. */
const HIDE_BELOW = 0.5;

interface Faded {
  readonly instance: MeshInstance;
  readonly original: Material | null;
  readonly copy: StandardMaterial | null;
  hidden: boolean;
}

const fades = new WeakMap<Entity, Fade>();

/** The fades under way. A clone is made of the originals, so they step aside for it. */
const activeFadesOf = perApp(({ systems }) => {
  const active = new Set<Fade>();
  for (const system of [systems.render, systems.model]) {
    aroundCloning(system, () => {
      for (const fade of active) fade.wear(false);
      return () => active.forEach((fade) => fade.wear(true));
    });
  }
  return active;
});

/** How opaque one camera draws its target. */
export class TargetFade {
  opacity = 1;
  private fade: Fade | null = null;

  constructor(
    private readonly app: AppBase,
    readonly viewer: Entity,
  ) {}

  apply(entity: Entity | null, { opacity }: { readonly opacity: number }): void {
    if (entity !== this.fade?.entity) this.release();
    if (!entity || opacity === this.opacity) return;
    this.opacity = opacity;
    if (!this.fade) {
      fades.set(entity, (this.fade = fades.get(entity) ?? new Fade(this.app, entity)));
      this.fade.cameras.push(this);
    }
    this.fade.update();
  }

  release(): void {
    this.fade?.leave(this);
    this.fade = null;
    this.opacity = 1;
  }
}

/** Fades an entity's meshes through copies of their materials, which others may share, and puts all back. */
class Fade {
  readonly cameras: TargetFade[] = [];
  private faded: Faded[] = [];
  /** The least of any camera's. The meshes have it whenever no other camera is drawing. */
  private opacity = 1;
  private handles: EventHandle[] = [];
  /** Kept between fades, so that the next one finds its shader ready. */
  private readonly copies = new Map<StandardMaterial, StandardMaterial>();

  constructor(
    private readonly app: AppBase,
    readonly entity: Entity,
  ) {}

  update(): void {
    let opacity = 1;
    for (let i = 0; i < this.cameras.length; i++) opacity = Math.min(opacity, this.cameras[i].opacity);
    if (opacity === 1) return this.restore();
    if (this.opacity === 1) this.begin();
    this.opacity = opacity;
    for (let i = 0; i < this.faded.length; i++) {
      const { original, copy } = this.faded[i];
      if (copy) copy.opacity = (original as StandardMaterial).opacity * opacity;
      copy?.update();
    }
    this.showTo(null);
  }

  leave(camera: TargetFade): void {
    this.cameras.splice(this.cameras.indexOf(camera), 1);
    this.update();
    if (this.cameras.length > 0) return;
    for (const copy of this.copies.values()) copy.destroy();
    this.copies.clear();
  }

  /** Puts the copies on, or the originals. A mesh that the game has given another material keeps it. */
  wear(copies: boolean): void {
    for (const { instance, original, copy, hidden } of this.faded) {
      if (copy && instance.material === (copies ? original : copy))
        instance.material = copies ? copy : original;
      if (hidden) instance.visible = !copies;
    }
  }

  private begin(): void {
    const { entity, app } = this;
    const components = [...entity.findComponents('render'), ...entity.findComponents('model')];
    const instances = (components as (RenderComponent | ModelComponent)[]).flatMap(
      (it) => it.meshInstances ?? [],
    );
    this.faded = instances.map((instance) => {
      const original = instance.material;
      const copy = original instanceof StandardMaterial ? this.copyOf(original) : null;
      return { instance, original, copy, hidden: false };
    });
    this.wear(true);
    activeFadesOf(app).add(this);
    const [show, rest] = [(camera: CameraComponent | null) => this.showTo(camera), () => this.showTo(null)];
    this.handles = ['cull', 'render'].flatMap((it) => [
      app.scene.on(`pre${it}`, show),
      app.scene.on(`post${it}`, rest),
    ]);
  }

  private copyOf(original: StandardMaterial): StandardMaterial {
    const copy = this.copies.get(original) ?? new StandardMaterial();
    this.copies.set(original, copy.copy(original));
    // Dithering needs no sorting, and keeps the shadow.
    if (original.blendType === BLEND_NONE) copy.opacityDither = DITHER_BAYER8;
    return copy;
  }

  /** Gives the meshes the opacity that a camera should see. Changing their materials for it would drop their shaders. */
  private showTo(camera: CameraComponent | null): void {
    let opacity = camera ? 1 : this.opacity;
    for (let i = 0; i < this.cameras.length; i++)
      if (this.cameras[i].viewer === camera?.entity) opacity = this.cameras[i].opacity;
    for (let i = 0; i < this.faded.length; i++) {
      const faded = this.faded[i];
      const { instance, original, copy } = faded;
      if (copy) drawWithOpacity(copy, (original as StandardMaterial).opacity * opacity);
      else if (opacity < HIDE_BELOW !== faded.hidden && (faded.hidden || instance.visible)) {
        faded.hidden = !faded.hidden;
        instance.visible = !faded.hidden;
      }
    }
  }

  private restore(): void {
    this.wear(false);
    for (const handle of this.handles.splice(0)) handle.off();
    activeFadesOf(this.app).delete(this);
    this.faded = [];
    this.opacity = 1;
  }
}
