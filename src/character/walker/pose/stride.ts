import { Quat, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD } from '../../../math/scalar.ts';
import { conjugate } from '../../../math/vector.ts';
import { DRAWN_HEIGHT, SOMERSAULT_TIME, WalkPose } from './walk-pose.ts';
import type { WalkerPresenter } from '../presenter.ts';
import type { Walker } from '../walker.ts';

/** Seconds over which one pose gives way to another, and over which the walker recovers from a landing. */
const BLEND_TIME = 0.07;
const RECOVERY_TIME = 0.14;
/** A landing at this many metres a second bends the knees fully. */
const HARD_LANDING = 11;
/** Radians from straight ahead beyond which the walker steps backward. */
const BACKWARD = 1.9;
/** Slower than this many metres a second, the feet make no sound. */
const SHUFFLE = 0.3;

const inverse = new Quat();

export type Foot = 'left' | 'right';

/** Keeps the rhythm of a walker's feet, and the pose of its built-in body. */
export class Stride {
  readonly pose = new WalkPose();
  /** In the walker's own axes. */
  readonly ownVelocity = new Vec3();
  private bend = 0;
  private lastYaw = 0;

  constructor(
    private readonly walker: Walker,
    private readonly presenter: WalkerPresenter,
  ) {}

  land(): void {
    this.bend = Math.min(1, this.walker.landingSpeed / HARD_LANDING);
  }

  somersault(): void {
    this.pose.somersault ||= 1e-6;
  }

  /**
   * Returns the foot that came down in this frame.
   * @param clipPhase how far through a stride the animation is; NaN when no clip travels, to keep time alone
   */
  update(clipPhase: number, dt: number): Foot | null {
    const { walker, presenter, pose } = this;
    const own = conjugate(presenter.rotation, inverse).transformVector(
      presenter.runVelocity,
      this.ownVelocity,
    );
    const speed = Math.sqrt(own.x * own.x + own.z * own.z);
    const share = 1 - Math.exp(-dt / BLEND_TIME);
    const way = !walker.strafing || speed < SHUFFLE ? 0 : Math.atan2(-own.x, -own.z);
    pose.backward = Math.abs(way) > BACKWARD;
    pose.twist += ((pose.backward ? way - Math.sign(way) * Math.PI : way) - pose.twist) * share;
    pose.speed += ((speed * DRAWN_HEIGHT) / walker.settings.height - pose.speed) * Math.min(1, 2 * share);
    pose.setPace();

    const before = pose.phase;
    if (!Number.isNaN(clipPhase)) pose.phase = clipPhase;
    else if (walker.grounded)
      pose.phase = (before + 2 + ((pose.backward ? -1 : 1) * Math.min(dt, 1)) / pose.period) % 1;
    const stepped =
      walker.grounded && !walker.dash.active && speed > SHUFFLE && before < 0.5 !== pose.phase < 0.5;

    const turning = dt > 0 ? ((walker.yaw - this.lastYaw) * DEG_TO_RAD) / dt : 0;
    this.lastYaw = walker.yaw;
    this.bend *= Math.exp(-dt / RECOVERY_TIME);
    pose.bank += (clamp(0.012 * turning * speed, -0.22, 0.22) - pose.bank) * share * 0.6;
    pose.air += ((walker.grounded ? 0 : 1) - pose.air) * Math.min(1, share * (walker.grounded ? 2 : 1));
    pose.falling += (clamp(0.4 - walker.verticalSpeed / 7, 0, 1) - pose.falling) * share;
    pose.bend += (this.bend - pose.bend) * Math.min(1, 2 * share);
    pose.crouch += (Number(walker.crouch.down) - pose.crouch) * share;
    pose.lunge +=
      (Number(walker.dash.active) - pose.lunge) * Math.min(1, share * (walker.dash.active ? 2.5 : 1));
    // One that the ground or a dash cuts short is hurried to its end.
    if (pose.somersault > 0)
      pose.somersault += (dt / SOMERSAULT_TIME) * (walker.grounded || walker.dash.active ? 4 : 1);
    if (pose.somersault >= 1) pose.somersault = 0;
    pose.breath = (pose.breath + 2 * dt) % (2 * Math.PI);
    return stepped ? (pose.phase < 0.5 ? 'right' : 'left') : null;
  }
}
