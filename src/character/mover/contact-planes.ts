import { Vec3 } from 'playcanvas';
import { Contacts, type Hit } from '../../collision/queries.ts';
import { Plane, solvePlanes } from './plane-solver.ts';

/** Metres that a mover keeps between itself and a solid. */
export const SKIN = 0.01;
/** Solids within this many metres of a mover give it a plane. */
export const CONTACT_DISTANCE = 2 * SKIN;
/** A contact that stands less than this many metres proud of a nearer surface is part of that surface. */
const FLUSH = SKIN / 4;
/** Walls that nearly face each other meet far away. A push this much longer than the overlap is no way out. */
const MAX_LEVERAGE = 30;
const CAPACITY = 16;

const scratch = new Vec3();

/** The surfaces about a mover, as planes that its movement and its velocity must respect together. */
export class ContactPlanes {
  /** To be filled by an overlap query that is `CONTACT_DISTANCE` larger than the mover, before `select`. */
  readonly found = new Contacts(CAPACITY);
  /** The first `count` are the contacts that matter, nearest first. */
  readonly hits: Hit[] = [...this.found.hits];
  count = 0;
  /** How many metres the mover is inside the nearest solid; negative when it is clear. */
  depth = -CONTACT_DISTANCE;
  /** Slopes whose normal has less than `walkableCos` along `up` cannot be slid up. 0 lets all be. */
  readonly up = new Vec3(0, 1, 0);
  walkableCos = 0;
  private readonly planes = Array.from({ length: 2 * CAPACITY }, () => new Plane());

  /** Drops the edges of neighbouring tiles and triangles, which would trip a mover that slides over a seam. */
  select(): void {
    const { found, hits, planes } = this;
    for (let i = 0; i < found.count; i++) {
      const hit = found.hits[i];
      let slot = i;
      for (; slot > 0 && hits[slot - 1].distance > hit.distance; slot--) hits[slot] = hits[slot - 1];
      hits[slot] = hit;
    }
    this.count = 0;
    for (let i = 0; i < found.count; i++) {
      if (this.isCovered(hits[i])) continue;
      planes[this.count].normal.copy(hits[i].normal);
      hits[this.count++] = hits[i];
    }
    this.depth = this.count > 0 ? -hits[0].distance - CONTACT_DISTANCE : -CONTACT_DISTANCE;
  }

  /** The allowed move nearest to `wanted`. Returns false if the mover is squeezed, and stays overlapping. */
  limitMove(wanted: Readonly<Vec3>, out: Vec3): boolean {
    const { hits, planes, count } = this;
    for (let i = 0; i < count; i++) planes[i].offset = SKIN - CONTACT_DISTANCE - hits[i].distance;
    if (this.solveNearby(wanted, out)) return true;
    // There is no room for the skin.
    for (let i = 0; i < count; i++) planes[i].offset -= SKIN;
    if (this.solveNearby(wanted, out)) return true;
    // There is no room at all. What moves may overlap the mover, but not press it into the level.
    for (let i = 0; i < count; i++) {
      planes[i].offset = hits[i].solid?.moves ? -Infinity : Math.min(0, planes[i].offset);
    }
    if (!this.solve(wanted, out)) out.set(0, 0, 0);
    return false;
  }

  /** Takes out of `velocity` whatever closes on the solids that are touched. */
  limitVelocity(velocity: Vec3): void {
    const { hits, planes, count } = this;
    if (count === 0) return;
    const wanted = scratch.copy(velocity);
    let slack = FLUSH;
    for (let i = 0; i < count; i++) {
      planes[i].offset = isTouching(hits[i]) ? hits[i].velocity.dot(hits[i].normal) : -Infinity;
      slack = Math.max(slack, 2 * planes[i].offset);
    }
    // A closing wedge would shoot the mover out like a pip.
    if (this.solve(wanted, velocity) && velocity.length() <= wanted.length() + slack) return;
    for (let i = 0; i < count; i++) planes[i].offset = Math.min(0, planes[i].offset);
    if (!this.solve(wanted, velocity)) velocity.set(0, 0, 0);
  }

  /** The direction in which all that is touched holds the mover against gravity; zero if nothing does. */
  support(out: Vec3): Vec3 {
    const { hits, planes, count, up } = this;
    for (let i = 0; i < count; i++) planes[i].offset = isTouching(hits[i]) ? 0 : -Infinity;
    if (!solvePlanes(planes, count, scratch.set(0, 0, 0).sub(up), out)) return out.copy(up);
    return out.add(up).normalize();
  }

  /** Stands an upright wall before each slope that is too steep, and solves. */
  private solve(wanted: Readonly<Vec3>, out: Vec3): boolean {
    const { planes, up } = this;
    let { count } = this;
    for (let i = 0; i < this.count && this.walkableCos > 0; i++) {
      const { normal, offset } = planes[i];
      const cos = normal.dot(up);
      if (cos < 1e-3 || cos >= this.walkableCos) continue;
      const sin = Math.sqrt(1 - cos * cos);
      const wall = planes[count++];
      wall.normal.copy(normal).addScaled(up, -cos).divScalar(sin);
      wall.offset = Math.min(0, offset) / sin;
    }
    return solvePlanes(planes, count, wanted, out);
  }

  private isCovered(hit: Hit): boolean {
    for (let i = 0; i < this.count; i++) {
      const { point, normal, solid } = this.hits[i];
      const isFlush = scratch.sub2(hit.point, point).dot(normal) < FLUSH;
      const facesSameWay = hit.normal.dot(normal) > 0;
      // What moves may overlap the mover, so it cannot stand in for what does not.
      if (isFlush && facesSameWay && (!solid?.moves || hit.solid?.moves)) return true;
    }
    return false;
  }

  private solveNearby(wanted: Readonly<Vec3>, out: Vec3): boolean {
    const slack = MAX_LEVERAGE * (Math.max(0, this.depth) + SKIN);
    return this.solve(wanted, out) && out.length() <= wanted.length() + slack;
  }
}

function isTouching(hit: Hit): boolean {
  return hit.distance + CONTACT_DISTANCE <= SKIN + FLUSH;
}
