import type { Entity } from 'playcanvas';
import type { CameraSettings } from '../attributes.ts';
import type { CameraState } from '../state.ts';
import type { Host } from '../../core/host.ts';
import { volumesOf } from './volume-registry.ts';
import type { VolumeRuntime } from './volume-runtime.ts';

/** A list that keeps its storage when it is emptied. */
class Volumes {
  readonly items: VolumeRuntime[] = [];
  count = 0;

  has(volume: VolumeRuntime): boolean {
    for (let i = 0; i < this.count; i++) if (this.items[i] === volume) return true;
    return false;
  }
}

/** Finds the volumes round one camera's subject, and tells them when it comes and goes. */
export class VolumeWatcher {
  private readonly all: readonly VolumeRuntime[];
  private inside = new Volumes();
  private wasInside = new Volumes();
  private subject: Entity | null = null;

  constructor(private readonly host: Host<CameraSettings>) {
    this.all = volumesOf(host.app).all;
    host.onEnd(() => this.leaveAll());
  }

  gather(state: CameraState, subject: Entity): void {
    const { all, wasInside: inside } = this;
    this.wasInside = this.inside;
    this.inside = inside;
    this.subject = subject;
    inside.count = state.volumeCount = 0;
    for (let i = 0; i < all.length; i++) {
      const runtime = all[i];
      if (!runtime.measure(state.subject.position)) continue;
      state.volumes[state.volumeCount++] = runtime.volume;
      if (runtime.holds(this.host.entity)) inside.items[inside.count++] = runtime;
    }
  }

  /** Fires the events for what `gather` found. */
  announce(): void {
    const { inside, wasInside } = this;
    const camera = this.host.entity;
    for (let i = 0; i < wasInside.count; i++) {
      if (!inside.has(wasInside.items[i])) wasInside.items[i].setVisitor(camera, null);
    }
    for (let i = 0; i < inside.count; i++) inside.items[i].setVisitor(camera, this.subject);
  }

  leaveAll(): void {
    const { inside } = this;
    while (inside.count > 0) inside.items[--inside.count].setVisitor(this.host.entity, null);
  }
}
