import { Contacts, Probe, type Filter, type Hit, type Solids } from '../queries.ts';
import type { Host } from '../../core/host.ts';
import type { AmmoApi, BtFiltered, BtObject, BtWorld } from './ammo-api.ts';
import { AmmoBodies, readVector } from './ammo-bodies.ts';
import { AmmoProbe } from './ammo-probe.ts';
import { dynamicsWorldOf } from '../../core/engine-internals.ts';

/** A sweep stops this many metres short, which covers the corners that Bullet rounds off its boxes. */
const SKIN = 0.03;
/** Bullet's sweeps stick to what they start this near to. */
const STICKY = 0.01;
/** Bullet's normals wobble, so closing by less than this for each metre travelled is sliding. */
const SLIDE = 0.01;
/** Bullet's numbers are 32-bit, and its sweeps grow less exact with length. */
const MAX_LENGTH = 1e4;
const ALL_GROUPS = -1;

const cast = new Probe();
const touching = new Contacts(8);
const contact = { distance: 0 };
const solidsByHost = new WeakMap<object, Solids>();

/** The level as Bullet has it, or null without Ammo or before physics has started. It ends with the host. */
export function ammoSolidsFor<Settings>(host: Host<Settings>): Solids | null {
  const known = solidsByHost.get(host);
  const ammo = (globalThis as { Ammo?: AmmoApi }).Ammo;
  const world = dynamicsWorldOf(host.app) as BtWorld | null;
  if (known || !ammo || !world) return known ?? null;
  const probe = new AmmoProbe(ammo);
  const solids = new AmmoSolids(ammo, world, probe, new AmmoBodies(host.app, ammo));
  solidsByHost.set(host, solids);
  host.onEnd(() => {
    solidsByHost.delete(host);
    probe.destroy();
  });
  return solids;
}

class AmmoSolids implements Solids {
  private readonly ray;
  private readonly convex;
  private readonly ghost;
  private readonly listener;
  /** Objects taken out of their groups for one sweep, and those groups. */
  private readonly hidden: BtFiltered[] = [];
  private readonly hiddenGroups: number[] = [];
  /** The overlap under way. */
  private filter: Filter | null = null;
  private contacts = touching;

  constructor(
    private readonly ammo: AmmoApi,
    private readonly world: BtWorld,
    private readonly probe: AmmoProbe,
    private readonly bodies: AmmoBodies,
  ) {
    this.ray = probe.own(new ammo.ClosestRayResultCallback(probe.start, probe.end));
    this.convex = probe.own(new ammo.ClosestConvexResultCallback(probe.start, probe.end));
    this.ray.set_m_collisionFilterGroup(ALL_GROUPS);
    this.convex.set_m_collisionFilterGroup(ALL_GROUPS);
    this.ghost = probe.own(new ammo.btGhostObject());
    this.listener = probe.own(new ammo.ConcreteContactResultCallback());
    this.listener.addSingleResult = (point, first, _part, _index, second) => {
      this.addContact(point, first, second);
      return 0;
    };
  }

  overlap(probe: Probe, filter: Filter, contacts: Contacts): boolean {
    contacts.count = 0;
    if (!probe.isSane()) return false;
    this.filter = filter;
    this.contacts = contacts;
    this.probe.set(probe);
    this.ghost.setCollisionShape(this.probe.shape);
    this.ghost.setWorldTransform(this.probe.from);
    this.world.contactTest(this.ghost, this.listener);
    return contacts.count > 0;
  }

  sweep(probe: Probe, filter: Filter, hit: Hit): boolean {
    if (!probe.isSane()) return false;
    cast.copy(probe).length = Math.min(probe.length, MAX_LENGTH);

    // Bullet misses what a sweep starts in, and sticks to what it slides along, so contacts settle the start.
    if (probe.radius > 0) cast.radius += STICKY;
    this.overlap(cast, filter, touching);
    let slimmer = 0;
    for (let i = 0; i < touching.count; i++) {
      const start = touching.hits[i];
      if (start.distance + cast.radius - probe.radius <= 0 && start.normal.dot(probe.direction) < -SLIDE) {
        adopt(hit, start).distance = 0;
        return true;
      }
      slimmer = Math.max(slimmer, -start.distance);
    }
    cast.radius = Math.max(0, probe.radius - slimmer);
    if (cast.length < 1e-6 || !this.castPastUnseen(filter, hit)) return false;
    if (probe.radius > 0) this.backOut(probe, filter, hit);
    return true;
  }

  /** Bullet filters by group alone, so what the filter does not see is hidden and the cast made again. */
  private castPastUnseen(filter: Filter, hit: Hit): boolean {
    const { probe, world, ray, convex, hidden, hiddenGroups } = this;
    const isRay = cast.radius === 0;
    const result = isRay ? ray : convex;
    probe.set(cast);
    try {
      for (;;) {
        result.set_m_closestHitFraction(1);
        if (isRay) world.rayTest(probe.start, probe.end, ray);
        else world.convexSweepTest(probe.shape, probe.from, probe.to, convex, 0);
        const fraction = result.get_m_closestHitFraction();
        if (!(fraction < 1)) return false;
        const object = isRay ? ray.get_m_collisionObject() : convex.get_m_hitCollisionObject();
        const body = this.bodies.of(object);
        if (body.isSeenBy(filter)) {
          hit.distance = fraction * cast.length;
          readVector(result.get_m_hitNormalWorld(), hit.normal).normalize();
          if (isRay) hit.point.copy(cast.origin).addScaled(cast.direction, hit.distance);
          else readVector(convex.get_m_hitPointWorld(), hit.point);
          body.fillHit(hit);
          return true;
        }
        const handle = object.getBroadphaseHandle();
        hidden.push(handle);
        hiddenGroups.push(handle.get_m_collisionFilterGroup());
        handle.set_m_collisionFilterGroup(0);
      }
    } finally {
      while (hidden.length > 0) hidden.pop()?.set_m_collisionFilterGroup(hiddenGroups.pop() ?? 0);
    }
  }

  /** Bullet's sweeps end inside what they hit, the further the bigger it is. Its contacts say by how much. */
  private backOut(probe: Probe, filter: Filter, hit: Hit): void {
    cast.copy(probe).radius += SKIN;
    for (let round = 0; round < 4 && hit.distance > 0; round++) {
      cast.origin.copy(probe.origin).addScaled(probe.direction, hit.distance);
      this.overlap(cast, filter, touching);
      let back = 0;
      for (let i = 0; i < touching.count; i++) {
        const end = touching.hits[i];
        const closing = -end.normal.dot(probe.direction);
        // A surface that the path only skims gets less skin, or it would push the stop far back.
        const needed = (-end.distance - SKIN * Math.max(0, 1 - 3 * closing)) / closing;
        if (closing < SLIDE || needed <= back) continue;
        back = needed;
        adopt(hit, end);
      }
      hit.distance = Math.max(0, hit.distance - back);
      if (back < 1e-3) return;
    }
  }

  private addContact(pointer: number, first: number, second: number): void {
    const { ammo } = this;
    const point = ammo.wrapPointer(pointer, ammo.btManifoldPoint);
    contact.distance = point.getDistance();
    if (!(contact.distance < 0) || !this.filter) return;
    const probeIsFirst = ammo.getPointer(this.objectIn(first)) === ammo.getPointer(this.ghost);
    const body = this.bodies.of(this.objectIn(probeIsFirst ? second : first));
    const hit = body.isSeenBy(this.filter) && this.contacts.claim(contact);
    if (!hit) return;
    hit.distance = contact.distance;
    readVector(probeIsFirst ? point.getPositionWorldOnB() : point.getPositionWorldOnA(), hit.point);
    readVector(point.get_m_normalWorldOnB(), hit.normal).mulScalar(probeIsFirst ? 1 : -1);
    body.fillHit(hit);
  }

  private objectIn(wrapper: number): BtObject {
    return this.ammo.wrapPointer(wrapper, this.ammo.btCollisionObjectWrapper).getCollisionObject();
  }
}

/** Takes all but the distance. */
function adopt(hit: Hit, contact: Hit): Hit {
  hit.point.copy(contact.point);
  hit.normal.copy(contact.normal);
  hit.velocity.copy(contact.velocity);
  hit.solid = contact.solid;
  return hit;
}
