import { Vec3, type Entity } from 'playcanvas';
import type { CollisionWorld } from '../collision/collision-world.ts';
import { EntityRegion } from '../collision/entity-region.ts';
import { Filter, Hit, Probe, Trait } from '../collision/queries.ts';
import { solidsFor } from '../collision/scene/scene-solids.ts';
import { dynamicsWorldOf } from '../core/engine-internals.ts';
import { isDestroyed } from '../core/entities.ts';
import type { Host } from '../core/host.ts';
import { enlist } from '../core/lease.ts';
import { perApp } from '../core/per-app.ts';
import { forcesOf } from '../core/records/forces.ts';
import { FIXED_STEP, schedulerOf, type Clock } from '../core/scheduler.ts';
import { isFiniteVector } from '../math/vector.ts';
import type { ForceZoneSettings } from './attributes.ts';
import { EARTH_GRAVITY, speedToRise } from './ballistics.ts';
import { Bodies } from './bodies-runtime.ts';
import { Field } from './field.ts';
import { Zone } from './zone.ts';

/** Seconds before a pad launches again one who has come down without leaving it. */
const RELOAD = 0.25 - FIXED_STEP / 2;
/** Metres: of the tallest solid whose top is found, and to the furthest landing. */
const TALLEST = 200;
const FURTHEST = 1000;

const probe = new Probe();
const filter = new Filter(Trait.PHYSICAL);
const hit = new Hit();
const above = new Vec3();

const sharedOf = perApp((app) => {
  const { clock } = schedulerOf(app);
  const field = new Field(clock);
  forcesOf(app).field = field;
  return { field, bodies: new Bodies(app, field, clock) };
});

/** The working part of `ForceZone`. */
export class ForceZoneRuntime extends Zone {
  private readonly volume: EntityRegion;
  private readonly solids: CollisionWorld;
  private readonly clock: Readonly<Clock>;
  private landing: Entity | null = null;
  /** Those inside, with the times at which each was last seen there and last launched. */
  private readonly visits = new Map<object, { seen: number; launched: number }>();
  /** Events wait for the end of the steps, where a listener may safely change or destroy anything. */
  private readonly events: [name: string, visitor: object, velocity?: Vec3][] = [];

  constructor(private readonly host: Host<ForceZoneSettings>) {
    const volume = new EntityRegion(host);
    super(host.attributes.settings, volume);
    const { app } = host;
    const { field, bodies } = sharedOf(app);
    this.volume = volume;
    this.solids = solidsFor(host);
    this.clock = schedulerOf(app).clock;
    host.onEnd(() => {
      for (const visitor of this.visits.keys()) this.events.push(['leave', visitor]);
      this.visits.clear();
      this.fireEvents();
    });
    host.onEnd(enlist<Zone>(field.zones, this));
    host.each('input', () => this.update());
    host.each('fishStep', () => {
      if (this.settings.affects.bodies && dynamicsWorldOf(app)) bodies.stepNear(this, this.solids);
      if (this.visits.size > 0) this.visits.forEach(this.dropIfGone);
    });
    host.each('present', () => this.fireEvents());
  }

  holds(entity: object): boolean {
    return this.visits.has(entity);
  }

  admit(entity: object, grounded: boolean): boolean {
    const { time } = this.clock;
    const visit = this.visits.get(entity);
    if (!visit) {
      this.visits.set(entity, { seen: time, launched: time });
      this.events.push(['enter', entity]);
      return true;
    }
    visit.seen = time;
    if (!grounded || time - visit.launched < RELOAD) return false;
    visit.launched = time;
    return true;
  }

  announceLaunch(entity: object, velocity: Readonly<Vec3>): void {
    this.events.push(['launch', entity, velocity.clone()]);
  }

  /** A landing that is itself a solid, such as a platform, is landed on top of. */
  protected findLanding(up: Readonly<Vec3>): Readonly<Vec3> | null {
    const { landing } = this;
    if (!landing || isDestroyed(landing)) return null;
    const place = landing.getPosition();
    probe.between(above.copy(place).addScaled(up, TALLEST), place);
    filter.ignores = ({ owner }) => owner !== landing;
    const onTop = this.solids.sweep(probe, filter, hit);
    filter.ignores = hit.solid = null;
    return onTop ? hit.point : place;
  }

  private update(): void {
    const { entity, attributes, report } = this.host;
    const { mode, speed, height, direction, landing, keepCollider } = attributes.refresh();
    this.volume.update(keepCollider);
    entity.getRotation().transformVector(direction, this.direction).normalize();
    if (!isFiniteVector(this.direction)) this.direction.copy(Vec3.UP);
    const { current } = this;
    const distance = landing ? current.sub2(landing.getPosition(), entity.getPosition()).length() : 0;
    this.landing = landing !== entity && distance <= FURTHEST ? landing : null;
    if (landing !== this.landing)
      report(
        'landing',
        `is ${landing === entity ? 'the zone itself' : `not within ${FURTHEST} m`}, so it is ignored`,
        'Pick an entity at the place to land on',
      );
    if (!this.landing) current.copy(this.direction);
    current.normalize().mulScalar(mode === 'push' ? speed : speedToRise(height, EARTH_GRAVITY));
  }

  private readonly dropIfGone = ({ seen }: { seen: number }, visitor: object): void => {
    if (seen === this.clock.time) return;
    this.visits.delete(visitor);
    this.events.push(['leave', visitor]);
  };

  private fireEvents(): void {
    for (let event = this.events.shift(); event; event = this.events.shift()) this.host.fire(...event);
  }
}
