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
import { perApp } from '../../core/per-app.ts';

/** A material that cannot be dithered is switched off below this opacity instead, which no wall brings it to. */
const HIDE_BELOW = 0.25;

interface Part {
  readonly instance: MeshInstance;
  readonly original: Material | null;
  /** What it was last given. If it has another material, the game gave it that. */
  worn: Material | null;
  hidden: boolean;
}

/** The entities that are faded now. A clone is made of their own materials, so those go back on for it. */
const fadedOf = perApp(({ systems }) => {
  const faded = new Map<Entity, FadedEntity>();
  for (const system of [systems.render, systems.model]) {
    aroundCloning(system, () => {
      faded.forEach((it) => it.wear(null));
      return () => faded.forEach((it) => it.rest());
    });
  }
  return faded;
});

/** How opaque one camera draws its target. It fades copies of the materials, since others may share them. */
export class TargetFade {
  opacity = 1;
  private faded: FadedEntity | null = null;
  private lastParts: readonly Part[] = [];
  /** Kept between fades, so that the next one finds its shader ready. */
  private readonly copies = new Map<Material | null, StandardMaterial>();

  constructor(
    private readonly app: AppBase,
    readonly viewer: Entity,
  ) {}

  apply(entity: Entity | null, { opacity }: { readonly opacity: number }): void {
    if (this.faded && (entity !== this.faded.entity || opacity === 1)) this.leave();
    if (!this.faded) this.takeBackCopies();
    if (!entity || opacity === this.opacity) return;
    this.opacity = opacity;
    const { parts } = (this.faded ??= this.join(entity));
    for (let i = 0; i < parts.length; i++) {
      const { original } = parts[i];
      const copy = this.copies.get(original);
      if (copy) copy.opacity = (original as StandardMaterial).opacity * opacity;
      copy?.update();
    }
    this.faded.rest();
  }

  materialFor(original: Material | null): Material | null {
    return this.copies.get(original) ?? original;
  }

  release(): void {
    this.leave();
    this.takeBackCopies();
    if (this.copies.size === 0) return;
    for (const copy of this.copies.values()) copy.destroy();
    this.copies.clear();
  }

  /** A game that saved a material during a fade, as for a hit flash, puts the copy back on afterwards. */
  private takeBackCopies(): void {
    for (let i = 0; i < this.lastParts.length; i++) {
      const { instance, original } = this.lastParts[i];
      if (instance.material === this.copies.get(original)) instance.material = original;
    }
  }

  private join(entity: Entity): FadedEntity {
    const faded = fadedOf(this.app).get(entity) ?? new FadedEntity(this.app, entity);
    faded.fades.push(this);
    for (const { original } of faded.parts) {
      if (!(original instanceof StandardMaterial)) continue;
      const copy = this.copies.get(original) ?? new StandardMaterial();
      this.copies.set(original, copy.copy(original));
      // Dithering needs no sorting, and keeps the shadow.
      if (original.blendType === BLEND_NONE) copy.opacityDither = DITHER_BAYER8;
    }
    return faded;
  }

  private leave(): void {
    this.lastParts = this.faded?.parts ?? this.lastParts;
    this.faded?.remove(this);
    this.faded = null;
    this.opacity = 1;
  }
}

/** Dresses an entity's meshes for each camera as it draws. On WebGPU a material cannot change within a frame. */
class FadedEntity {
  readonly fades: TargetFade[] = [];
  readonly parts: Part[];
  private readonly layers: number[];
  private readonly handles: EventHandle[];

  constructor(
    private readonly app: AppBase,
    readonly entity: Entity,
  ) {
    const components = [
      ...entity.findComponents('render'),
      ...entity.findComponents('model'),
    ] as RenderComponent[];
    this.layers = components.flatMap((it) => it.layers);
    this.parts = components
      .flatMap((it) => it.meshInstances ?? [])
      .map((instance) => ({ instance, original: instance.material, worn: instance.material, hidden: false }));
    this.handles = [
      app.scene.on('precull', (camera: CameraComponent | null) => this.hide(this.fadeOf(camera))),
      app.scene.on('postcull', () => this.hide(this.strongest())),
      app.scene.on(
        'prerender',
        (camera: CameraComponent) => this.isSeenBy(camera) && this.wear(this.fadeOf(camera)),
      ),
      app.scene.on('postrender', () => this.rest()),
    ];
    fadedOf(app).set(entity, this);
  }

  remove(fade: TargetFade): void {
    this.fades.splice(this.fades.indexOf(fade), 1);
    this.rest();
    if (this.fades.length > 0) return;
    for (const handle of this.handles) handle.off();
    fadedOf(this.app).delete(this.entity);
  }

  /** Between cameras it wears the strongest fade, so that a game with one camera changes no material in a frame. */
  rest(): void {
    this.wear(this.strongest());
  }

  wear(fade: TargetFade | null): void {
    for (let i = 0; i < this.parts.length; i++) {
      const part = this.parts[i];
      const material = fade ? fade.materialFor(part.original) : part.original;
      if (part.worn !== material && part.instance.material === part.worn)
        part.instance.material = part.worn = material;
    }
    this.hide(fade);
  }

  private hide(fade: TargetFade | null): void {
    for (let i = 0; i < this.parts.length; i++) {
      const part = this.parts[i];
      const hidden =
        fade !== null && fade.opacity < HIDE_BELOW && !(part.original instanceof StandardMaterial);
      if (hidden !== part.hidden && (part.hidden || part.instance.visible))
        part.instance.visible = !(part.hidden = hidden);
    }
  }

  private strongest(): TargetFade | null {
    let strongest = this.fades[0] ?? null;
    for (let i = 1; i < this.fades.length; i++)
      if (this.fades[i].opacity < strongest.opacity) strongest = this.fades[i];
    return strongest;
  }

  private fadeOf(camera: CameraComponent | null): TargetFade | null {
    for (let i = 0; i < this.fades.length; i++)
      if (this.fades[i].viewer === camera?.entity) return this.fades[i];
    return null;
  }

  private isSeenBy({ layers }: CameraComponent): boolean {
    for (let i = 0; i < layers.length; i++) if (this.layers.includes(layers[i])) return true;
    return false;
  }
}
