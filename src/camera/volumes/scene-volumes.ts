import type { AppBase, Entity } from 'playcanvas';
import { perApp } from '../../core/per-app.ts';
import { schedulerOf } from '../../core/scheduler.ts';
import type { CameraVolume } from './volume.ts';
import type { Presence } from '../../collision/entity-presence.ts';

export interface RunningVolume {
  readonly volume: CameraVolume;
  update(): void;
  /** Brings the record up to date if the target is within the volume's reach, and says how it stands. */
  measure(presence: Presence, camera: Entity): 'far' | 'near' | 'inside';
  /** Fires `leave` and `enter` if this changes who the camera has inside. */
  setVisitor(camera: Entity, target: Entity | null): void;
}

/** Volumes far from every target are looked over this many a frame, so that their mistakes are reported too. */
const INSPECTED_PER_FRAME = 2;

/** The camera volumes that are running in an app. */
class VolumeRegistry {
  readonly all: RunningVolume[] = [];
  private readonly newcomers: RunningVolume[] = [];
  private next = 0;
  private stop: (() => void) | null = null;

  constructor(private readonly app: AppBase) {}

  add(volume: RunningVolume): void {
    this.all.push(volume);
    this.newcomers.push(volume);
    this.stop ??= schedulerOf(this.app).add('targets', this.app.root, () => this.inspect());
  }

  remove(volume: RunningVolume): void {
    for (const list of [this.all, this.newcomers]) {
      if (list.includes(volume)) list.splice(list.indexOf(volume), 1);
    }
    if (this.all.length > 0) return;
    this.stop?.();
    this.stop = null;
  }

  private inspect(): void {
    const { all, newcomers } = this;
    while (newcomers.length > 0) newcomers.pop()?.update();
    for (let i = Math.min(INSPECTED_PER_FRAME, all.length); i > 0; i--) {
      this.next = (this.next + 1) % all.length;
      all[this.next].update();
    }
  }
}

export const volumesOf = perApp((app) => new VolumeRegistry(app));
