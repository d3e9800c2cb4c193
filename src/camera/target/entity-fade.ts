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
  type RenderComponent,
} from 'playcanvas';
import { aroundCloning } from '../../core/engine-internals.ts';
import type { Lease } from '../../core/lease.ts';
import { perApp } from '../../core/per-app.ts';

/** A material that cannot be dithered is switched off below this opacity instead, which no wall brings a target to. */
const HIDE_BELOW = 0.25;

/** A camera's entity, for as long as it fades things. */
export interface Viewer extends Lease {
  readonly entity: Entity;
}

/** One mesh, and all that fade it. */
interface Part {
  readonly instance: MeshInstance;
  readonly layers: readonly number[];
  readonly original: Material | null;
  readonly fades: MeshFade[];
  /** What it was last given. If it has another material, the game gave it that. */
  worn: Material | null;
  hidden: boolean;
}

/** The render and model components on and below an entity. */
export const drawnIn = (entity: Entity): RenderComponent[] =>
  [...entity.findComponents('render'), ...entity.findComponents('model')] as RenderComponent[];

/** How opaque one camera draws some meshes. It fades copies of the materials, since others may share them. */
export class MeshFade {
  opacity = 1;
  /** Kept between fades, so that the next one finds its shader ready. */
  readonly copies = new Map<Material | null, StandardMaterial>();
  private entity: Entity | null = null;
  /** Of this fade, or else of the last. */
  private parts: readonly Part[] = [];
  private readonly wardrobe: Wardrobe;

  constructor(readonly host: Viewer) {
    this.wardrobe = wardrobeOf(host.app);
  }

  /** Fades what is drawn on and below an entity. */
  apply(entity: Entity | null, { opacity }: { readonly opacity: number }): void {
    if (entity !== this.entity || opacity === 1) this.leave();
    if (!this.entity) this.takeBackCopies();
    if (!entity || opacity === this.opacity) return;
    this.opacity = opacity;
    if (!this.entity) this.join(entity);
    for (let i = 0; i < this.parts.length; i++) {
      const { original } = this.parts[i];
      const copy = this.copies.get(original);
      if (copy) this.tint(copy, original as StandardMaterial);
    }
    this.wardrobe.dress();
  }

  release(): void {
    this.leave();
    this.takeBackCopies();
    if (this.copies.size === 0) return;
    for (const copy of this.copies.values()) copy.destroy();
    this.copies.clear();
  }

  protected meshesOf(drawn: RenderComponent): readonly MeshInstance[] {
    return drawn.meshInstances ?? [];
  }

  protected tint(copy: StandardMaterial, original: StandardMaterial): void {
    // Dithering needs no sorting, and keeps the shadow.
    if (original.blendType === BLEND_NONE) copy.opacityDither = DITHER_BAYER8;
    copy.opacity = original.opacity * this.opacity;
    copy.alphaTest = original.alphaTest * this.opacity;
    copy.update();
  }

  /** A game that saved a material during a fade, as for a hit flash, puts the copy back on afterwards. */
  private takeBackCopies(): void {
    for (let i = 0; i < this.parts.length; i++) {
      const { instance, original } = this.parts[i];
      if (instance.material === this.copies.get(original)) instance.material = original;
    }
  }

  private join(entity: Entity): void {
    this.entity = entity;
    this.parts = drawnIn(entity).flatMap((drawn) =>
      this.meshesOf(drawn).map((instance) => {
        const { batchGroupId } = drawn;
        // It stays out of its batch, since each change builds the whole group again.
        if (batchGroupId >= 0) this.host.onEnd(() => (drawn.batchGroupId = batchGroupId));
        drawn.batchGroupId = -1;
        return this.wardrobe.partOf(instance, drawn.layers);
      }),
    );
    for (const { original, fades } of this.parts) {
      fades.push(this);
      if (original instanceof StandardMaterial)
        this.copies.set(original, (this.copies.get(original) ?? new StandardMaterial()).copy(original));
    }
  }

  private leave(): void {
    if (!this.entity) return;
    for (const { fades } of this.parts) fades.splice(fades.indexOf(this), 1);
    this.wardrobe.tidy();
    this.entity = null;
    this.opacity = 1;
  }
}

const wardrobeOf = perApp((app) => new Wardrobe(app));

/** Dresses the faded meshes for each camera as it draws. On WebGPU a material cannot change within a frame. */
class Wardrobe {
  private parts: Part[] = [];
  private handles: EventHandle[] = [];

  constructor(private readonly app: AppBase) {
    // A clone is made of the entity's own materials, so those go back on for it.
    for (const system of [app.systems.render, app.systems.model]) {
      aroundCloning(system, () => {
        this.dress(null);
        return () => this.dress();
      });
    }
  }

  partOf(instance: MeshInstance, layers: readonly number[]): Part {
    const { parts, app } = this;
    const { material } = instance;
    if (parts.length === 0) {
      this.handles = [
        app.scene.on('precull', (camera: CameraComponent | null) => this.dress(camera, true)),
        app.scene.on('postcull', () => this.dress()),
        app.scene.on('prerender', (camera: CameraComponent) => this.dress(camera)),
        app.scene.on('postrender', () => this.dress()),
      ];
    }
    let part = parts.find((it) => it.instance === instance);
    if (!part)
      parts.push((part = { instance, layers, original: material, fades: [], worn: material, hidden: false }));
    return part;
  }

  /** Lets go of the meshes that nothing fades. */
  tidy(): void {
    this.dress();
    this.parts = this.parts.filter((it) => it.fades.length > 0);
    if (this.parts.length === 0) for (const handle of this.handles.splice(0)) handle.off();
  }

  /** Between cameras each wears its strongest fade, so that a game with one camera changes no material in a frame. */
  dress(camera?: CameraComponent | null, culling?: boolean): void {
    for (let i = 0; i < this.parts.length; i++) {
      const part = this.parts[i];
      const { instance, original, fades, layers } = part;
      let seen = !camera;
      for (let j = 0; j < layers.length; j++) seen ||= !!camera?.layers.includes(layers[j]);
      let fade: MeshFade | null = null;
      for (let j = 0; j < fades.length; j++) {
        const counts = camera === undefined || fades[j].host.entity === camera?.entity;
        if (counts && (!fade || fades[j].opacity < fade.opacity)) fade = fades[j];
      }
      const copy = fade?.copies.get(original);
      const material = copy ?? original;
      if (seen && !culling && part.worn !== material && instance.material === part.worn)
        instance.material = part.worn = material;
      const hidden = fade !== null && fade.opacity < HIDE_BELOW && !copy;
      if (hidden !== part.hidden && (part.hidden || instance.visible))
        instance.visible = !(part.hidden = hidden);
    }
  }
}
