// How one fish meets the level's solids: the hard constraint on its move, and its look ahead.
import { Vec3 } from 'playcanvas';
import type { CollisionWorld } from '../../collision/collision-world.ts';
import { Filter, Hit, Probe, Trait, type SolidInfo } from '../../collision/queries.ts';
import type { Solid } from '../../collision/solid.ts';
import type { SolidGrid } from '../../collision/solid-grid.ts';
import { Fish, School } from '../layout.ts';
import {
  BIRD_GIRTH,
  CLOSING_ROOM,
  ELBOW_PUSH,
  ELBOW_ROOM,
  GIRTH,
  GLANCE_LIFT,
  LEAST_URGENCY,
  RANGE,
  WARNING,
} from '../rules.ts';
import type { BoidArrays } from './boid-arrays.ts';

/** Yaw toward the side that the fish favours, and pitch, of the rays that a blocked fish tries in turn. */
export const FAN = [0.7, 0, 0, 0.6, 1.3, 0, -0.7, 0, 2, 0, 0, -0.6, 2.7, 0, -1.5, 0];
const FAR = 1e4;
const MOST_CROSSINGS = 32;

export const filter = new Filter(Trait.PHYSICAL);
const isFilled = (solid: SolidInfo): boolean => (solid as Solid).shape.mesh?.planes !== null;
const shells = Object.assign(new Filter(Trait.PHYSICAL), { ignores: isFilled });
const probe = new Probe();
const hit = new Hit();
const normal = new Vec3();
const left = new Vec3();
const way = new Vec3();
const rest = new Vec3();

/** One fish, as it looks ahead. */
export interface Boid {
  readonly position: Readonly<Vec3>;
  readonly heading: Readonly<Vec3>;
  /** From -1 to 1: how hard it is already turning left. */
  readonly lean: number;
}

export type RayListener = (ray: Readonly<Probe>, blocked: boolean) => void;

/** The feelers of one school's fish, each of which is a sphere. */
export class Feelers {
  radius = 0;
  /** The length of a feeler, and how far a fish looks for the nearest solid. */
  sight = 0;
  range = 0;
  /** The sine of the steepest climb. */
  private maxRise = 1;
  private readonly up: Readonly<Vec3>;

  constructor(
    private readonly solids: CollisionWorld,
    private readonly grid: SolidGrid,
    private readonly boids: BoidArrays,
  ) {
    this.up = boids.world.frame.up;
  }

  /** Takes the school's present size and sight. */
  refresh(): this {
    const { world, record } = this.boids;
    const { floats } = world.heap;
    this.radius = floats[record + School.Length] * (this.boids.flies ? BIRD_GIRTH : GIRTH);
    this.sight = floats[record + School.Sight];
    this.range = this.sight * RANGE;
    this.maxRise = floats[record + School.MaxRise];
    return this;
  }

  /** The nearest solid to a point. With none in range, only the distance is set: to `range`. */
  nearest(point: Readonly<Vec3>, out: Hit): Hit {
    probe.origin.copy(point);
    probe.radius = 0;
    probe.length = this.range;
    if (!this.grid.nearest(probe, out)) out.distance = this.range;
    return out;
  }

  /** Cuts `to` short, or slides it aside, so that the way there crosses no solid. Gives the nearest solid to it. */
  move(from: Readonly<Vec3>, to: Vec3, out: Hit): Hit {
    const { x, y, z } = rest.sub2(to, from);
    if (this.nearest(to, out).distance > this.radius + Math.sqrt(x * x + y * y + z * z)) return out;
    way.copy(from);
    probe.between(from, to).radius = this.radius;
    if (this.grid.sweep(probe, hit)) {
      // Scaled by way of a vector: thousands of fish come here, and V8 would box a factor for each.
      rest.x = rest.y = rest.z = hit.distance;
      way.add(rest.mul(probe.direction));
      rest.sub2(to, way).mul(hit.normal);
      rest.x = rest.y = rest.z = this.radius * 0.01 - rest.x - rest.y - rest.z;
      to.add(rest.mul(hit.normal));
    }
    if (this.nearest(to, out).distance < this.radius) {
      rest.x = rest.y = rest.z = this.radius - out.distance;
      to.add(rest.mul(out.normal));
    }
    // Whatever came of that, the straight line that is drawn must be clear. Only a fish that a solid
    // has overtaken may start inside one.
    if (this.isBlocked(from, to)) to.copy(this.isBlocked(from, way) ? from : way);
    return this.nearest(to, out);
  }

  /** The way round the solids, as long as it is pressing. `nearest` is the nearest solid to the fish. */
  avoid(boid: Boid, nearest: Readonly<Hit>, out: Vec3, onRay?: RayListener): Vec3 {
    const { radius, sight } = this;
    const { position, heading } = boid;
    const { distance: clearance, velocity } = nearest;
    if (clearance >= this.range) return out.set(0, 0, 0);
    // A ray from the nose misses what the flank would graze, so a fish closing on a solid wants more room.
    const { x, y, z } = nearest.normal;
    const closing = Math.max(0, -(heading.x * x + heading.y * y + heading.z * z));
    const coming = Math.max(0, velocity.x * x + velocity.y * y + velocity.z * z);
    const room = radius * ELBOW_ROOM + closing * sight * CLOSING_ROOM + coming * WARNING;
    const push = ELBOW_PUSH * Math.min(1, Math.max(0, 1 - (clearance - radius) / room)) ** 2;
    out.x = x * push;
    out.y = y * push;
    out.z = z * push;
    if (clearance >= sight || this.isClear(position, heading, onRay)) return out;
    const urgency = Math.min(1, LEAST_URGENCY + (1 - hit.distance / sight));
    this.findWay(boid, normal.copy(hit.normal), way, onRay);
    out.x += way.x * urgency;
    out.y += way.y * urgency;
    out.z += way.z * urgency;
    return out;
  }

  /** Notes how near a solid is downstream of a fish. `nearest` is the nearest solid to it. */
  findShelter(index: number, position: Readonly<Vec3>, nearest: Readonly<Hit>): void {
    const { boids } = this;
    const open =
      nearest.distance >= this.sight ||
      boids.readFlow(index, way).equals(Vec3.ZERO) ||
      this.isClear(position, way.normalize());
    boids.world.heap.floats[boids.fishAt(index) + Fish.Shelter * 4] = open
      ? 0
      : 1 - hit.distance / this.sight;
  }

  /** Fans out from a blocked nose ray, for the first free direction. */
  private findWay(
    { position, heading, lean }: Boid,
    normal: Readonly<Vec3>,
    way: Vec3,
    onRay?: RayListener,
  ): void {
    const { up } = this;
    const { x, y, z } = normal;
    left.cross(up, heading).normalize();
    const leftward = left.x * x + left.y * y + left.z * z;
    // A fish that is already turning goes on round: in a corner, each wall alone would send it at the other.
    const side = leftward + 2 * lean < 0 ? -1 : 1;
    // The first try glances off the surface, as along glass or over the sea bed.
    const lift = GLANCE_LIFT - (heading.x * x + heading.y * y + heading.z * z);
    way.x = heading.x + x * lift;
    way.y = heading.y + y * lift;
    way.z = heading.z + z * lift;
    way.normalize();
    const rise = Math.abs(way.x * up.x + way.y * up.y + way.z * up.z);
    if (rise < this.maxRise + 0.1 && leftward * side > -0.2 && this.isClear(position, way, onRay)) return;
    for (let i = 0; i < FAN.length; i += 2) {
      const ahead = Math.cos(FAN[i]);
      const aside = side * Math.sin(FAN[i]);
      way.x = heading.x * ahead + left.x * aside + up.x * FAN[i + 1];
      way.y = heading.y * ahead + left.y * aside + up.y * FAN[i + 1];
      way.z = heading.z * ahead + left.z * aside + up.z * FAN[i + 1];
      if (this.isClear(position, way.normalize(), onRay)) return;
    }
    way.copy(normal);
  }

  isBlocked(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
    probe.between(from, to).radius = 0;
    probe.length += 1e-3;
    return this.grid.sweep(probe, hit);
  }

  /** Whether a line up from a point leaves more meshes than it enters: it is inside a rock, or under the ground. */
  isBehindMesh(point: Readonly<Vec3>): boolean {
    probe.origin.copy(point);
    probe.direction.copy(this.up);
    probe.radius = 0;
    probe.length = FAR;
    let depth = 0;
    for (let i = 0; i < MOST_CROSSINGS && this.solids.sweep(probe, shells, hit); i++) {
      const { axisX, axisY, axisZ } = (hit.solid as Solid).shape;
      const mirrored = rest.cross(axisX, axisY).dot(axisZ) < 0;
      depth += hit.behind !== mirrored ? 1 : -1;
      probe.origin.addScaled(this.up, hit.distance + 1e-5);
    }
    return depth > 0;
  }

  private isClear(from: Readonly<Vec3>, direction: Readonly<Vec3>, onRay?: RayListener): boolean {
    probe.origin.copy(from);
    probe.direction.copy(direction);
    probe.radius = 0;
    probe.length = this.sight;
    const blocked = this.grid.sweep(probe, hit);
    if (blocked) probe.length = hit.distance;
    onRay?.(probe, blocked);
    return !blocked;
  }
}
