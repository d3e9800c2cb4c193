import { Vec3 } from 'playcanvas';
import { Filter, Hit, Probe, Trait, type Solids } from '../../collision/queries.ts';
import { ContactPlanes, REACH, SKIN } from './contact-planes.ts';

/** Each pass can meet one new surface. */
const MAX_PASSES = 5;
const NEGLIGIBLE = 1e-6;
/** The search for room tries this many directions on each of this many ever larger shells. */
const SEARCH_DIRECTIONS = 32;
const SEARCH_SHELLS = 32;
const SHELL_GROWTH = 1.3;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const goal = new Vec3();
const wanted = new Vec3();
const allowed = new Vec3();
const start = new Vec3();

/** A sphere or capsule that collides with solids and slides along them. */
export class Mover {
  /** Of its centre. */
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** What `velocity` was before the last `move`, so before any solid blocked it. */
  readonly approach = new Vec3();
  radius = 0.5;
  /** Not zero makes a capsule, whose two sphere centres are `position` plus and minus this. */
  readonly halfAxis = new Vec3();
  readonly filter = new Filter(Trait.PHYSICAL);
  /** What it is next to, after `move` or `makeRoom`. */
  readonly contacts = new ContactPlanes();
  private dt = 0;
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  /** Those of `filter` that do not move. */
  readonly stillSolids = new Filter(Trait.PHYSICAL);

  constructor(private readonly solids: Solids) {
    this.stillSolids.ignores = (solid) => solid.moves || this.filter.ignores?.(solid) === true;
  }

  /** Its centre is inside a still solid, where sliding cannot be trusted to get it out. */
  get buried(): boolean {
    return this.contacts.depth > this.radius && !this.contacts.hits[0].solid?.moves;
  }

  /** Travels at `velocity`, gives way to whatever has moved into it, and loses the speed that solids block. */
  move(dt: number): void {
    // Small enough always to be inlined, so that the number is not boxed.
    this.dt = dt;
    this.slide();
  }

  private slide(): void {
    const { position, contacts } = this;
    this.approach.copy(this.velocity);
    goal.x = position.x + this.velocity.x * this.dt;
    goal.y = position.y + this.velocity.y * this.dt;
    goal.z = position.z + this.velocity.z * this.dt;
    this.feel();
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const hasRoom = contacts.limitMove(wanted.sub2(goal, position), allowed);
      if (Math.abs(allowed.x) + Math.abs(allowed.y) + Math.abs(allowed.z) < NEGLIGIBLE) break;
      const arrived = hasRoom ? this.advance(allowed, this.filter) : this.shove(allowed);
      this.feel();
      if (arrived && contacts.depth < NEGLIGIBLE - SKIN) break;
    }
    contacts.limitVelocity(this.velocity);
  }

  /** Moves it as far along `by` as the still solids allow. Returns whether it got all the way. */
  shove(by: Readonly<Vec3>): boolean {
    this.stillSolids.traits = this.filter.traits;
    this.stillSolids.ignoredGroups = this.filter.ignoredGroups;
    return this.advance(by, this.stillSolids);
  }

  /** Jumps to the nearest place that has room for it, if it overlaps a solid. It stays if there is none. */
  makeRoom(): void {
    const { position } = this;
    start.copy(position);
    if (this.pushOut()) return;
    for (let shell = 0; shell < SEARCH_SHELLS; shell++) {
      const distance = this.radius * SHELL_GROWTH ** shell;
      for (let i = 0; i < SEARCH_DIRECTIONS; i++) {
        const height = 1 - (2 * i) / (SEARCH_DIRECTIONS - 1);
        const width = Math.sqrt(1 - height * height);
        position.set(width * Math.cos(i * GOLDEN_ANGLE), height, width * Math.sin(i * GOLDEN_ANGLE));
        position.mulScalar(distance).add(start);
        this.feel();
        if (!this.buried && this.pushOut()) return;
      }
    }
    position.copy(start);
    this.feel();
  }

  private pushOut(): boolean {
    const { contacts } = this;
    this.feel();
    for (let pass = 0; pass < MAX_PASSES && contacts.depth > 0; pass++) {
      if (!contacts.limitMove(Vec3.ZERO, allowed)) return false;
      this.position.add(allowed);
      this.feel();
    }
    return contacts.depth <= NEGLIGIBLE;
  }

  /** Brings `contacts` up to date, after `position` was set. */
  feel(): void {
    const { probe, contacts } = this;
    probe.origin.copy(this.position);
    probe.halfAxis.copy(this.halfAxis);
    probe.radius = this.radius + REACH;
    if (!this.solids.overlap(probe, this.filter, contacts.found)) contacts.found.count = 0;
    contacts.select();
  }

  /** Goes straight until blocked. Every move is swept, pushes too, so nothing carries it through a wall. */
  advance(by: Readonly<Vec3>, filter: Filter): boolean {
    const { position, probe, hit } = this;
    probe.origin.copy(position);
    probe.halfAxis.copy(this.halfAxis);
    probe.length = Math.sqrt(by.x * by.x + by.y * by.y + by.z * by.z);
    if (probe.length === 0) return true;
    probe.direction.copy(by).normalize();
    // Half the skin, so that the surfaces it slides along do not stop the sweep.
    probe.radius = this.radius + SKIN / 2;
    const blocked = this.solids.sweep(probe, filter, hit);
    const share = blocked ? hit.distance / probe.length : 1;
    position.x += by.x * share;
    position.y += by.y * share;
    position.z += by.z * share;
    return !blocked;
  }
}
