import * as engine from 'playcanvas';
import type { AppBase, Asset, VoxelOccupancy } from 'playcanvas';
import type { Report } from '../core/report.ts';

type Metadata = ConstructorParameters<typeof VoxelOccupancy>[0];

const REMAKE = 'Make both files again with a current splat-transform';
const toBin = (name: string): string => name.replace(/\.json(?=$|[?#])/i, '.bin');

function isMetadata(json: unknown): json is Metadata {
  const { version, leafSize, voxelResolution = 0, gridBounds } = (json ?? {}) as Partial<Metadata>;
  const sides = [0, 1, 2].map((axis) => Number(gridBounds?.max?.[axis]) - Number(gridBounds?.min?.[axis]));
  const isCurrent = /^1\.[1-9]/.test(String(version)) && leafSize === 4;
  return isCurrent && [voxelResolution, ...sides].every((it) => it > 0 && it < Infinity);
}

/** Loads the two files of a scan's voxels. */
export class VoxelFiles {
  /** Null while they load, and if they are unusable. */
  voxels: VoxelOccupancy | null = null;
  loading = true;
  private readonly endings: (() => void)[] = [];

  constructor(
    private readonly app: AppBase,
    readonly json: Asset,
    private readonly report: Report,
  ) {
    if (!(json instanceof engine.Asset))
      this.refuse('is not an asset', 'Give it the Asset of the .voxel.json');
    // A named import would stop every script from loading on an older engine.
    else if (engine.VoxelOccupancy) this.load(json, () => this.findData());
    else this.refuse(`cannot be read by engine ${engine.version}`, 'Update the engine, or use a proxy mesh');
  }

  release(): void {
    for (const end of this.endings.splice(0)) end();
  }

  private findData(): void {
    const { app, json } = this;
    if (!isMetadata(json.resource)) return this.refuse('is not a .voxel.json of format 1.1', REMAKE);
    const metadata = json.resource;
    const data = app.assets.find(toBin(json.name), 'binary') ?? this.assetBeside();
    this.load(data, () => {
      const bytes = data.resource as ArrayBuffer;
      if (bytes?.byteLength !== 4 * (metadata.nodeCount + metadata.leafDataCount))
        return this.refuse(`does not match "${data.name}"`, REMAKE);
      this.voxels = new engine.VoxelOccupancy(metadata, bytes);
      this.loading = false;
    });
  }

  private assetBeside(): Asset {
    const { assets } = this.app;
    const url = toBin((this.json.file as { url?: string } | null)?.url ?? this.json.name);
    const asset = new engine.Asset(url, 'binary', { url });
    assets.add(asset);
    this.endings.push(
      () => asset.unload(),
      () => assets.remove(asset),
    );
    return asset;
  }

  private load(asset: Asset, then: () => void): void {
    if (asset.loaded && asset.resource) return then();
    const fail = (): void =>
      this.refuse(
        `needs "${asset.name}", which did not load`,
        'Add the .voxel.json and the .voxel.bin, under one name',
      );
    if (asset.loaded) return fail();
    const events = [asset.once('load', then), asset.once('error', fail)];
    this.endings.unshift(() => events.forEach((it) => it.off()));
    this.app.assets.load(asset);
  }

  private refuse(problem: string, fix: string): void {
    this.loading = false;
    this.report('voxels', `${problem}, so the scan is not solid`, fix);
  }
}
