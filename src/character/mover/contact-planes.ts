import { Vec3 } from 'playcanvas';
import { Contacts, type Hit } from '../../collision/queries.ts';
import { Limit, solveLimits } from './plane-solver.ts';

/** Metres that a mover keeps between itself and a solid. */
export const SKIN = 0.01;
/** Solids within this many metres of a mover give it a plane. */
export const REACH = 2 * SKIN;
/** A contact that stands less than this many metres proud of a nearer surface is part of that surface. */
const FLUSH = SKIN / 4;
/** Walls that nearly face each other meet far away. A push this much longer than the overlap is no way out. */
const MAX_LEVERAGE = 30;
const CAPACITY = 16;

const offset = new Vec3();
const slack = new Float64Array(1);

/** The surfaces about a mover, as planes that its movement and its velocity must respect together. */
export class ContactPlanes {
  /** To be filled by an overlap query that is `REACH` larger than the mover, before `select`. */
  readonly found = new Contacts(CAPACITY);
  /** The first `count` are the contacts that matter, nearest first. */
  readonly hits: Hit[] = [...this.found.hits];
  count = 0;
  /** How many metres the mover is inside the nearest solid; negative when it is clear. */
  depth = -REACH;
  /** Slopes whose normal has less than `floorCos` along `up` cannot be slid up. 0 lets all be. */
  readonly up = new Vec3(0, 1, 0);
  floorCos = 0;
  private readonly limits = Array.from({ length: 2 * CAPACITY }, () => new Limit());

  /** Drops the edges of neighbouring tiles and triangles, which would trip a mover that slides over a seam. */
  select(): void {
    const { found, hits, limits } = this;
    for (let i = 0; i < found.count; i++) {
      const hit = found.hits[i];
      let slot = i;
      for (; slot > 0 && hits[slot - 1].distance > hit.distance; slot--) hits[slot] = hits[slot - 1];
      hits[slot] = hit;
    }
    this.count = 0;
    for (let i = 0; i < found.count; i++) {
      if (this.isCovered(hits[i])) continue;
      limits[this.count].normal.copy(hits[i].normal);
      hits[this.count++] = hits[i];
    }
    this.depth = this.count > 0 ? -hits[0].distance - REACH : -REACH;
  }

  /** The allowed move nearest to `wanted`. Returns false if the mover is squeezed, and stays overlapping. */
  limitMove(wanted: Readonly<Vec3>, out: Vec3): boolean {
    const { hits, limits, count } = this;
    for (let i = 0; i < count; i++) limits[i].least = SKIN - REACH - hits[i].distance;
    if (this.solveNearby(wanted, out)) return true;
    // There is no room for the skin.
    for (let i = 0; i < count; i++) limits[i].least -= SKIN;
    if (this.solveNearby(wanted, out)) return true;
    // There is no room at all. What moves may overlap the mover, but not press it into the level.
    for (let i = 0; i < count; i++) {
      limits[i].least = hits[i].solid?.moves ? -Infinity : Math.min(0, limits[i].least);
    }
    if (!this.solve(wanted, out)) out.set(0, 0, 0);
    return false;
  }

  /** Takes out of `velocity` whatever closes on the solids that are touched. */
  limitVelocity(velocity: Vec3): void {
    const { hits, limits, count } = this;
    if (count === 0) return;
    const wanted = offset.copy(velocity);
    slack[0] = FLUSH;
    for (let i = 0; i < count; i++) {
      const { distance, normal, velocity: pace } = hits[i];
      limits[i].least = pace.x * normal.x + pace.y * normal.y + pace.z * normal.z;
      if (distance + REACH > SKIN + FLUSH) limits[i].least = -Infinity;
      slack[0] = Math.max(slack[0], 2 * limits[i].least);
    }
    // A closing wedge would shoot the mover out like a pip.
    const solved = this.solve(wanted, velocity);
    if (solved && isHardlyLonger(velocity, wanted)) return;
    for (let i = 0; i < count; i++) limits[i].least = Math.min(0, limits[i].least);
    if (!this.solve(wanted, velocity)) velocity.set(0, 0, 0);
  }

  /** The direction in which all that is touched holds the mover against gravity; zero if nothing does. */
  support(out: Vec3): Vec3 {
    const { hits, limits, count, up } = this;
    for (let i = 0; i < count; i++) limits[i].least = hits[i].distance + REACH > SKIN + FLUSH ? -Infinity : 0;
    if (!solveLimits(limits, count, offset.set(0, 0, 0).sub(up), out)) return out.copy(up);
    return out.add(up).normalize();
  }

  /** Stands an upright wall before each slope that is too steep, and solves. */
  private solve(wanted: Readonly<Vec3>, out: Vec3): boolean {
    const { limits, up } = this;
    let { count } = this;
    for (let i = 0; i < this.count && this.floorCos > 0; i++) {
      const { normal, least } = limits[i];
      const cos = normal.x * up.x + normal.y * up.y + normal.z * up.z;
      if (cos < 1e-3 || cos >= this.floorCos) continue;
      const sin = Math.sqrt(1 - cos * cos);
      const wall = limits[count++];
      wall.normal.x = (normal.x - up.x * cos) / sin;
      wall.normal.y = (normal.y - up.y * cos) / sin;
      wall.normal.z = (normal.z - up.z * cos) / sin;
      wall.least = Math.min(0, least) / sin;
    }
    return solveLimits(limits, count, wanted, out);
  }

  private isCovered(hit: Hit): boolean {
    for (let i = 0; i < this.count; i++) {
      const { point, normal, solid } = this.hits[i];
      const { x, y, z } = offset.sub2(hit.point, point);
      const isFlush = x * normal.x + y * normal.y + z * normal.z < FLUSH;
      const facesSameWay = hit.normal.x * normal.x + hit.normal.y * normal.y + hit.normal.z * normal.z > 0;
      // What moves may overlap the mover, so it cannot stand in for what does not.
      if (isFlush && facesSameWay && (!solid?.moves || hit.solid?.moves)) return true;
    }
    return false;
  }

  private solveNearby(wanted: Readonly<Vec3>, out: Vec3): boolean {
    if (!this.solve(wanted, out)) return false;
    slack[0] = MAX_LEVERAGE * (Math.max(0, this.depth) + SKIN);
    return isHardlyLonger(out, wanted);
  }
}

/** Whether `a` is at most `slack` longer than `b`. */
function isHardlyLonger(a: Readonly<Vec3>, b: Readonly<Vec3>): boolean {
  return Math.sqrt(a.x ** 2 + a.y ** 2 + a.z ** 2) <= Math.sqrt(b.x ** 2 + b.y ** 2 + b.z ** 2) + slack[0];
}
