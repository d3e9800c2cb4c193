import type { Entity } from 'playcanvas';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { volumesOf, type RunningVolume } from './scene-volumes.ts';
import { Volumes } from './volumes.ts';
import { Presence } from '../../collision/entity-presence.ts';

/** A list that keeps its storage when it is emptied. */
class VolumeList {
  readonly items: RunningVolume[] = [];
  count = 0;

  has(volume: RunningVolume): boolean {
    for (let i = 0; i < this.count; i++) if (this.items[i] === volume) return true;
    return false;
  }
}

/** Finds the volumes round one camera's target, and tells them when it comes and goes. */
export class VolumeWatcher extends Behaviour {
  readonly name = 'volumeWatcher';
  private readonly near = this.use(Volumes);
  private readonly all = volumesOf(this.rig.host.app).all;
  private readonly presence = new Presence();
  private inside = new VolumeList();
  private wasInside = new VolumeList();

  constructor(rig: Rig) {
    super(rig);
    rig.host.onEnd(() => {
      const { inside } = this;
      while (inside.count > 0) inside.items[--inside.count].setVisitor(rig.host.entity, null);
    });
  }

  override input({ followed, target }: CameraState): void {
    const { all, near, presence, wasInside: inside } = this;
    const camera = this.rig.host.entity;
    this.wasInside = this.inside;
    this.inside = inside;
    inside.count = near.count = 0;
    presence.follow(followed as Entity | null, target.position, target);
    for (let i = 0; followed && i < all.length; i++) {
      const runtime = all[i];
      const standing = runtime.measure(presence, camera);
      if (standing === 'far') continue;
      near.list[near.count++] = runtime.volume;
      if (standing === 'inside') inside.items[inside.count++] = runtime;
    }
  }

  override announce({ followed }: CameraState): void {
    const { inside, wasInside } = this;
    const camera = this.rig.host.entity;
    for (let i = 0; i < wasInside.count; i++) {
      if (!inside.has(wasInside.items[i])) wasInside.items[i].setVisitor(camera, null);
    }
    for (let i = 0; i < inside.count; i++) inside.items[i].setVisitor(camera, followed as Entity | null);
  }
}
