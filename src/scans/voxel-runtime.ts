import { Entity, Vec3, type VoxelOccupancy } from 'playcanvas';
import type { CollisionWorld } from '../collision/collision-world.ts';
import { Filter, Hit, Probe, Trait } from '../collision/queries.ts';
import { madeMeshes } from '../collision/scene/roles.ts';
import { refreshSolids, solidsFor } from '../collision/scene/scene-solids.ts';
import { isDestroyed } from '../core/entities.ts';
import type { Host } from '../core/host.ts';
import { charactersOf } from '../core/records/characters.ts';
import type { Target } from '../core/records/target.ts';
import type { VoxelColliderSettings } from './attributes.ts';
import { VoxelFiles } from './runtime-voxel-files.ts';
import { VoxelMesh } from './voxel-mesh.ts';

const NAME = 'Fathom voxels';
/** Metres under a character within which another floor will catch it while the voxels load. */
const DROP = 3;

const [probe, hit, floors] = [new Probe(), new Hit(), new Filter(Trait.PHYSICAL)];
const [above, below] = [new Vec3(), new Vec3()];

/** The working part of `VoxelCollider`. It keeps a child whose space is that of the grid. */
export class VoxelRuntime {
  private readonly world: CollisionWorld;
  private files: VoxelFiles | null = null;
  private grid: Entity | null = null;
  private onSplat = false;
  private readonly waiting = new Set<Target>();

  constructor(private readonly host: Host<VoxelColliderSettings>) {
    // A clone of the entity comes with a copy of its original's child.
    for (const copy of host.entity.children.filter(({ name }) => name === NAME)) copy.destroy();
    this.world = solidsFor(host);
    host.onEnd(() => this.release());
    host.each('input', () => this.update());
    host.each('solids', () => this.files?.loading && charactersOf(host.app).forEach(this.holdUp));
  }

  get ready(): boolean {
    return this.grid !== null;
  }

  private update(): void {
    const { host } = this;
    const { voxels } = host.attributes.refresh();
    if (voxels !== (this.files?.json ?? null)) {
      this.release();
      this.files = voxels && new VoxelFiles(host.app, voxels, host.report);
    }
    if (!voxels) host.report('voxels', 'is empty, so the scan is not solid', 'Pick its .voxel.json');
    if (this.waiting.size > 0 && !this.files?.loading) this.letGo();
    const loaded = this.files?.voxels;
    // The splat's component may come later than its voxels.
    if (loaded && (!this.grid || this.onSplat !== !!host.entity.gsplat)) this.place(loaded);
  }

  private place(voxels: VoxelOccupancy): void {
    const { app, entity } = this.host;
    const isNew = !this.grid;
    const grid = (this.grid ??= new Entity(NAME, app));
    const { x, y, z } = voxels.bounds.getMin();
    this.onSplat = !!entity.gsplat;
    // The voxels line up with a splat that is turned half round about Z, as splats usually are.
    const side = this.onSplat ? -1 : 1;
    grid.setLocalPosition(side * x, side * y, z);
    grid.setLocalEulerAngles(0, 0, side < 0 ? 180 : 0);
    grid.setLocalScale(voxels.voxelSize, voxels.voxelSize, voxels.voxelSize);
    if (isNew) {
      madeMeshes.set(grid, new VoxelMesh(voxels));
      entity.addChild(grid);
    }
    refreshSolids(app, grid);
    if (isNew) this.host.fire('ready');
  }

  /** One who has nothing else to stand on would fall through the floor before it came. */
  private readonly holdUp = (target: Target, entity: Entity): void => {
    if (this.waiting.has(target)) return;
    const { up } = target.frame;
    const place = entity.getPosition();
    probe.between(above.add2(place, up), below.copy(place).addScaled(up, -DROP));
    floors.ignores = ({ body }) => body === entity;
    if (this.world.sweep(probe, floors, hit)) return;
    this.waiting.add(target);
    target.waits++;
  };

  private letGo(): void {
    for (const target of this.waiting) target.waits--;
    this.waiting.clear();
  }

  private release(): void {
    this.files?.release();
    this.letGo();
    const { grid } = this;
    if (!grid) return;
    this.grid = null;
    // It has no component whose going the collision world would hear of.
    madeMeshes.delete(grid);
    refreshSolids(this.host.app, grid);
    if (!isDestroyed(grid)) grid.destroy();
  }
}
