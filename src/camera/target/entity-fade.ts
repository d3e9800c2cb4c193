import {
  BLEND_NONE,
  DITHER_BAYER8,
  StandardMaterial,
  type Entity,
  type Material,
  type MeshInstance,
  type ModelComponent,
  type RenderComponent,
} from 'playcanvas';

/** A material that cannot be dithered is switched off below this opacity instead. */
const HIDE_BELOW = 0.5;

interface Faded {
  readonly instance: MeshInstance;
  readonly original: Material | null;
  readonly copy: StandardMaterial | null;
  hidden: boolean;
}

const fades = new WeakMap<Entity, Fade>();

/** One camera's say in how opaque its target is. With several cameras on one target, the nearest decides. */
export class TargetFade {
  opacity = 1;
  private fade: Fade | null = null;

  apply(entity: Entity | null, { opacity }: { readonly opacity: number }): void {
    if (entity !== this.fade?.entity) this.release();
    if (!entity || opacity === this.opacity) return;
    this.opacity = opacity;
    if (!this.fade) {
      fades.set(entity, (this.fade = fades.get(entity) ?? new Fade(entity)));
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
  private opacity = 1;
  /** Kept between fades, so that the next one finds its shader ready. */
  private readonly copies = new Map<StandardMaterial, StandardMaterial>();

  constructor(readonly entity: Entity) {}

  update(): void {
    let opacity = 1;
    for (let i = 0; i < this.cameras.length; i++) opacity = Math.min(opacity, this.cameras[i].opacity);
    if (opacity === 1) return this.restore();
    if (this.opacity === 1) this.begin(this.entity);
    this.opacity = opacity;
    for (let i = 0; i < this.faded.length; i++) this.show(this.faded[i]);
  }

  leave(camera: TargetFade): void {
    this.cameras.splice(this.cameras.indexOf(camera), 1);
    this.update();
    if (this.cameras.length > 0) return;
    for (const copy of this.copies.values()) copy.destroy();
    this.copies.clear();
  }

  private begin(entity: Entity): void {
    const components = [...entity.findComponents('render'), ...entity.findComponents('model')];
    const instances = (components as (RenderComponent | ModelComponent)[]).flatMap(
      (it) => it.meshInstances ?? [],
    );
    this.faded = instances.map((instance) => {
      const original = instance.material;
      const copy = original instanceof StandardMaterial ? this.copyOf(original) : null;
      if (copy) instance.material = copy;
      return { instance, original, copy, hidden: false };
    });
  }

  private copyOf(original: StandardMaterial): StandardMaterial {
    const copy = this.copies.get(original) ?? new StandardMaterial();
    this.copies.set(original, copy.copy(original));
    // Dithering needs no sorting, and keeps the shadow.
    if (original.blendType === BLEND_NONE) copy.opacityDither = DITHER_BAYER8;
    return copy;
  }

  private show(faded: Faded): void {
    const { instance, original, copy } = faded;
    if (copy) {
      copy.opacity = (original as StandardMaterial).opacity * this.opacity;
      copy.update();
    } else if (this.opacity < HIDE_BELOW !== faded.hidden && (faded.hidden || instance.visible)) {
      faded.hidden = !faded.hidden;
      instance.visible = !faded.hidden;
    }
  }

  private restore(): void {
    for (const { instance, original, copy, hidden } of this.faded) {
      // The game may have given it another material meanwhile.
      if (copy && instance.material === copy) instance.material = original;
      if (hidden) instance.visible = true;
    }
    this.faded = [];
    this.opacity = 1;
  }
}
