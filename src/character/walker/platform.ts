import { Quat, Vec3 } from 'playcanvas';
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { Solid } from '../../collision/solid.ts';
import { conjugate, flatten } from '../../math/vector.ts';
import type { Displacement } from './displacement.ts';
import type { Walker } from './walker.ts';

/** Ground that moves further than this in a frame, in metres and metres a second, was teleported. */
const TELEPORT = 1;
const TELEPORT_SPEED = 30;

const turn = new Quat();
const way = new Vec3();

/** Carries a walker exactly as far as what it stands on has moved, whatever the frame rate. */
export class MovingPlatform {
  /** Of the ground underfoot. */
  readonly velocity = new Vec3();
  private solid: Solid | null = null;
  private readonly centre = new Vec3();
  private readonly rotation = new Quat();

  constructor(private readonly walker: Walker) {}

  /** Call at the end of a frame's moves. */
  remember(): void {
    const { grounded, ground } = this.walker;
    const { solid } = ground;
    this.solid = grounded && solid instanceof Solid ? solid : null;
    if (!this.solid) return;
    this.centre.copy(this.solid.shape.centre);
    this.rotation.copy(this.solid.shape.rotation);
  }

  shiftOrigin(by: Readonly<Vec3>): void {
    this.centre.add(by);
  }

  /** Something else has carried the walker in this frame. */
  release(): void {
    this.solid = null;
  }

  /** Call once the solids have moved, before the steps. Returns whether the walker was carried. */
  ride(dt: number, out: Displacement): boolean {
    const { walker, solid, velocity } = this;
    const { shift } = out;
    const { mover } = walker;
    const { up } = walker.frame;
    if (!walker.grounded && !velocity.equals(Vec3.ZERO)) {
      const rise = Math.max(0, velocity.dot(up));
      walker.verticalSpeed += rise;
      walker.jump.groundRise += rise;
      flatten(walker.inheritedVelocity.copy(velocity), up);
    }
    if (dt > 0 || !walker.grounded) velocity.set(0, 0, 0);
    if (!solid?.moves) return false;

    const { centre, rotation } = solid.shape;
    const { point } = walker.ground;
    turn.mul2(rotation, conjugate(this.rotation, turn));
    turn.transformVector(way.sub2(point, this.centre), way).add(centre).sub(point);
    if (way.length() > TELEPORT + TELEPORT_SPEED * dt) return false;
    if (dt > 0) velocity.copy(way).divScalar(dt);
    shift.copy(mover.position);
    mover.push(way);
    point.add(shift.sub2(mover.position, shift));
    out.jolt = 0;
    out.turn = 2 * Math.atan((turn.x * up.x + turn.y * up.y + turn.z * up.z) / turn.w) * RAD_TO_DEG;
    walker.yaw += out.turn;
    return true;
  }
}
