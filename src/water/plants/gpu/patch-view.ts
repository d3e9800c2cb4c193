import { Asset, Color, LAYERID_WORLD, type EventHandle } from 'playcanvas';
import { isContextLost } from '../../../core/engine-internals.ts';
import type { Host } from '../../../core/host.ts';
import type { PlantPatchSettings } from '../attributes.ts';
import type { Bed } from '../bed.ts';
import type { EntitySite } from '../entity-site.ts';
import { KINDS, type KindName } from '../kinds.ts';
import type { Stirring } from '../stirring.ts';
import { builtInPart, modelParts, type Part } from './parts.ts';
import { PlantBatch } from './plant-batch.ts';
import { MOST_COLORS } from './plant-shader.ts';

const linear = new Color();

/** Chooses what a patch's plants are drawn as, and draws them. */
export class PatchView {
  private batch: PlantBatch | null = null;
  private readonly colors = new Float32Array(8 * MOST_COLORS);
  /** What the batch was made from. */
  private kind: KindName | null = null;
  private model: Asset | null = null;
  private watching: EventHandle[] = [];
  private readonly failed = new WeakSet<Asset>();

  constructor(
    private readonly host: Host<PlantPatchSettings>,
    private readonly site: EntitySite,
    private readonly bed: Bed,
    private readonly stirring: Stirring,
  ) {
    host.onEnd(() => this.destroy());
  }

  /** A buffer that is written while the context is lost never works again. */
  get usable(): boolean {
    return !isContextLost(this.host.app.graphicsDevice);
  }

  /** @param hasGrown the bed has written plants since the last call */
  draw(count: number, hasGrown: boolean): void {
    const { settings } = this.host.attributes;
    const { site } = this;
    const isNew = settings.kind !== this.kind || settings.model !== this.model;
    if (isNew) this.build(settings);
    const { batch } = this;
    if (!batch) return;
    if (isNew || hasGrown) batch.upload(this.bed, settings.height);
    if (isNew || site.moved) batch.place(site.position, site.rotation);
    // Code may edit a colour in place, so they are read in each frame.
    if (settings.kind !== 'coral') {
      this.paint(0, settings.footColor);
      this.paint(1, settings.tipColor);
    }
    batch.show(count, this.host.app.scene.layers.getLayerById(LAYERID_WORLD), settings.castShadows);
  }

  private paint(index: number, color: Color): void {
    linear.linear(color);
    this.colors[4 * index] = linear.r;
    this.colors[4 * index + 1] = linear.g;
    this.colors[4 * index + 2] = linear.b;
  }

  private destroy(): void {
    for (const event of this.watching.splice(0)) event.off();
    this.batch?.destroy();
    this.batch = null;
  }

  /** Draws nothing while a model loads, and the built-in plant if the model cannot be used. */
  private build({ kind, model }: PlantPatchSettings): void {
    const { app, entity } = this.host;
    const { stirring, colors } = this;
    this.destroy();
    this.kind = kind;
    this.model = model;
    if (model instanceof Asset) {
      this.watch(model);
      if (!model.loaded && !this.failed.has(model)) return;
    }
    const parts = model ? this.readModel(model) : [];
    if (parts.length === 0) parts.push(builtInPart(app.graphicsDevice, kind));
    const { dissolve } = KINDS[kind];
    KINDS[kind].colors.flat().forEach((color, index) => this.paint(index, color));
    this.batch = new PlantBatch(app.graphicsDevice, parts, { name: entity.name, dissolve, stirring, colors });
  }

  private readModel(model: unknown): Part[] {
    const loaded = model instanceof Asset && model.resource;
    const parts = loaded ? modelParts(this.host.app, model) : [];
    if (parts.length === 0)
      this.host.report(
        'model',
        `${loaded ? 'holds no loaded mesh that has a standard material and rises above its origin' : 'is missing or did not load'}, so it is not used`,
        'Pick a container, template or render asset, and preload what it uses',
      );
    return parts;
  }

  /** Starts an asset loading, and builds again whenever it comes or goes. */
  private watch(asset: Asset): void {
    const rebuild = (): void => void (this.kind = null);
    const fail = (): void => {
      this.failed.add(asset);
      rebuild();
    };
    this.watching = [asset.on('load', rebuild), asset.on('error', fail), asset.on('unload', fail)];
    if (!asset.loaded && !this.failed.has(asset)) this.host.app.assets.load(asset);
  }
}
