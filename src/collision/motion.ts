import { Quat, Vec3 } from 'playcanvas';
import type { Shape } from './geometry/shape.ts';
import type { Filter, Hit } from './queries.ts';
import { conjugate } from '../math/vector.ts';

/** The most seconds that a filter may look ahead. */
const MAX_AHEAD = 0.5;
/** A change of velocity above any of these in one frame is a teleport: m/s, rad/s, and metres off course. */
const TELEPORT_SPEED = 20;
const TELEPORT_SPIN = 20;
export const TELEPORT_DISTANCE = 2;
/** No solid is believed to travel faster than this many metres a second, however steadily. */
const FASTEST = 1000;

const turn = new Quat();
const linear = new Vec3();
const angular = new Vec3();
const arm = new Vec3();
const bend = new Vec3();

/** How a shape is moving, worked out from where it was in the frame before. */
export class Motion {
  /** Of the shape's centre. */
  readonly velocity = new Vec3();
  /** The velocity turns along with the shape, as a hinged door's does, unlike a thrown crate's. */
  private orbits = false;
  private readonly from = new Vec3();
  private readonly fromRotation = new Quat();
  /** What was measured last, even if it was not believed. */
  private readonly lastLinear = new Vec3();
  private readonly lastAngular = new Vec3();
  private readonly earlierLinear = new Vec3();
  private readonly earlierAngular = new Vec3();
  private readonly earlierVelocity = new Vec3();

  constructor(
    private readonly shape: Shape,
    readonly spin: Vec3,
  ) {}

  /** Call once in a frame, before the shape is first moved. */
  begin(): void {
    this.from.copy(this.shape.centre);
    this.fromRotation.copy(this.shape.rotation);
    this.earlierLinear.copy(this.lastLinear);
    this.earlierAngular.copy(this.lastAngular);
    this.earlierVelocity.copy(this.velocity);
  }

  /** Takes the way travelled since `begin` as that of one frame. */
  measure({ dt }: { readonly dt: number }): void {
    if (dt === 0) return;
    const { centre, rotation } = this.shape;
    const { from, velocity, spin, earlierLinear } = this;
    linear.sub2(centre, from).divScalar(dt);
    turn.mul2(rotation, conjugate(this.fromRotation, turn));
    const sine = Math.sqrt(turn.x * turn.x + turn.y * turn.y + turn.z * turn.z);
    const rate = sine > 1e-9 ? (2 * Math.atan(sine / turn.w)) / (sine * dt) : 0;
    angular.set(turn.x * rate, turn.y * rate, turn.z * rate);
    this.lastLinear.copy(linear);
    this.lastAngular.copy(angular);

    const most = Math.min(TELEPORT_SPEED, TELEPORT_DISTANCE / dt);
    const steady = isNear(linear, earlierLinear, most) || isNear(linear, this.earlierVelocity, most);
    const believed =
      steady &&
      isNear(linear, Vec3.ZERO, FASTEST) &&
      (isNear(angular, this.earlierAngular, TELEPORT_SPIN) || isNear(angular, Vec3.ZERO, TELEPORT_SPIN));
    velocity.copy(believed ? linear : Vec3.ZERO);
    spin.copy(believed ? angular : Vec3.ZERO);

    // On a circle the velocity gains spin x velocity each second; on a line, nothing in that direction.
    const { x, y, z } = bend.cross(spin, velocity);
    const gained =
      x * (linear.x - earlierLinear.x) + y * (linear.y - earlierLinear.y) + z * (linear.z - earlierLinear.z);
    this.orbits = gained > 0.25 * (x * x + y * y + z * z) * dt;
  }

  stop(): void {
    this.velocity.set(0, 0, 0);
    this.spin.set(0, 0, 0);
    this.lastLinear.set(0, 0, 0);
    this.lastAngular.set(0, 0, 0);
    this.orbits = false;
  }

  /** Sets a hit's velocity from its point on `shape`, which is this one or where it will be. */
  setPointVelocity(hit: Hit, shape: Shape): void {
    hit.velocity.cross(this.spin, arm.sub2(hit.point, shape.centre)).add(this.velocity);
  }

  /** Makes `future` the shape as it will be in `filter.ahead` seconds. */
  predict(filter: Filter, future: Shape): Shape {
    const { shape, spin, velocity } = this;
    const seconds = Math.min(filter.ahead, MAX_AHEAD);
    const rate = Math.sqrt(spin.x * spin.x + spin.y * spin.y + spin.z * spin.z);
    const angle = rate * seconds;
    const share = angle > 1e-6 ? Math.sin(angle / 2) / rate : 0;
    turn.x = spin.x * share;
    turn.y = spin.y * share;
    turn.z = spin.z * share;
    turn.w = Math.cos(angle / 2);
    future.kind = shape.kind;
    future.mesh = shape.mesh;
    future.halfExtents.copy(shape.halfExtents);
    turn.transformVector(shape.axisX, future.axisX);
    turn.transformVector(shape.axisY, future.axisY);
    turn.transformVector(shape.axisZ, future.axisZ);

    const curved = this.orbits && angle > 1e-3;
    const sideways = curved ? (1 - Math.cos(angle)) / (rate * rate) : 0;
    const backward = curved ? (angle - Math.sin(angle)) / (rate * rate * rate) : 0;
    arm.cross(spin, bend.cross(spin, velocity));
    future.centre.x = shape.centre.x + velocity.x * seconds + bend.x * sideways + arm.x * backward;
    future.centre.y = shape.centre.y + velocity.y * seconds + bend.y * sideways + arm.y * backward;
    future.centre.z = shape.centre.z + velocity.z * seconds + bend.z * sideways + arm.z * backward;
    return future;
  }

  /** The box that holds the shape now, and wherever `predict` may put it. */
  boundFuture(min: Vec3, max: Vec3): void {
    const { shape, spin, velocity } = this;
    min.sub2(shape.centre, shape.min);
    const { x, y, z } = max.sub2(shape.max, shape.centre).max(min);
    const angle = Math.sqrt(spin.x * spin.x + spin.y * spin.y + spin.z * spin.z) * MAX_AHEAD;
    const dx = velocity.x * MAX_AHEAD;
    const dy = velocity.y * MAX_AHEAD;
    const dz = velocity.z * MAX_AHEAD;
    const swing = shape.kind === 'sphere' ? 0 : Math.sqrt(x * x + y * y + z * z) * Math.min(angle, 2);
    const slack = swing + (this.orbits ? Math.sqrt(dx * dx + dy * dy + dz * dz) * Math.min(angle / 2, 2) : 0);
    min.x = shape.min.x + Math.min(dx, 0) - slack;
    min.y = shape.min.y + Math.min(dy, 0) - slack;
    min.z = shape.min.z + Math.min(dz, 0) - slack;
    max.x = shape.max.x + Math.max(dx, 0) + slack;
    max.y = shape.max.y + Math.max(dy, 0) + slack;
    max.z = shape.max.z + Math.max(dz, 0) + slack;
  }
}

function isNear(a: Readonly<Vec3>, b: Readonly<Vec3>, tolerance: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2 < tolerance ** 2;
}
