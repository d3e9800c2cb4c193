import { Quat, Vec3 } from 'playcanvas';
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { Solid } from '../../collision/solid.ts';
import type { Walker } from './walker.ts';
import { conjugate } from '../../math/vector.ts';

/** Ground that moves further than this in a frame, in metres and metres a second, was teleported. */
const JUMP = 1;
const JUMP_SPEED = 30;

const turn = new Quat();
const way = new Vec3();

/** Carries a walker exactly as far as what she stands on has moved, whatever the frame rate. */
export class Platform {
  /** What the last `ride` did to her, in metres and degrees. */
  readonly shift = new Vec3();
  turned = 0;
  /** Of the ground under her. */
  readonly velocity = new Vec3();
  private solid: Solid | null = null;
  private readonly centre = new Vec3();
  private readonly rotation = new Quat();

  constructor(private readonly walker: Walker) {}

  /** Call at the end of a frame's moves. */
  note(): void {
    const { grounded, ground } = this.walker;
    const { solid } = ground.footing;
    this.solid = grounded && solid instanceof Solid ? solid : null;
    if (!this.solid) return;
    this.centre.copy(this.solid.shape.centre);
    this.rotation.copy(this.solid.shape.rotation);
  }

  /** Something else has carried her in this frame. */
  release(): void {
    this.solid = null;
  }

  /** Call once the solids have moved, before the steps. Returns whether she was carried. */
  ride(frame: { readonly dt: number }): boolean {
    const { walker, solid, shift, velocity } = this;
    const { mover } = walker;
    const { up } = walker.frame;
    if (!walker.grounded && (velocity.x !== 0 || velocity.y !== 0 || velocity.z !== 0)) {
      walker.rise += Math.max(0, velocity.dot(up));
      walker.drift.cross(up, velocity).cross(walker.drift, up);
    }
    if (frame.dt > 0 || !walker.grounded) velocity.set(0, 0, 0);
    if (!solid?.moves) return false;

    const { centre, rotation } = solid.shape;
    const { point } = walker.ground.footing;
    turn.mul2(rotation, conjugate(this.rotation, turn));
    turn.transformVector(way.sub2(point, this.centre), way).add(centre).sub(point);
    if (way.length() > JUMP + JUMP_SPEED * frame.dt) return false;
    if (frame.dt > 0) velocity.copy(way).divScalar(frame.dt);
    shift.copy(mover.position);
    mover.shove(way);
    point.add(shift.sub2(mover.position, shift));
    this.turned = 2 * Math.atan((turn.x * up.x + turn.y * up.y + turn.z * up.z) / turn.w) * RAD_TO_DEG;
    walker.yaw += this.turned;
    return true;
  }
}
