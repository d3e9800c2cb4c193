import { Vec3 } from 'playcanvas';
import { Probe, type SolidInfo } from '../../collision/queries.ts';
import { RAD_TO_DEG } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';

/** How far ahead of and behind the target the ground is sampled, in metres. */
const SPAN = 1.3;
/** A drop of more than this is a cliff. */
const CLIFF_DROP = 2.5;
/** A drop of more than this below the take-off makes a fall of a jump, and a ledge of a step. */
const LEDGE_DROP = 1;
/** Wide enough to bridge the treads of a stair. */
const SAMPLE_RADIUS = 0.2;
const HIGHEST_STANCE = 3;

const drop = new Probe();
const ahead = new Vec3();
const start = new Vec3();
const spot = new Vec3();
const sampled = { height: 0 };
const lift = new Vec3();

/** Finds what is under the target: slopes, cliffs and ledges. */
export class Ground extends Behaviour {
  /** What the target last stood on, and the metres from its position down to that; 0 until that is known. */
  solid: SolidInfo | null = null;
  depth = 0;
  /** Of a platform that carries the target. */
  readonly velocity = new Vec3();
  /** Degrees by which the ground rises in the direction that the camera faces. */
  slope = 0;
  /** The ground ends just ahead of the camera's view. */
  cliff = false;
  /** The target is in the air, under gravity. */
  airborne = false;
  /** It has dropped well below where it left the ground. */
  falling = false;
  /** It has gone over a ledge, and not yet landed. */
  overLedge = false;
  private leftLedge = false;
  /** A solid that has jumped with the world reports no velocity in that frame. */
  private shiftedVelocity: Vec3 | null = null;
  /** A place and not a height, because up may turn during a jump. */
  private readonly takeOff = new Vec3();

  override shift(by: Readonly<Vec3>): void {
    this.takeOff.add(by);
    this.shiftedVelocity = this.velocity.clone();
  }

  override detect(state: CameraState): void {
    const { target } = state;
    this.airborne = !target.grounded && !target.flying && !target.swimming;
    this.leftLedge = this.cliff = false;
    this.slope = 0;
    if (!this.airborne || state.snapping) {
      this.takeOff.copy(target.position);
      this.overLedge = this.falling = false;
    }
    // A jump keeps the speed of the platform that it left.
    if (!this.airborne || this.overLedge) this.velocity.set(0, 0, 0);
    drop.direction.copy(target.frame.up).mulScalar(-1);
    if (this.airborne) this.watchFall(state);
    else if (target.grounded && this.findFooting(state) && state.settings.autoFollow) this.survey(state);
    this.shiftedVelocity = null;
  }

  override announce({ followed }: CameraState): void {
    if (followed && this.leftLedge) this.rig.host.fire('ledge');
  }

  private watchFall(state: CameraState): void {
    const { position, velocity, frame, ledge } = state.target;
    const dropped = this.takeOff.dot(frame.up) - position.dot(frame.up);
    this.falling ||= dropped > LEDGE_DROP;
    if (this.overLedge || (dropped < 0 && !ledge) || velocity.dot(frame.up) >= 0) return;
    const { height } = this.sample(state, position, position);
    this.overLedge = this.leftLedge = this.falling || height < dropped - LEDGE_DROP;
  }

  private findFooting({ target, surroundings }: CameraState): boolean {
    start.copy(target.position).addScaled(target.frame.up, SAMPLE_RADIUS);
    const hit = surroundings.cast(start, drop.direction, HIGHEST_STANCE, 0, surroundings.floors);
    if (!hit) return false;
    this.solid = hit.solid;
    this.velocity.copy(this.shiftedVelocity ?? hit.velocity);
    this.depth = Math.max(0, hit.distance - SAMPLE_RADIUS);
    return true;
  }

  private survey(state: CameraState): void {
    const { target, surroundings } = state;
    target.frame.direction(state.orbit.yaw, 0, ahead).mulScalar(SPAN);
    start.copy(target.position).addScaled(target.frame.up, SPAN + SAMPLE_RADIUS - this.depth);
    const front = this.sample(state, start, spot.add2(start, ahead)).height;
    if (front === -Infinity) this.cliff = !surroundings.sweep(start, spot, 0, surroundings.floors);
    // Ground that changes on one side only is a crate, a kerb or an edge, not a slope.
    if (!Number.isFinite(front) || Math.abs(front) < 0.01) return;
    const back = -this.sample(state, start, spot.sub2(start, ahead)).height;
    if (!Number.isFinite(back) || front * back <= 0) return;
    const evenness = Math.min(front / back, back / front);
    this.slope = Math.atan2(front + back, 2 * SPAN) * RAD_TO_DEG * Math.min(1, evenness / 0.3);
  }

  /**
   * Metres from the target's feet up to the ground under `from`: infinite in a wall, minus infinite over a cliff.
   * `from` is level with `above`, a point over the target.
   */
  private sample({ target, surroundings }: CameraState, above: Vec3, from: Vec3): Readonly<typeof sampled> {
    const overFeet = lift.sub2(above, target.position).dot(target.frame.up) + this.depth;
    drop.origin.copy(from);
    drop.length = overFeet + CLIFF_DROP;
    drop.radius = SAMPLE_RADIUS;
    const hit = surroundings.trace(drop, surroundings.floors);
    if (!hit) sampled.height = -Infinity;
    else sampled.height = hit.distance > 0 ? overFeet - hit.distance - SAMPLE_RADIUS : Infinity;
    return sampled;
  }
}
