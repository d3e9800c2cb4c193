import { Asset, BoundingBox, LAYERID_WORLD, type Color } from 'playcanvas';
import { School } from '../layout.ts';
import type { SchoolSettings } from '../attributes.ts';
import type { Simulation } from '../simulation.ts';
import type { Host } from '../../core/host.ts';
import { CLIP_NAMES } from './clips.ts';
import { builtInFigure, modelFigure, type Detail, type Figure } from './figure.ts';
import { FishBatch } from './fish-batch.ts';
import { isContextLost } from '../../core/engine-internals.ts';

/** Body lengths that the hardest stroke adds to a figure's reach. */
const STROKE_REACH = 0.3;

/** Stores a colour, and returns 1 if it differs from the one that was there. */
function note(colors: Float64Array, at: number, { r, g, b }: Color): number {
  if (colors[at] === r && colors[at + 1] === g && colors[at + 2] === b) return 0;
  colors.set([r, g, b], at);
  return 1;
}

/** Chooses what a school is drawn as, near and far, and draws it. */
export class SchoolView {
  /** From the most detailed. */
  private batches: FishBatch[] = [];
  private readonly bounds = new BoundingBox();
  private readonly painted = new Float64Array(12);
  /** What the figures were made from. */
  private recipe: unknown[] = [];
  private version = -1;
  private endings: (() => void)[] = [];
  private readonly failed = new WeakSet<Asset>();

  constructor(
    private readonly host: Host<SchoolSettings>,
    private readonly simulation: Simulation,
  ) {}

  draw(): void {
    // A buffer that is written while the context is lost never works again.
    if (isContextLost(this.host.app.graphicsDevice)) return;
    const { simulation, bounds } = this;
    const { settings, version } = this.host.attributes;
    if (this.repaint(settings) || version !== this.version) this.takeEdits(settings);
    this.version = version;
    const { batches } = this;
    const { count, world } = simulation.boids;
    const layer = this.host.app.scene.layers.getLayerById(LAYERID_WORLD);
    if (count > 0 && batches.length > 0) this.updateBounds(batches[0].figure);
    for (let i = 0; i < batches.length; i++) {
      batches[i].join(layer, settings.look.castShadows);
      batches[i].place(world.frame.up, bounds);
    }
    simulation.draw(batches);
  }

  destroy(): void {
    for (const ending of this.endings.splice(0)) ending();
    for (const batch of this.batches.splice(0)) batch.destroy();
  }

  /** Compares the colours themselves, since code may edit one in place. */
  private repaint({ look }: SchoolSettings): boolean {
    const { painted } = this;
    const body = note(painted, 0, look.backColor) + note(painted, 3, look.bellyColor);
    if (body + note(painted, 6, look.finColor) + note(painted, 9, look.markColor) === 0) return false;
    this.recipe = [];
    return true;
  }

  private takeEdits(settings: SchoolSettings): void {
    const recipe = [settings.species, settings.model, ...Object.values(settings.modelOptions)];
    if (recipe.some((it, index) => it !== this.recipe[index])) {
      this.recipe = recipe;
      this.destroy();
      this.build(settings);
    }
    for (const batch of this.batches) batch.tune(settings);
  }

  /** Draws nothing while an asset loads, and the built-in fish if the model cannot be used. */
  private build(settings: SchoolSettings): void {
    const { app, entity } = this.host;
    const { model, modelOptions } = settings;
    const given = [model, modelOptions.farModel, ...CLIP_NAMES.map((name) => modelOptions[name])];
    const assets = given.filter((it) => it instanceof Asset);
    for (const asset of assets) this.watch(asset);
    if (assets.some((it) => !it.loaded && !this.failed.has(it))) return;

    const own = this.readModel('model', model, settings);
    if (own) this.warnOfClips(own);
    const details: Detail[] = this.simulation.onGpu ? ['near', 'far', 'speck'] : ['near', 'far'];
    const figures = own
      ? [own, this.readModel('modelOptions.farModel', modelOptions.farModel, settings)]
      : details.map((detail) => builtInFigure(app, settings, detail));
    this.batches = figures.flatMap((it) => (it ? new FishBatch(app.graphicsDevice, it, entity.name) : []));
    const duration = own?.clips[1]?.duration ?? 0;
    this.simulation.setClipRate(duration > 0 ? 1 / duration : 0);
  }

  private readModel(attribute: string, asset: unknown, settings: SchoolSettings): Figure | null {
    const { app, report } = this.host;
    if (!asset) return null;
    const loaded = asset instanceof Asset && asset.resource;
    const figure = loaded ? modelFigure(app, asset, settings) : null;
    if (figure) return figure;
    const problem = loaded ? 'holds no loaded mesh' : 'is missing or did not load';
    report(
      attribute,
      `${problem}, so it is not used`,
      'Pick a container, template or render asset, and preload what it uses',
    );
    return null;
  }

  private warnOfClips({ unplayed, clips }: Figure): void {
    if (unplayed.length === 0) return;
    const names = unplayed.map((it) => `"${it}"`).join(', ');
    this.host.report(
      'model',
      `is not moved by ${names}, so ${clips[1] ? 'only its other clips play' : "the species' stroke plays instead"}`,
      'Use loaded clips that animate its own nodes, bones or morph targets. A render asset has no bones: pick its container or template',
    );
  }

  /** Starts an asset loading, and builds again whenever it comes or goes. */
  private watch(asset: Asset): void {
    const rebuild = (): void => {
      this.recipe = [];
      this.version = -1;
    };
    const fail = (): void => {
      this.failed.add(asset);
      rebuild();
    };
    const events = [asset.on('load', rebuild), asset.on('error', fail), asset.on('unload', fail)];
    this.endings.push(() => events.forEach((it) => it.off()));
    if (!asset.loaded && !this.failed.has(asset)) this.host.app.assets.load(asset);
  }

  private updateBounds({ reach }: Figure): void {
    const { record, world } = this.simulation.boids;
    const { floats } = world.heap;
    const { center, halfExtents } = this.bounds;
    const margin =
      floats[record + School.Length] * (1 + floats[record + School.SizeVariety]) * (reach + STROKE_REACH);
    const low = record + School.MinX;
    const high = record + School.MaxX;
    center.x = (floats[high] + floats[low]) / 2;
    center.y = (floats[high + 1] + floats[low + 1]) / 2;
    center.z = (floats[high + 2] + floats[low + 2]) / 2;
    halfExtents.x = floats[high] - center.x + margin;
    halfExtents.y = floats[high + 1] - center.y + margin;
    halfExtents.z = floats[high + 2] - center.z + margin;
  }
}
