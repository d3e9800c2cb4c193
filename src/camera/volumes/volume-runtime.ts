import type { Entity } from 'playcanvas';
import type { CameraVolume, VolumeSettings } from './volume.ts';
import { LEAVE_MARGIN } from '../../collision/region.ts';
import type { Host } from '../../core/host.ts';
import { EntityRegion } from '../../collision/entity-region.ts';
import { volumesOf, type RunningVolume } from './scene-volumes.ts';
import type { BehaviourClass } from '../behaviour.ts';
import { addBehaviour } from '../entity/added-behaviours.ts';
import { VolumeWatcher } from './scene-watcher.ts';
import type { Presence } from '../../collision/entity-presence.ts';

/** The working part of a camera volume: it keeps the volume's record in step with its entity. */
export abstract class VolumeRuntime<Volume extends CameraVolume = CameraVolume> implements RunningVolume {
  /** For each camera whose target is inside, that target's entity. */
  private readonly visitors = new Map<Entity, Entity>();
  protected readonly region: EntityRegion;
  private readonly attributes: Host<VolumeSettings>['attributes'];
  /** Whole metres outside the shape beyond which it has no effect. */
  private reach = 0;
  private running = true;

  constructor(
    protected readonly host: Host<VolumeSettings>,
    readonly volume: Volume,
    /** What makes a camera obey this kind of volume. */
    Obeying: BehaviourClass,
  ) {
    this.attributes = host.attributes;
    this.region = new EntityRegion(host);
    addBehaviour(host.app, VolumeWatcher);
    addBehaviour(host.app, Obeying);
    volumesOf(host.app).add(this);
    host.onEnd(() => {
      this.running = false;
      volumesOf(host.app).remove(this);
      for (const camera of this.visitors.keys()) this.setVisitor(camera, null);
    });
  }

  update(): void {
    const { keepCollider, blendDistance } = this.attributes.refresh();
    this.reach = Math.ceil(blendDistance + LEAVE_MARGIN);
    this.region.update(keepCollider);
  }

  measure(presence: Presence, camera: Entity): 'far' | 'near' | 'inside' {
    const { volume, region } = this;
    if (!this.attributes.edited && !region.mayReach(presence.position, this.reach + presence.reach))
      return 'far';
    this.update();
    const inside = presence.measure(region, this.visitors.has(camera));
    volume.distance = presence.distance;
    return inside
      ? 'inside'
      : volume.distance <= volume.settings.blendDistance + LEAVE_MARGIN
        ? 'near'
        : 'far';
  }

  setVisitor(camera: Entity, target: Entity | null): void {
    const before = this.visitors.get(camera) ?? null;
    if (target === before) return;
    this.visitors.delete(camera);
    if (before) this.host.fire('leave', before, camera);
    if (!target || !this.running) return;
    this.visitors.set(camera, target);
    this.host.fire('enter', target, camera);
  }
}
