import { Vec3, type Entity } from 'playcanvas';
import { flag, group, number, type SettingsOf } from '../../core/attributes/declare.ts';
import { isFiniteVector } from '../../math/vector.ts';
import { camerasOf } from '../entity/cameras.ts';
import { charactersOf } from '../../core/records/characters.ts';
import type { Host } from '../../core/host.ts';
import { EntityRegion, mayReach } from '../../collision/entity-region.ts';
import { keepColliderField } from '../../collision/keep-collider.ts';
import { twistOf } from '../../core/records/twists.ts';
import { LONGEST_STEP, Presence } from '../../collision/entity-presence.ts';
import type { Target } from '../../core/records/target.ts';

export const twistZoneAttributes = group({
  /** Seconds that the world takes to turn. Higher is gentler; 0 cuts. */
  duration: number(1.5, { slider: [0, 10] }),
  /** Turns back on leaving the zone. Off, the new up stays until something else changes it. */
  restore: flag(false),
  ...keepColliderField,
});

export type TwistZoneSettings = SettingsOf<typeof twistZoneAttributes>;

/** The cosine of the turn, one degree, at which a zone that rotates takes its visitors with it. */
const TURNED = 0.99985;

/** For each entity: the zones that it is in, latest last, the up to go back to, and where it was last seen in one. */
const visits = new WeakMap<Entity, { zones: TwistZoneRuntime[]; home: Vec3; place: Vec3 }>();

/** The working part of `TwistZone`. */
export class TwistZoneRuntime {
  private readonly region: EntityRegion;
  private readonly up = new Vec3();
  /** Those inside, each with the last frame in which it was seen there. */
  private readonly visitors = new Map<Entity, number>();
  private readonly presences = new WeakMap<Entity, Presence>();
  private frame = 0;
  private running = true;

  constructor(private readonly host: Host<TwistZoneSettings>) {
    this.region = new EntityRegion(host);
    host.each('input', () => this.update());
    host.onEnd(() => {
      this.running = false;
      for (const visitor of this.visitors.keys()) this.leave(visitor);
    });
  }

  private update(): void {
    const { host, visitors } = this;
    const cameras = camerasOf(host.app);
    host.attributes.refresh();
    if (this.frame++ === 0) this.region.update(host.attributes.settings.keepCollider);
    if (host.entity.up.dot(this.up) < TURNED) {
      this.up.copy(host.entity.up);
      for (const visitor of visitors.keys())
        if (visits.get(visitor)?.zones.at(-1) === this) this.turn(visitor);
    }
    const characters = charactersOf(host.app);
    characters.forEach(this.watch);
    for (let i = 0; i < cameras.length; i++) {
      const { target, state } = cameras[i];
      if (target && !characters.has(target)) this.watch(state.target, target);
    }
    if (visitors.size > 0) visitors.forEach(this.dropIfGone);
  }

  private readonly watch = (target: Target, entity: Entity): void => {
    const { region, visitors, host } = this;
    let presence = this.presences.get(entity);
    if (!presence) this.presences.set(entity, (presence = new Presence()));
    presence.follow(entity, entity.getPosition(), target);
    if (!this.running || !mayReach(region, presence.position, presence.reach + 1)) return;
    region.update(host.attributes.settings.keepCollider);
    const known = visitors.has(entity);
    if (!presence.measure(region, known)) return;
    visitors.set(entity, this.frame);
    const visit = visits.get(entity) ?? { zones: [], home: new Vec3(), place: new Vec3() };
    visit.place.copy(entity.getPosition());
    if (known) return;
    visits.set(entity, visit);
    if (visit.zones.length === 0) twistOf(entity).goal.transformVector(Vec3.UP, visit.home);
    visit.zones.push(this);
    this.turn(entity);
    host.fire('enter', entity);
  };

  private readonly dropIfGone = (frame: number, entity: Entity): void => {
    if (frame !== this.frame) this.leave(entity);
  };

  private turn(entity: Entity): void {
    const { app, attributes, entity: zone } = this.host;
    const { duration, restore } = attributes.settings;
    if (!isFiniteVector(this.up) || this.up.lengthSq() === 0) return;
    if (!restore) visits.get(entity)?.home.copy(this.up);
    // A level that starts inside the zone starts twisted.
    const opening = this.frame === 1 && !camerasOf(app).some((it) => it.state.view.known);
    twistOf(entity).turnTo(this.up, opening ? 0 : duration, zone.forward);
  }

  private leave(entity: Entity): void {
    const { host } = this;
    const visit = visits.get(entity);
    if (!this.visitors.delete(entity) || !visit) return;
    const wasLatest = visit.zones.at(-1) === this;
    visit.zones.splice(visit.zones.indexOf(this), 1);
    const { duration, restore } = host.attributes.settings;
    if (wasLatest && restore) {
      // Whoever respawns must not start by falling sideways.
      const teleported = entity.getPosition().distance(visit.place) > LONGEST_STEP;
      twistOf(entity).turnTo(
        visit.zones.at(-1)?.up ?? visit.home,
        teleported ? 0 : duration,
        host.entity.forward.clone().mulScalar(-1),
      );
    }
    host.fire('leave', entity);
  }
}
