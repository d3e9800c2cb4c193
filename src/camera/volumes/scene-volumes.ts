import { Vec3, type AppBase, type Entity } from 'playcanvas';
import type { Presence } from '../../collision/entity-presence.ts';
import type { EntityRegion } from '../../collision/entity-region.ts';
import { DynamicTree } from '../../collision/geometry/dynamic-tree.ts';
import { perApp } from '../../core/per-app.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import type { CameraVolume } from './volume.ts';

export interface RunningVolume {
  readonly volume: CameraVolume;
  readonly region: EntityRegion;
  /** Metres outside the shape beyond which it has no effect. */
  readonly reach: number;
  /** Its node in the registry's tree, or -1. */
  leaf: number;
  /** It is waiting for the registry to update it. */
  queued: boolean;
  update(): void;
  /** Brings the record up to date, and says whether the target is inside. */
  measure(presence: Presence, camera: Entity): boolean;
  /** Fires `leave` and `enter` if this changes who the camera has inside. */
  setVisitor(camera: Entity, target: Entity | null): void;
}

const min = new Vec3();
const max = new Vec3();

/** The camera volumes that are running in an app, in a tree of the boxes within which they have an effect. */
class VolumeRegistry {
  readonly tree = new DynamicTree();
  readonly byLeaf: (RunningVolume | null)[] = [];
  private readonly all: RunningVolume[] = [];
  /** The first `waiting` are new, or were moved or edited. */
  private readonly changed: (RunningVolume | null)[] = [];
  private waiting = 0;
  private next = 0;
  private stop: (() => void) | null = null;

  constructor(private readonly app: AppBase) {}

  add(volume: RunningVolume): void {
    this.all.push(volume);
    this.queue(volume);
    this.stop ??= schedulerOf(this.app).add('targets', this.app.root, () => this.inspect());
  }

  remove(volume: RunningVolume): void {
    this.unfile(volume);
    volume.queued = false;
    this.all.splice(this.all.indexOf(volume), 1);
    if (this.all.length > 0) return;
    this.catchUp();
    this.stop?.();
    this.stop = null;
  }

  /** Takes note of a new place, shape or reach. */
  file(volume: RunningVolume): void {
    const { region, reach } = volume;
    this.unfile(volume);
    if (region.shapes.length === 0) return;
    volume.leaf = this.tree.insert(
      min.copy(region.min).subScalar(reach),
      max.copy(region.max).addScalar(reach),
    );
    this.byLeaf[volume.leaf] = volume;
  }

  queue(volume: RunningVolume): void {
    if (!volume.queued) this.changed[this.waiting++] = volume;
    volume.queued = true;
  }

  catchUp(): void {
    while (this.waiting > 0) {
      const volume = this.changed[--this.waiting] as RunningVolume;
      this.changed[this.waiting] = null;
      if (!volume.queued) continue;
      volume.queued = false;
      volume.update();
    }
  }

  private unfile(volume: RunningVolume): void {
    if (volume.leaf < 0) return;
    this.tree.remove(volume.leaf);
    this.byLeaf[volume.leaf] = null;
    volume.leaf = -1;
  }

  /** Nothing announces a collider that comes late or is edited in place, so each frame looks at one volume. */
  private inspect(): void {
    this.queue(this.all[(this.next = (this.next + 1) % this.all.length)]);
    this.catchUp();
  }
}

export const volumesOf = perApp((app) => new VolumeRegistry(app));
