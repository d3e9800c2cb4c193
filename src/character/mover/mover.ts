import { Vec3 } from 'playcanvas';
import { capsuleProbe } from '../../collision/geometry/capsule.ts';
import { Filter, Hit, Trait, type Solids } from '../../collision/queries.ts';
import { CONTACT_DISTANCE, ContactPlanes, SKIN } from './contact-planes.ts';

/** Each pass can meet one new surface. */
export const MAX_PASSES = 5;
/** Metres. */
export const NEGLIGIBLE = 1e-6;

const goal = new Vec3();
const wanted = new Vec3();
const allowed = new Vec3();

/** A kinematic sphere or capsule that collides with solids and slides along them. */
export class Mover {
  /** Of its centre. */
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** What `velocity` was before the last `move`, so before any solid blocked it. */
  readonly attemptedVelocity = new Vec3();
  radius = 0.5;
  /** Not zero makes a capsule, whose two sphere centres are `position` plus and minus this. */
  readonly halfAxis = new Vec3();
  readonly filter = new Filter(Trait.PHYSICAL);
  /** Sees those solids of `filter` that do not move. */
  readonly staticFilter = new Filter(Trait.PHYSICAL);
  /** What it is next to, after `move` or `updateContacts`. */
  readonly contacts = new ContactPlanes();
  private readonly probe = capsuleProbe();
  private readonly hit = new Hit();

  constructor(readonly solids: Solids) {
    this.staticFilter.ignores = (solid) => solid.moves || this.filter.ignores?.(solid) === true;
  }

  /** Its centre is inside a static solid, where sliding cannot be trusted to get it out. */
  get embedded(): boolean {
    return this.contacts.depth > this.radius && !this.contacts.hits[0].solid?.moves;
  }

  /** Travels at `velocity`, gives way to whatever has moved into it, and loses the speed that solids block. */
  move(dt: number): void {
    const { position, velocity, contacts } = this;
    this.attemptedVelocity.copy(velocity);
    goal.copy(position).addScaled(velocity, dt);
    this.seekGoal(this.filter);
    contacts.limitVelocity(velocity);
  }

  /** Slides along `by` as far as solids allow, and keeps its velocity. Returns whether it got all the way. */
  slide(by: Readonly<Vec3>, filter = this.filter): boolean {
    goal.add2(this.position, by);
    this.seekGoal(filter);
    return this.position.equalsApprox(goal, SKIN / 10);
  }

  private seekGoal(filter: Filter): void {
    const { position, contacts } = this;
    this.updateContacts(filter);
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const hasRoom = contacts.limitMove(wanted.sub2(goal, position), allowed);
      if (Math.abs(allowed.x) + Math.abs(allowed.y) + Math.abs(allowed.z) < NEGLIGIBLE) break;
      const arrived = this.sweep(allowed, hasRoom ? filter : this.staticFilter);
      this.updateContacts(filter);
      if (arrived && contacts.depth < NEGLIGIBLE - SKIN) break;
    }
  }

  /** Moves it as far along `by` as the static solids allow. Returns whether it got all the way. */
  push(by: Readonly<Vec3>): boolean {
    return this.sweep(by, this.staticFilter);
  }

  /** Goes straight until blocked. Every move is swept, pushes too, so nothing carries it through a wall. */
  sweep(by: Readonly<Vec3>, filter: Filter): boolean {
    const { probe, hit } = this;
    probe.origin.copy(this.position);
    probe.halfAxis.copy(this.halfAxis);
    probe.length = by.length();
    if (probe.length === 0) return true;
    probe.direction.copy(by).normalize();
    // Half the skin, so that the surfaces it slides along do not stop the sweep.
    probe.radius = this.radius + SKIN / 2;
    const blocked = this.solids.sweep(probe, filter, hit);
    this.position.addScaled(by, blocked ? hit.distance / probe.length : 1);
    return !blocked;
  }

  /** Call after setting `position`. */
  updateContacts(filter = this.filter): void {
    const { probe, contacts } = this;
    probe.origin.copy(this.position);
    probe.halfAxis.copy(this.halfAxis);
    probe.radius = this.radius + CONTACT_DISTANCE;
    if (!this.solids.overlap(probe, filter, contacts.found)) contacts.found.count = 0;
    contacts.select();
  }
}
