import type { Entity } from 'playcanvas';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { volumesOf, type RunningVolume } from './scene-volumes.ts';
import { Volumes } from './volumes.ts';
import { Presence } from '../../collision/entity-presence.ts';
import { TreeWalk } from '../../collision/geometry/tree-walk.ts';

const walk = new TreeWalk();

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
  private readonly near = this.use(Volumes);
  private readonly registry = volumesOf(this.rig.host.app);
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
    const { registry, near, presence, wasInside: inside } = this;
    const camera = this.rig.host.entity;
    this.wasInside = this.inside;
    this.inside = inside;
    inside.count = near.count = 0;
    presence.follow(followed as Entity | null, target.position, target);
    if (!followed) return;
    const { tree } = registry;
    registry.catchUp();
    walk.origin.copy(presence.position);
    walk.reach = presence.reach;
    walk.start(tree);
    let found = 0;
    // Measuring a volume may move it in the tree, so the walk ends first.
    for (let leaf = walk.next(tree); leaf >= 0; leaf = walk.next(tree))
      inside.items[found++] = registry.byLeaf[leaf] as RunningVolume;
    for (let i = 0; i < found; i++) {
      const runtime = inside.items[i];
      const { volume } = runtime;
      const isInside = runtime.measure(presence, camera);
      if (isInside) inside.items[inside.count++] = runtime;
      if (isInside || volume.distance <= runtime.reach) near.list[near.count++] = volume;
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
