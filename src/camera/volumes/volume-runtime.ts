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

/** The tree holds 32-bit numbers. */
const FURTHEST_REACH = 1e9;

/** The working part of a camera volume: it keeps the volume's record in step with its entity. */
export abstract class VolumeRuntime<Volume extends CameraVolume = CameraVolume> implements RunningVolume {
  /** For each camera whose target is inside, that target's entity. */
  private readonly visitors = new Map<Entity, Entity>();
  readonly region: EntityRegion;
  reach = 0;
  leaf = -1;
  queued = false;
  /** The sum of the region's and the attributes' versions, when it was last filed. */
  private filed = -1;
  private running = true;

  constructor(
    protected readonly host: Host<VolumeSettings>,
    readonly volume: Volume,
    /** What makes a camera obey this kind of volume. */
    Obeying: BehaviourClass,
  ) {
    const registry = volumesOf(host.app);
    const { properties } = host.attributes;
    const onChange = (properties.onEdit = () => registry.queue(this));
    this.region = new EntityRegion(host, host.entity, { onChange });
    addBehaviour(host.app, VolumeWatcher);
    addBehaviour(host.app, Obeying);
    registry.add(this);
    host.onEnd(() => {
      this.running = false;
      properties.onEdit = null;
      registry.remove(this);
      for (const camera of this.visitors.keys()) this.setVisitor(camera, null);
    });
  }

  update(): void {
    const { attributes, app } = this.host;
    const { keepCollider, blendDistance } = attributes.refresh();
    this.region.update(keepCollider);
    const version = this.region.version + attributes.version;
    if (version === this.filed) return;
    this.filed = version;
    this.reach = Math.min(blendDistance + LEAVE_MARGIN, FURTHEST_REACH);
    volumesOf(app).file(this);
  }

  measure(presence: Presence, camera: Entity): boolean {
    this.update();
    const inside = presence.measure(this.region, this.visitors.has(camera));
    this.volume.distance = presence.distance;
    return inside;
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
