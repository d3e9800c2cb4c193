import { Vec3, type Entity, type EventHandler } from 'playcanvas';
import type { Mover } from '../mover/mover.ts';
import { capsuleProbe } from '../../collision/geometry/capsule.ts';
import { Contacts, Filter } from '../../collision/queries.ts';
import { ALL_TRAITS } from '../../collision/solid.ts';
import { isDestroyed, isWithin } from '../../core/entities.ts';
import type { Host } from '../../core/host.ts';
import { reportError } from '../../core/warnings.ts';
import { triggersFor } from './trigger-world.ts';
import { hasAmmoBody } from '../../core/engine-internals.ts';

/** A step is tried at places one radius apart, up to this many, so that speed skips no thin trigger. */
const MOST_PLACES = 32;

const probe = capsuleProbe();
const contacts = new Contacts(16);

/** The triggers that an entity is in. Controllers that take turns on the entity share them. */
const visitsOf = new WeakMap<Entity, { readonly inside: Entity[]; sensors: number }>();

/** Fires `triggerenter` and `triggerleave` on the game's triggers for a character, with or without Ammo. */
export class TriggerSensor {
  private readonly entity: Entity;
  private readonly world: ReturnType<typeof triggersFor>;
  private readonly filter = new Filter(ALL_TRAITS);
  private readonly inside: Entity[];
  /** The first `touchedCount` are the triggers met in this step. */
  private readonly touched: Entity[] = [];
  private touchedCount = 0;
  private readonly from = new Vec3();

  constructor(
    host: Pick<Host<unknown>, 'app' | 'entity' | 'onEnd'>,
    private readonly mover: Mover,
  ) {
    const entity = (this.entity = host.entity);
    const visits = visitsOf.get(entity) ?? { inside: [], sensors: 0 };
    visitsOf.set(entity, visits);
    visits.sensors++;
    this.inside = visits.inside;
    this.world = triggersFor(host);
    this.filter.ignores = ({ owner }) => isWithin(owner, entity);
    host.onEnd(() => {
      this.touchedCount = 0;
      if (--visits.sensors === 0) this.announce();
    });
  }

  beginMove(): void {
    this.from.copy(this.mover.position);
  }

  /** Fires the events for the mover's path since `beginMove`. */
  endMove(): void {
    if (this.world.liveCount + this.inside.length === 0) return;
    const { rigidbody, collision } = this.entity;
    this.touchedCount = 0;
    // Ammo itself fires triggers for an entity that has a body.
    if (!(hasAmmoBody(this.entity) && rigidbody?.enabled && collision?.enabled)) this.findTouched();
    this.announce();
  }

  private findTouched(): void {
    const { from } = this;
    const { position, radius, halfAxis } = this.mover;
    const { origin } = probe;
    const { x, y, z } = origin.sub2(position, from);
    const places = Math.min(MOST_PLACES, 1 + Math.floor(origin.length() / radius));
    probe.radius = radius;
    probe.halfAxis.copy(halfAxis);
    for (let place = 1; place <= places; place++) {
      origin.x = from.x + (x * place) / places;
      origin.y = from.y + (y * place) / places;
      origin.z = from.z + (z * place) / places;
      this.world.shapes.overlap(probe, this.filter, contacts);
      for (let i = 0; i < contacts.count; i++) {
        const trigger = contacts.hits[i].solid?.body as Entity;
        if (!this.touches(trigger)) this.touched[this.touchedCount++] = trigger;
      }
    }
  }

  private touches(trigger: Entity): boolean {
    const index = this.touched.indexOf(trigger);
    return index >= 0 && index < this.touchedCount;
  }

  /** A listener may end the sensor, which empties both lists, so neither length is kept. */
  private announce(): void {
    const { inside, touched } = this;
    for (let i = inside.length - 1; i >= 0; i--) {
      if (i < inside.length && !this.touches(inside[i])) this.fire('triggerleave', inside.splice(i, 1)[0]);
    }
    for (let i = 0; i < this.touchedCount; i++) {
      if (inside.includes(touched[i])) continue;
      inside.push(touched[i]);
      this.fire('triggerenter', touched[i]);
    }
  }

  private fire(event: string, trigger: Entity): void {
    if (isDestroyed(trigger)) return;
    const { entity } = this;
    try {
      trigger.collision?.fire(event, entity);
      (entity.rigidbody as EventHandler | undefined)?.fire(event, trigger);
    } catch (error) {
      reportError(trigger, `A listener for "${event}"`, error);
    }
  }
}
