// How one fish meets the level's solids: the hard constraint on its move, and its look ahead.
import { Vec3 } from 'playcanvas';
import type { CollisionWorld } from '../collision/collision-world.ts';
import { Filter, Hit, Probe, Trait, type SolidInfo } from '../collision/queries.ts';
import type { Solid } from '../collision/solid.ts';

/** Yaw toward the side that the fish favours, and pitch, of the rays that a blocked fish tries in turn. */
const FAN = [0.7, 0, 0, 0.6, 1.3, 0, -0.7, 0, 2, 0, 0, -0.6, 2.7, 0, -1.5, 0];
/** Radii of room that a fish likes between its skin and a solid. */
const ELBOW_ROOM = 3;
/** Seconds by which it anticipates a solid that comes at it. */
const WARNING = 0.8;
const FAR = 1e4;
const MOST_CROSSINGS = 32;

export const filter = Object.assign(new Filter(Trait.PHYSICAL), { quiet: true });
const isFilled = (solid: SolidInfo): boolean => (solid as Solid).shape.mesh?.planes !== null;
const shells = Object.assign(new Filter(Trait.PHYSICAL), { quiet: true, ignores: isFilled });
const probe = new Probe();
const hit = new Hit();
const normal = new Vec3();
const left = new Vec3();
const way = new Vec3();
const rest = new Vec3();

export class Senses {
  /** Set these, then call `move` or `lookAhead`. The fish is a sphere that wants to go `from` `to`. */
  readonly from = new Vec3();
  readonly to = new Vec3();
  readonly heading = new Vec3();
  readonly up = new Vec3();
  /** The length of that move. */
  travel = 0;
  radius = 0;
  foresight = 0;
  /** The sine of its steepest climb, and from -1 to 1 how hard it is already turning left. */
  maxRise = 1;
  lean = 0;
  /** How far it looks for the nearest solid. */
  range = 0;
  /** Results: metres from its middle to the nearest solid, up to `range`, and the way round. */
  clearance = 0;
  readonly dodge = new Vec3();
  /** Is shown each ray. */
  onRay: ((ray: Readonly<Probe>, blocked: boolean) => void) | null = null;

  constructor(private readonly solids: CollisionWorld) {}

  /** Cuts `to` short, or slides it aside, so that the way there crosses no solid. */
  move(): void {
    const { from, to } = this;
    this.measure();
    if (this.clearance > this.radius + this.travel) return;
    way.copy(from);
    probe.between(from, to).radius = this.radius;
    if (this.solids.sweep(probe, filter, hit)) {
      // Scaled by way of a vector, since V8 boxes a fraction that is passed to a call it does not inline.
      rest.x = rest.y = rest.z = hit.distance;
      way.add(rest.mul(probe.direction));
      rest.sub2(to, way).mul(hit.normal);
      rest.x = rest.y = rest.z = this.radius * 0.01 - rest.x - rest.y - rest.z;
      to.add(rest.mul(hit.normal));
    }
    this.measure();
    if (this.clearance < this.radius) {
      rest.x = rest.y = rest.z = this.radius - this.clearance;
      to.add(rest.mul(hit.normal));
    }
    // Whatever came of that, the straight line that is drawn must be clear. Only a fish that a solid
    // has overtaken may start inside one.
    if (this.isBlocked(from, to)) to.copy(this.isBlocked(from, way) ? from : way);
    this.measure();
  }

  /** Finds the nearest solid to `to`. */
  measure(): void {
    probe.origin.copy(this.to);
    probe.radius = 0;
    probe.length = this.range;
    this.clearance = this.solids.nearest(probe, filter, hit) ? hit.distance : this.range;
  }

  /** Works out `dodge`. Call it straight after `move` or `measure`. */
  lookAhead(): void {
    const { dodge, heading, radius, clearance, foresight } = this;
    dodge.set(0, 0, 0);
    if (clearance >= this.range) return;
    // A ray from the nose misses what the flank would graze, so a fish closing on a solid wants more room.
    const { x, y, z } = hit.normal;
    const { velocity } = hit;
    const closing = Math.max(0, -(heading.x * x + heading.y * y + heading.z * z));
    const coming = Math.max(0, velocity.x * x + velocity.y * y + velocity.z * z);
    const room = radius * ELBOW_ROOM + closing * foresight * 0.5 + coming * WARNING;
    const push = 0.6 * Math.min(1, Math.max(0, 1 - (clearance - radius) / room)) ** 2;
    dodge.x = x * push;
    dodge.y = y * push;
    dodge.z = z * push;
    if (clearance >= foresight || this.isClear(heading)) return;
    const urgency = Math.min(1, 0.25 + (1 - hit.distance / foresight));
    this.findWay();
    dodge.x += way.x * urgency;
    dodge.y += way.y * urgency;
    dodge.z += way.z * urgency;
  }

  /** Fans out from a blocked nose ray, and leaves the first free direction in `way`. */
  private findWay(): void {
    const { heading, up } = this;
    const { x, y, z } = normal.copy(hit.normal);
    left.cross(up, heading).normalize();
    const leftward = left.x * x + left.y * y + left.z * z;
    // A fish that is already turning goes on round: in a corner, each wall alone would send it at the other.
    const side = leftward + 2 * this.lean < 0 ? -1 : 1;
    // The first try glances off the surface, as along glass or over the sea bed.
    const lift = 0.25 - (heading.x * x + heading.y * y + heading.z * z);
    way.x = heading.x + x * lift;
    way.y = heading.y + y * lift;
    way.z = heading.z + z * lift;
    way.normalize();
    const rise = Math.abs(way.x * up.x + way.y * up.y + way.z * up.z);
    if (rise < this.maxRise + 0.1 && leftward * side > -0.2 && this.isClear(way)) return;
    for (let i = 0; i < FAN.length; i += 2) {
      const ahead = Math.cos(FAN[i]);
      const aside = side * Math.sin(FAN[i]);
      way.x = heading.x * ahead + left.x * aside + up.x * FAN[i + 1];
      way.y = heading.y * ahead + left.y * aside + up.y * FAN[i + 1];
      way.z = heading.z * ahead + left.z * aside + up.z * FAN[i + 1];
      if (this.isClear(way.normalize())) return;
    }
    way.copy(normal);
  }

  isBlocked(from: Readonly<Vec3>, to: Readonly<Vec3>): boolean {
    probe.between(from, to).radius = 0;
    probe.length += 1e-3;
    return this.solids.sweep(probe, filter, hit);
  }

  /** Whether a line up from `to` leaves more meshes than it enters: it is inside a rock, or under the ground. */
  isBehindMesh(): boolean {
    probe.origin.copy(this.to);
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

  private isClear(direction: Readonly<Vec3>): boolean {
    probe.origin.copy(this.to);
    probe.direction.copy(direction);
    probe.radius = 0;
    probe.length = this.foresight;
    const blocked = this.solids.sweep(probe, filter, hit);
    if (blocked) probe.length = hit.distance;
    this.onRay?.(probe, blocked);
    return !blocked;
  }
}
