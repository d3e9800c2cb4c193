import { Quat, Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import type { Target } from '../../core/records/target.ts';
import { SKIN } from '../mover/contact-planes.ts';
import type { Walker } from './walker.ts';

/** Her shoulders, as a share of her height. */
const SHOULDERS = 5 / 6;
/** Seconds in which a jolt from a stair dies down to a third. */
const JOLT_TIME = 0.07;
/** Seconds that she takes to stand up, out of the pose that another controller left her in. */
const STAND_TIME = 0.3;
/** Slower than this many metres a second, she is idle. */
const IDLE_SPEED = 0.2;

const feet = new Vec3();

/** Sums over her time on the ground. The difference of two gives her mean heading and pace in any frame. */
export class GroundLog {
  seconds = 0;
  yaw = 0;
  readonly way = new Vec3();

  copy(other: GroundLog): void {
    this.seconds = other.seconds;
    this.yaw = other.yaw;
    this.way.copy(other.way);
  }
}

/** What is drawn of the walker after one step. */
class Snapshot {
  readonly position = new Vec3();
  readonly pace = new Vec3();
  yaw = 0;
  /** Metres that she is drawn above her capsule, to smooth a stair. */
  lift = 0;
  readonly log = new GroundLog();
}

/** Blends the walker's last two steps into what a frame shows, and describes that in her `Subject`. */
export class Presenter {
  readonly rotation = new Quat();
  /** Her own level velocity at the frame's time, and her log up to then. */
  readonly pace = new Vec3();
  readonly log = new GroundLog();
  /** From 1, in the pose that she was handed over in, to 0. */
  prone = 0;
  private readonly last = new Snapshot();
  private readonly next = new Snapshot();
  private standing = 1;
  private readonly handedOffset = new Vec3();
  private readonly handedRotation = new Quat();

  constructor(
    private readonly walker: Walker,
    private readonly subject: Target,
  ) {}

  /** Call before each step, and after she is put somewhere. */
  remember(): void {
    const { last, next, walker } = this;
    last.position.copy(walker.mover.position);
    last.pace.copy(walker.pace);
    last.yaw = walker.yaw;
    last.lift = next.lift;
    last.log.copy(next.log);
  }

  afterStep(): void {
    const { next, walker } = this;
    const most = walker.settings.radius;
    const lift = (next.lift - walker.ground.jolt) * Math.exp(-walker.dt / JOLT_TIME);
    next.lift = Math.abs(lift) < 1e-6 ? 0 : Math.max(-most, Math.min(most, lift));
    if (!walker.driven || !walker.grounded || walker.impact > 0) return;
    next.log.seconds += walker.dt;
    next.log.yaw += ((this.last.yaw + walker.yaw) / 2) * walker.dt;
    next.log.way.addScaled(walker.pace, walker.dt);
  }

  /** She was moved and turned outside the steps, so the step that she is drawn from goes along. */
  carry(by: { readonly shift: Vec3; readonly turned: number; readonly jolt?: number }): void {
    this.last.position.add(by.shift);
    this.last.yaw += by.turned;
    this.last.lift -= by.jolt ?? 0;
    this.next.lift -= by.jolt ?? 0;
  }

  /** Puts her feet at a point. */
  place(position: Readonly<Vec3>): void {
    const { mover, settings, frame } = this.walker;
    mover.position.copy(position).addScaled(frame.up, settings.height / 2 + SKIN);
    this.next.lift = 0;
    this.standing = 1;
    this.remember();
  }

  /** Eases her from a pose in which another controller drew the entity. */
  standUpFrom(position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    const { mover, settings, frame } = this.walker;
    this.handedOffset.sub2(position, mover.position).addScaled(frame.up, settings.height / 2 + SKIN);
    this.handedRotation.copy(rotation);
    this.standing = 0;
  }

  advance(time: { readonly dt: number }): void {
    this.standing = Math.min(1, this.standing + time.dt / STAND_TIME);
  }

  present(time: { readonly alpha: number }): void {
    const { walker, subject, last, next, pace, rotation } = this;
    const { settings, frame, wish } = walker;
    const { up } = frame;
    const { alpha } = time;
    const { position } = walker.mover;
    const drop = settings.height / 2 + SKIN - last.lift - (next.lift - last.lift) * alpha;
    feet.x = last.position.x + (position.x - last.position.x) * alpha - up.x * drop;
    feet.y = last.position.y + (position.y - last.position.y) * alpha - up.y * drop;
    feet.z = last.position.z + (position.z - last.position.z) * alpha - up.z * drop;
    pace.x = last.pace.x + (walker.pace.x - last.pace.x) * alpha;
    pace.y = last.pace.y + (walker.pace.y - last.pace.y) * alpha;
    pace.z = last.pace.z + (walker.pace.z - last.pace.z) * alpha;
    if (walker.driven) {
      this.log.seconds = last.log.seconds + (next.log.seconds - last.log.seconds) * alpha;
      this.log.yaw = last.log.yaw + (next.log.yaw - last.log.yaw) * alpha;
      this.log.way.lerp(last.log.way, next.log.way, alpha);
    }
    const yaw = last.yaw + (walker.yaw - last.yaw) * alpha;
    rotation.x = rotation.z = 0;
    rotation.y = Math.sin((yaw * DEG_TO_RAD) / 2);
    rotation.w = Math.cos((yaw * DEG_TO_RAD) / 2);
    rotation.mul2(frame.rotation, rotation);
    // Linear, like the cross-fade out of a swimming clip that it must cancel.
    this.prone = 1 - this.standing;
    if (this.prone > 0) {
      feet.addScaled(this.handedOffset, this.prone);
      rotation.slerp(rotation, this.handedRotation, this.prone);
    }

    subject.position.copy(feet);
    subject.yaw = subject.predictedYaw = yaw - 360 * Math.round(yaw / 360);
    subject.radius = settings.radius;
    subject.shoulders = settings.height * SHOULDERS;
    if (this.prone > 0)
      subject.shoulders = Math.max(1e-3, subject.shoulders - this.prone * this.handedOffset.dot(up));
    subject.grounded = walker.grounded;
    subject.flying = walker.flying;
    subject.groundNormal.copy(walker.ground.footing.normal);
    const asked = wish.x !== 0 || wish.y !== 0 || wish.z !== 0;
    const moving = pace.x ** 2 + pace.y ** 2 + pace.z ** 2 > IDLE_SPEED ** 2;
    subject.gait = !moving ? 'idle' : asked && walker.input.sprint ? 'sprint' : 'run';
  }
}
