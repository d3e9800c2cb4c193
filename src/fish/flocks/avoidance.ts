// Obstacle avoidance. A fish asks the collision world how far the nearest solid is, and need
// not ask again until it, or a solid, has travelled that far. The kernel keeps that count.
import { Vec3 } from 'playcanvas';
import { Random } from '../../math/random.ts';
import type { CollisionWorld } from '../../collision/collision-world.ts';
import { Fish, Flock, School } from '../layout.ts';
import { GLANCE } from '../rules.ts';
import { Feelers, type Boid, type RayListener } from './feelers.ts';
import { spawnFish, type OpenWater } from './spawn.ts';
import { Surroundings } from './surroundings.ts';
import type { BoidArrays } from './boid-arrays.ts';
import { Hit } from '../../collision/queries.ts';

/** Points tried before a volume counts as having no room. */
const ROOM_TRIES = 400;

const point = new Vec3();
const from = new Vec3();
const nearest = new Hit();
const boid = { position: new Vec3(), heading: new Vec3(), lean: 0 };

export class Avoidance implements OpenWater {
  /** An open place in the volume, unless it is `buried`. */
  readonly openPoint = new Vec3();
  buried = false;
  /** The school must be configured again: it has lost all its room, or may have gained some. */
  stale = false;
  /** Null while no solid is near the volume. */
  feelers: Feelers | null = null;
  private spare: Feelers | null = null;
  /** The whole volume is inside a mesh, which must then be a tank and not a rock. */
  enclosed = false;
  private surroundings: Surroundings | null = null;

  constructor(private readonly boids: BoidArrays) {}

  get hasSolids(): boolean {
    return this.feelers !== null;
  }

  /** Call once a frame: finds the solids that came, moved or changed, and has the fish near them look again. */
  survey(solids: CollisionWorld): void {
    const surroundings = (this.surroundings ??= new Surroundings(solids, this.boids));
    const { count } = surroundings;
    const near = surroundings.survey() > 0;
    // Fish that had nothing to look for were not keeping count.
    if (near !== this.hasSolids) this.forget(near ? 0 : Infinity);
    if (surroundings.warnFish() || surroundings.count !== count) this.stale ||= this.buried;
    this.feelers = near ? (this.spare ??= new Feelers(solids, surroundings.grid, this.boids)) : null;
  }

  /** The fish were moved bodily. */
  carry(by: Readonly<Vec3>): void {
    this.openPoint.add(by);
    this.surroundings?.carry(by);
  }

  /** Call after each step: constrains the moves of the fish that have used up their leeway, and lets them look. */
  step(isExempt: (index: number) => boolean): void {
    const { boids } = this;
    const feelers = this.feelers?.refresh();
    if (!feelers) return;
    const { floats, integers } = boids.world.heap;
    const list = boids.arrayAt(School.Keys);
    for (let i = 0; i < integers[boids.record + School.Overdue]; i++) {
      if (!isExempt(integers[list + i])) this.look(integers[list + i], feelers);
    }

    // One flock in each step gives up a goal that it could never reach.
    if (integers[boids.record + School.Led] || boids.count === 0) return;
    const flock = boids.flockAt(integers[boids.record + School.Steps] % boids.flockCount);
    point.fromArray(floats, flock + Flock.GoalX).add(boids.tank.center);
    if (this.isInSolid(point, feelers, nearest)) floats[flock + Flock.GoalTime] = 0;
  }

  /** For a fish that was moved by other means than the kernel, which cannot have kept count. */
  lookNow(index: number): void {
    if (!this.feelers) return;
    this.boids.set(index, Fish.Leeway, 0);
    this.look(index, this.feelers.refresh());
  }

  /** Shows the rays that a fish would send out from a place. */
  showRays(index: number, place: Readonly<Vec3>, onRay: RayListener): void {
    const feelers = this.feelers?.refresh();
    boid.position.copy(place);
    feelers?.avoid(this.orient(boid, index), feelers.nearest(place, nearest), point, onRay);
  }

  /** Holds one fish's last move to the solids, and lets it look ahead. */
  private look(index: number, feelers: Feelers): void {
    const { boids } = this;
    const { floats } = boids.world.heap;
    const { position } = boid;
    const leeway = boids.fishAt(index) + Fish.Leeway * 4;
    const { x, y, z } = position.sub2(boids.read(index, Fish.X, point), boids.read(index, Fish.LastX, from));
    // Its own move cannot have overdrawn it by this much, so a solid may have landed on it.
    if (floats[leeway] < -feelers.radius - Math.sqrt(x * x + y * y + z * z)) {
      // A filled solid says which way is out, so only a fish that is deep inside one is beyond a push.
      const inside = this.isInSolid(from, feelers, nearest);
      if (inside && (nearest.distance >= 0 || nearest.distance < -feelers.range)) return this.rescue(index);
    }
    const clearance = feelers.move(from, position.copy(point), nearest).distance;
    if (clearance < 0) return this.rescue(index);
    if (!position.equals(point)) boids.put(index, position);
    boids.write(index, Fish.AvoidanceX, feelers.avoid(this.orient(boid, index), nearest, point));
    feelers.findShelter(index, position, nearest);
    const untilBlind = Math.max(clearance - feelers.sight, 0) + feelers.sight * GLANCE;
    floats[leeway] = Math.max(0, Math.min(clearance - feelers.radius / 2, untilBlind));
  }

  private orient(out: typeof boid, index: number): Boid {
    const { boids } = this;
    const { floats } = boids.world.heap;
    boids.read(index, Fish.HeadingX, out.heading);
    out.lean = floats[boids.fishAt(index) + Fish.YawRate * 4] / floats[boids.record + School.TurnRate];
    return out;
  }

  /** Whether a fish can be put at a point. */
  isOpen(place: Readonly<Vec3>): boolean {
    if (!this.boids.holds(place)) return false;
    const feelers = this.feelers?.refresh();
    return !feelers || (!this.isInSolid(place, feelers, nearest) && nearest.distance >= feelers.radius);
  }

  /** Looks for `openPoint`, and returns whether there is one. */
  findRoom(): boolean {
    const { tank } = this.boids;
    const random = new Random(0);
    this.stale = this.buried = false;
    for (let tries = 0; tries < 2 * ROOM_TRIES; tries++) {
      this.enclosed = tries >= ROOM_TRIES;
      this.openPoint.set(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1));
      this.openPoint.mul(tries % ROOM_TRIES > 0 ? tank.halfExtents : Vec3.ZERO);
      if (this.isOpen(tank.rotation.transformVector(this.openPoint, this.openPoint).add(tank.center)))
        return true;
    }
    this.openPoint.copy(tank.center);
    this.buried = this.hasSolids;
    return !this.buried;
  }

  /** Gives the nearest solid in `out`. */
  private isInSolid(place: Readonly<Vec3>, feelers: Feelers, out: Hit): boolean {
    return feelers.nearest(place, out).distance < 0 || (!this.enclosed && feelers.isBehindMesh(place));
  }

  /** Starts a fish again in open water, as the fish that it was. */
  private rescue(index: number): void {
    const { boids } = this;
    if (this.buried || !boids.settings) return;
    if (!this.isOpen(this.openPoint) && !this.findRoom()) return void (this.stale = true);
    const health = boids.get(index, Fish.Health);
    const presence = boids.get(index, Fish.Presence);
    spawnFish(boids, this, index, boids.settings);
    boids.set(index, Fish.Health, health);
    boids.set(index, Fish.Presence, presence);
    boids.put(index, boids.read(index, Fish.X, point));
  }

  private forget(leeway: number): void {
    const { boids } = this;
    for (let index = 0; index < boids.count; index++) {
      boids.set(index, Fish.Leeway, leeway);
      boids.set(index, Fish.Shelter, 0);
      boids.write(index, Fish.AvoidanceX, Vec3.ZERO);
    }
  }
}
