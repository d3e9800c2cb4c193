import { Quat, Vec3 } from 'playcanvas';
import type { Target } from '../../core/records/target.ts';
import { clamp, lerp, wrapAngle } from '../../math/scalar.ts';
import { turnAbout } from '../../math/vector.ts';
import { SKIN } from '../mover/contact-planes.ts';
import type { Displacement } from './displacement.ts';
import type { Walker } from './walker.ts';

/** As a share of the height. */
const SHOULDERS = 5 / 6;
/** Seconds in which a jolt from a stair dies down to a third. */
const JOLT_TIME = 0.07;
/** Seconds taken to stand up, out of the pose that another controller left. */
const STAND_TIME = 0.3;
/** Slower than this many metres a second, the walker is idle. */
const IDLE_SPEED = 0.2;

/**
 * Integrals over the time spent on the ground. The difference of two gives any frame's mean heading and velocity.
 */
export class GroundTotals {
  seconds = 0;
  yaw = 0;
  readonly distance = new Vec3();

  copy(other: GroundTotals): void {
    this.seconds = other.seconds;
    this.yaw = other.yaw;
    this.distance.copy(other.distance);
  }

  lerp(from: GroundTotals, to: GroundTotals, share: number): void {
    this.seconds = lerp(from.seconds, to.seconds, share);
    this.yaw = lerp(from.yaw, to.yaw, share);
    this.distance.lerp(from.distance, to.distance, share);
  }
}

/** Interpolates the walker's last two steps into what a frame shows, and describes that in its `Target`. */
export class WalkerPresenter {
  /** These three are as of the frame's time. */
  readonly rotation = new Quat();
  readonly runVelocity = new Vec3();
  readonly totals = new GroundTotals();
  /** From 1, in the pose that the walker was handed over in, to 0. */
  prone = 0;
  /** After the latest step. `lift` is the metres that the walker is drawn above its capsule, to smooth a stair. */
  private lift = 0;
  private readonly stepTotals = new GroundTotals();
  /** After the step before. */
  private readonly last = {
    position: new Vec3(),
    runVelocity: new Vec3(),
    yaw: 0,
    lift: 0,
    totals: new GroundTotals(),
  };
  private standing = 1;
  private readonly handedOffset = new Vec3();
  private readonly handedRotation = new Quat();

  constructor(
    private readonly walker: Walker,
    private readonly target: Target,
  ) {}

  /** Metres from the feet up to the capsule's centre. */
  private get centreHeight(): number {
    return this.walker.crouch.height / 2 + SKIN;
  }

  /** Call before each step, and after the walker is put somewhere. */
  remember(): void {
    const { last, walker } = this;
    last.position.copy(walker.mover.position);
    last.runVelocity.copy(walker.runVelocity);
    last.yaw = walker.yaw;
    last.lift = this.lift;
    last.totals.copy(this.stepTotals);
  }

  afterStep(dt: number): void {
    const { stepTotals, walker } = this;
    const { radius } = walker.settings;
    const lift = (this.lift - walker.groundMover.jolt) * Math.exp(-dt / JOLT_TIME);
    this.lift = Math.abs(lift) < 1e-6 ? 0 : clamp(lift, -radius, radius);
    if (!walker.ledByClips || !walker.grounded || walker.landingSpeed > 0) return;
    stepTotals.seconds += dt;
    stepTotals.yaw += ((this.last.yaw + walker.yaw) / 2) * dt;
    stepTotals.distance.addScaled(walker.runVelocity, dt);
  }

  /** The walker was moved outside the steps, so the step that it is drawn from goes along. */
  carry({ shift, turn, jolt }: Displacement): void {
    this.last.position.add(shift);
    this.last.yaw += turn;
    this.last.lift -= jolt;
    this.lift -= jolt;
  }

  /** Puts the walker's feet at a point. */
  place(position: Readonly<Vec3>): void {
    const { mover, frame } = this.walker;
    mover.position.copy(position).addScaled(frame.up, this.centreHeight);
    this.lift = 0;
    this.standing = 1;
    this.remember();
  }

  /** Eases out of a pose in which another controller drew the entity. */
  standUpFrom(position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    const { mover, frame } = this.walker;
    this.handedOffset.sub2(position, mover.position).addScaled(frame.up, this.centreHeight);
    this.handedRotation.copy(rotation);
    this.standing = 0;
  }

  continueStandingUp(dt: number): void {
    this.standing = Math.min(1, this.standing + dt / STAND_TIME);
  }

  present(alpha: number): void {
    const { walker, target, last, runVelocity, rotation } = this;
    const { settings, frame, wish } = walker;
    const drop = this.centreHeight - last.lift - (this.lift - last.lift) * alpha;
    target.position.lerp(last.position, walker.mover.position, alpha).addScaled(frame.up, -drop);
    runVelocity.lerp(last.runVelocity, walker.runVelocity, alpha);
    if (walker.usesRootMotion) this.totals.lerp(last.totals, this.stepTotals, alpha);
    const yaw = lerp(last.yaw, walker.yaw, alpha);
    turnAbout(rotation.copy(frame.rotation), Vec3.UP, yaw);
    target.yaw = target.predictedYaw = wrapAngle(yaw);
    target.shoulders = walker.crouch.height * SHOULDERS;

    // Linear, like the cross-fade out of a swimming clip that it must cancel.
    const prone = (this.prone = 1 - this.standing);
    if (prone > 0) {
      target.position.addScaled(this.handedOffset, prone);
      rotation.slerp(rotation, this.handedRotation, prone);
      target.shoulders = Math.max(1e-3, target.shoulders - prone * this.handedOffset.dot(frame.up));
    }

    target.radius = settings.radius;
    target.grounded = walker.grounded;
    target.flying = walker.flying;
    target.groundNormal.copy(walker.ground.normal);
    const moving = runVelocity.lengthSq() > IDLE_SPEED ** 2;
    target.gait = !moving
      ? 'idle'
      : walker.input.sprint && !walker.crouch.down && !wish.equals(Vec3.ZERO)
        ? 'sprint'
        : 'run';
  }
}
