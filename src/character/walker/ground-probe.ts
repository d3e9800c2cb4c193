import { Vec3 } from 'playcanvas';
import { Hit, Probe, type SolidInfo } from '../../collision/queries.ts';
import { SKIN } from '../mover/contact-planes.ts';
import type { Mover } from '../mover/mover.ts';

/** A tread is looked for this many metres in from its edge, and may differ in height by as much again. */
const INSET = 0.015;
/** A floor this many metres more than a step below an edge still makes a stair of it. */
const STAIR_SLACK = 0.1;
/** Metres by which rounding may put a step that was built at exactly `stepHeight` over it. */
const ROUNDING = 1e-3;
/** The grade of stairs is measured at this many places ahead, this many metres apart. */
const SAMPLES = 12;
const SPACING = 0.13;

const probe = new Probe();
const hit = new Hit();
const tread = new Hit();
const before = new Vec3();
const across = new Vec3();

/** Finds what a capsule stands on: a gentle slope, the edge of a step, or the sides of a groove. */
export class GroundProbe {
  /** Where it stands, the slope of the ground there, and the normal of its contact with the capsule. */
  readonly point = new Vec3();
  readonly normal = new Vec3(0, 1, 0);
  readonly contactNormal = new Vec3(0, 1, 0);
  solid: SolidInfo | null = null;
  stepHeight = 0;

  constructor(private readonly mover: Mover) {}

  /** Lowers the mover onto ground within `reach` metres. If there is none, nothing changes. */
  snap(reach: number): boolean {
    const { position, halfAxis, contacts } = this.mover;
    const { up } = contacts;
    before.copy(position);
    probe.origin.sub2(position, halfAxis);
    probe.radius = this.mover.radius + SKIN / 2;
    probe.length = reach + SKIN;
    // Between steep faces the cast has far to go, though the capsule rests on them.
    if (!this.castDown(hit)) return this.isWedged();
    const cos = hit.normal.dot(up);
    const drop = Math.max(0, hit.distance - SKIN / 2 / Math.max(cos, 1e-3));
    position.addScaled(up, -drop);
    if (cos >= contacts.walkableCos) return this.stand(hit, hit.normal);
    return this.isStair(hit) || this.slideDown(reach - drop);
  }

  /** Looks for ground on and under a face that is too steep. */
  private slideDown(reach: number): boolean {
    const { position, velocity, contacts } = this.mover;
    if (this.isWedged()) return true;
    // A steep face may only have been grazed, on the way to a floor.
    velocity.copy(contacts.up).mulScalar(-reach);
    this.mover.move(1);
    if (this.isInGroove()) return true;
    position.copy(before);
    return false;
  }

  /** The walkable surface that begins at a contact, no more than a step above the present ground; or null. */
  treadBeyond(contact: Hit): Hit | null {
    const { up, walkableCos } = this.mover.contacts;
    const rise = across.sub2(contact.point, this.point).dot(up);
    const room = this.stepHeight + INSET - rise;
    if (room < 0 || !this.castPast(contact, room + INSET)) return null;
    const cos = tread.normal.dot(up);
    if (tread.distance <= INSET / 2 || cos < walkableCos) return null;
    const edgeRise = rise + across.sub2(tread.point, contact.point).dot(tread.normal) / cos;
    return edgeRise <= this.stepHeight + ROUNDING ? tread : null;
  }

  /** Whether it stands on the edge of a step that is more than `stepHeight` above a point of the ground before. */
  isTooHighAbove(point: Readonly<Vec3>, normal: Readonly<Vec3>): boolean {
    const { up } = this.mover.contacts;
    across.sub2(this.point, point);
    const rise = Math.min(across.dot(up), across.dot(normal) / normal.dot(up));
    return rise > Math.max(this.stepHeight, SKIN) + ROUNDING && this.isOnEdge();
  }

  /** Metres that the ground rises for each metre along a level way. Stairs going up have a grade; a kerb has none. */
  gradeAlong(way: Readonly<Vec3>): number {
    if (way.lengthSq() === 0) return 0;
    const onEdge = this.isOnEdge();
    const normal = onEdge ? tread.normal : this.normal;
    across.copy(way).normalize();
    const slope = -normal.dot(across) / normal.dot(this.mover.contacts.up);
    return onEdge ? Math.max(slope, this.gradeAhead()) : slope;
  }

  /** If so, `tread` is the surface that begins there. */
  private isOnEdge(): boolean {
    const { up, walkableCos } = this.mover.contacts;
    hit.point.copy(this.point);
    hit.normal.copy(this.contactNormal);
    if (!this.castPast(hit, 4 * INSET) || tread.distance === 0) return false;
    return tread.normal.dot(up) >= walkableCos && tread.normal.dot(hit.normal) < 1 - ROUNDING;
  }

  /** Of the line that best fits the ground along `across`, for as far as that goes up by steps. */
  private gradeAhead(): number {
    const { up, walkableCos } = this.mover.contacts;
    let height = 0;
    let moment = 0;
    let spread = 0;
    let open = true;
    probe.radius = 0;
    probe.length = this.stepHeight + INSET;
    for (let i = 1; i <= SAMPLES; i++) {
      probe.origin
        .copy(this.point)
        .addScaled(across, i * SPACING)
        .addScaled(up, height + probe.length);
      if (open && this.castDown(tread)) {
        open = tread.distance > 0 && tread.normal.dot(up) >= walkableCos;
        if (open) height += probe.length - tread.distance;
      }
      const offset = (i - (SAMPLES + 1) / 2) * SPACING;
      moment += offset * height;
      spread += offset * offset;
    }
    return moment / spread;
  }

  private isStair(edge: Hit): boolean {
    const { position, halfAxis, radius, contacts } = this.mover;
    const { up } = contacts;
    if (!this.castPast(edge, 4 * INSET) || tread.distance === 0) return false;
    if (tread.normal.dot(up) < contacts.walkableCos) return false;
    across.copy(tread.normal);
    probe.origin.sub2(position, halfAxis);
    probe.radius = radius / 2;
    probe.length = probe.origin.dot(up) - edge.point.dot(up) - radius / 2 + this.stepHeight + STAIR_SLACK;
    return this.castDown(tread) && this.stand(edge, across);
  }

  /** Drops a ray just past a contact, from `above` metres over it to a little under it. */
  private castPast({ point, normal }: Hit, above: number): boolean {
    const { up } = this.mover.contacts;
    across.cross(up, normal).cross(across, up).normalize();
    probe.origin.copy(point).addScaled(across, -INSET).addScaled(up, above);
    probe.radius = 0;
    probe.length = above + 2 * INSET;
    return this.castDown(tread);
  }

  private isWedged(): boolean {
    this.mover.updateContacts();
    return this.isInGroove();
  }

  private isInGroove(): boolean {
    const { contacts } = this.mover;
    const { hits, up } = contacts;
    if (contacts.support(across).dot(up) < contacts.walkableCos) return false;
    let flattest = hits[0];
    for (let i = 1; i < contacts.count; i++) {
      if (hits[i].normal.dot(up) > flattest.normal.dot(up)) flattest = hits[i];
    }
    this.stand(flattest, across);
    this.contactNormal.copy(across);
    return true;
  }

  private castDown(found: Hit): boolean {
    probe.direction.set(0, 0, 0).sub(this.mover.contacts.up);
    return this.mover.solids.sweep(probe, this.mover.filter, found);
  }

  private stand(on: Hit, slope: Readonly<Vec3>): true {
    this.point.copy(on.point);
    this.contactNormal.copy(on.normal);
    this.normal.copy(slope);
    this.solid = on.solid;
    return true;
  }
}
