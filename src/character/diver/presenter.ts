import { Quat, Vec3 } from 'playcanvas';
import type { Target } from '../../core/records/target.ts';
import { lerp } from '../../math/scalar.ts';
import { turnAbout } from '../../math/vector.ts';
import { Attitude } from './attitude.ts';
import type { DiverState } from './state.ts';

/** A pitch that is still held this many degrees from the horizon is taken for the start of a loop. */
const LOOP_PITCH = 75;
/** The diver has come out of a loop once it is rolled less than this many degrees. */
const RECOVERED_ROLL = 60;
/** Slower than this share of its speed, and not kicking, the diver is idle. */
const IDLE_SHARE = 0.15;
/** Walking, the head is under water with the centre deeper than the first, in radii, and out above the second. */
const HEAD_UNDER = 1.6;
const HEAD_OUT = 0.8;

/** Interpolates the diver's last two steps into what a frame shows, and describes that in its `Target`. */
export class DiverPresenter {
  /** As drawn, with the bank and any flip. */
  readonly rotation = new Quat();
  readonly aim: Attitude;
  private readonly body: Attitude;
  /** The step before the latest. */
  private readonly last = { position: new Vec3(), body: new Quat(), aim: new Quat(), bank: 0, flipAngle: 0 };
  /** The sign of the pitch input that holds the diver in a loop; 0 when none does. */
  private loopDirection = 0;
  private looping = false;

  constructor(
    private readonly diver: DiverState,
    private readonly target: Target,
  ) {
    this.body = new Attitude(target.frame);
    this.aim = new Attitude(target.frame);
    target.steered = true;
  }

  /** Call before each step, and after the diver is put somewhere. */
  remember(): void {
    const { last, diver } = this;
    last.position.copy(diver.mover.position);
    last.body.copy(diver.body.rotation);
    last.aim.copy(diver.aim.rotation);
    last.bank = diver.bank;
    last.flipAngle = diver.flip.angle;
  }

  /** The diver was moved outside the steps, so the step that it is drawn from goes along. This turns both. */
  carry(shift: Readonly<Vec3>, turn: Readonly<Quat>): void {
    const { last } = this;
    const { body, aim } = this.diver;
    last.position.add(shift);
    last.body.mul2(turn, last.body);
    last.aim.mul2(turn, last.aim);
    body.set(body.rotation.mul2(turn, body.rotation));
    aim.set(aim.rotation.mul2(turn, aim.rotation));
  }

  /** Call after each step. */
  watchForStunts(): void {
    const { aim, body, input, pitching, mode, flip, leaping } = this.diver;
    const direction = pitching && mode === 'swimming' ? Math.sign(input.pitch) : 0;
    if (direction !== this.loopDirection) this.loopDirection = 0;
    if (aim.pitch * direction > LOOP_PITCH || aim.upright < 0) this.loopDirection = direction;
    const recovering = this.looping && Math.abs(body.roll) > RECOVERED_ROLL;
    const over = aim.upright < 0 || body.upright < 0;
    this.looping = this.loopDirection !== 0 || over || recovering;
    this.target.stunt = this.looping ? 'loop' : leaping ? 'breach' : flip.active ? 'flip' : null;
  }

  present(alpha: number): void {
    const { diver, target, last, body, aim, rotation } = this;
    const { mover, flip } = diver;
    body.set(body.rotation.slerp(last.body, diver.body.rotation, alpha));
    aim.set(aim.rotation.slerp(last.aim, diver.aim.rotation, alpha));
    turnAbout(rotation.copy(body.rotation), Vec3.BACK, lerp(last.bank, diver.bank, alpha));
    const flipFrom = last.flipAngle > flip.angle ? 0 : last.flipAngle;
    if (flip.active) turnAbout(rotation, Vec3.RIGHT, lerp(flipFrom, flip.angle, alpha));

    target.position.lerp(last.position, mover.position, alpha);
    target.velocity.copy(mover.velocity);
    target.radius = mover.radius;
    const held = this.loopDirection !== 0;
    target.yaw = held ? body.loopYaw : body.yaw;
    target.predictedYaw = held ? aim.loopYaw : aim.yaw;
    target.pitch = Math.abs(body.pitch) > 90 ? Math.sign(body.pitch) * 180 - body.pitch : body.pitch;
    const moving = diver.effort > 0 || diver.waterSpeed > IDLE_SHARE * diver.settings.speed;
    target.gait = diver.boost.active ? 'sprint' : moving ? 'run' : 'idle';
    this.describeMode();
  }

  private describeMode(): void {
    const { target } = this;
    const { mode, water, ground, mountColliders } = this.diver;
    target.grounded = mode === 'walking';
    target.swimming = !target.grounded && mode !== 'airborne';
    // An arc over water is no fall from a ledge.
    target.flying = mode === 'airborne' && water.body !== null;
    target.mount = mountColliders;
    if (target.grounded) {
      target.groundNormal.copy(ground.hit.normal);
      target.submerged = water.depth > (target.submerged ? HEAD_OUT : HEAD_UNDER) * target.radius;
    } else target.submerged = mode === 'swimming' || mode === 'riding';
  }
}
