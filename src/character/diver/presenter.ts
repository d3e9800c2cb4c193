import { Quat, Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import type { Target } from '../../core/records/target.ts';
import { Attitude } from './attitude.ts';
import type { Diver } from './diver.ts';
import { Snapshot } from './snapshot.ts';

/** A pitch that is still held this many degrees from the horizon is taken for the start of a loop. */
const LOOP_PITCH = 75;
/** She has come out of a loop once she is rolled less than this many degrees. */
const RECOVERED_ROLL = 60;
/** Slower than this share of her speed, and not kicking, she is idle. */
const IDLE_PACE = 0.15;

/** Walking, her head is under water with her centre deeper than the first, in radii, and out above the second. */
const HEAD_UNDER = 1.6;
const HEAD_OUT = 0.8;

const lean = new Quat();
const somersault = new Quat();

/** Blends the diver's last two steps into what a frame shows, and describes that in her `Subject`. */
export class Presenter {
  /** As drawn, with her bank. */
  readonly rotation = new Quat();
  private readonly last = new Snapshot();
  private readonly body: Attitude;
  readonly aim: Attitude;
  /** The sign of the pitch input that holds her in a loop; 0 when none does. */
  private loopDirection = 0;
  private looping = false;

  constructor(
    private readonly diver: Diver,
    private readonly subject: Target,
  ) {
    this.body = new Attitude(subject.frame);
    this.aim = new Attitude(subject.frame);
    subject.onTwist = (turn) => this.carry({ shift: Vec3.ZERO, turn });
    subject.steered = true;
  }

  /** Call before each step, and after she is put somewhere. */
  remember(): void {
    this.last.take(this.diver);
  }

  /** Moves her, and the step that she is drawn from, along with something that carries her. */
  carry({ shift, turn }: { readonly shift: Vec3; readonly turn: Quat }): void {
    const { last } = this;
    const { mover, body, aim } = this.diver;
    mover.position.add(shift);
    last.position.add(shift);
    last.body.mul2(turn, last.body);
    last.aim.mul2(turn, last.aim);
    body.set(body.rotation.mul2(turn, body.rotation));
    aim.set(aim.rotation.mul2(turn, aim.rotation));
  }

  /** Call after each step. */
  watchForStunts(): void {
    const { aim, body, input, pitching, mode, modes, flip } = this.diver;
    const swimming = mode === modes.swimming;
    const direction = pitching && swimming ? Math.sign(input.pitch) : 0;
    if (direction !== this.loopDirection) this.loopDirection = 0;
    if (aim.pitch * direction > LOOP_PITCH || aim.upright < 0) this.loopDirection = direction;
    const recovering = this.looping && Math.abs(body.roll) > RECOVERED_ROLL;
    const over = aim.upright < 0 || body.upright < 0;
    this.looping = this.loopDirection !== 0 || over || recovering;
    const leaping = mode === modes.airborne && modes.airborne.leaping;
    this.subject.stunt = this.looping ? 'loop' : leaping ? 'breach' : flip.active ? 'flip' : null;
  }

  present(time: { readonly alpha: number }): void {
    const { diver, subject, last, body, aim } = this;
    const { mover } = diver;
    body.rotation.slerp(last.body, diver.body.rotation, time.alpha);
    aim.rotation.slerp(last.aim, diver.aim.rotation, time.alpha);
    body.measure();
    aim.measure();
    const halfBank = ((last.bank + (diver.bank.angle - last.bank) * time.alpha) * DEG_TO_RAD) / 2;
    lean.z = Math.sin(halfBank);
    lean.w = Math.cos(halfBank);
    this.rotation.mul2(body.rotation, lean);
    if (diver.flip.active) {
      const from = last.somersault > diver.flip.angle ? 0 : last.somersault;
      const half = ((from + (diver.flip.angle - from) * time.alpha) * DEG_TO_RAD) / 2;
      somersault.x = Math.sin(half);
      somersault.w = Math.cos(half);
      this.rotation.mul(somersault);
    }

    subject.position.lerp(last.position, mover.position, time.alpha);
    subject.velocity.copy(mover.velocity);
    subject.radius = mover.radius;
    const held = this.loopDirection !== 0;
    subject.yaw = held ? body.loopYaw : body.yaw;
    subject.predictedYaw = held ? aim.loopYaw : aim.yaw;
    subject.pitch = Math.abs(body.pitch) > 90 ? Math.sign(body.pitch) * 180 - body.pitch : body.pitch;
    const moving = diver.effort > 0 || diver.waterSpeed > IDLE_PACE * diver.settings.speed;
    subject.gait = diver.boost.active ? 'sprint' : moving ? 'run' : 'idle';
    this.describeMode();
  }

  private describeMode(): void {
    const { subject } = this;
    const { mode, modes, water, floor } = this.diver;
    subject.grounded = mode === modes.walking;
    subject.swimming = !subject.grounded && mode !== modes.airborne;
    // An arc over water is no fall from a ledge.
    subject.flying = mode === modes.airborne && water.body !== null;
    subject.mount = modes.riding.ignored;
    if (subject.grounded) {
      subject.groundNormal.copy(floor.hit.normal);
      subject.submerged = water.depth > (subject.submerged ? HEAD_OUT : HEAD_UNDER) * subject.radius;
    } else subject.submerged = mode === modes.swimming || mode === modes.riding;
  }
}
