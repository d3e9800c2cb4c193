import { Vec3 } from 'playcanvas';
import { Target } from '../../core/records/target.ts';
import { LONGEST_TICK } from './motion.ts';
import type { GaitSettings } from '../follow/gait-attributes.ts';
import type { Surroundings } from '../surroundings.ts';
import { Probe } from '../../collision/queries.ts';

/** Metres from where its velocity would have taken it, beyond which a move is a teleport... */
const TELEPORT_DISTANCE = 4;
/** ...plus what a change of speed of this many metres a second, or of a sprint, could explain in a long frame. */
const PLAUSIBLE_SPEED = 10;
/** Nothing travels faster than this, however often it seems to. */
const FASTEST = 1000;
/** Metres a second, away from the ground, that make a jump. */
const TAKE_OFF_SPEED = 1.5;
/** A target whose climb slows by this many metres a second squared is under gravity. */
const LEAST_GRAVITY = 1.5;
/** Seconds without gravity after which it is flying, or has landed on something unseen. */
const WEIGHTLESS_TIME = 0.2;
/** Metres by which the ground may drop away, as on a stair, under a target that still stands on it. */
const STEP_DOWN = 0.45;
const HIGHEST_STANCE = 2;
const PROBE_LIFT = 0.2;
/** Metres of body that an origin on the ground is taken to have above it. */
const STANDING_HEIGHT = 1;
const PROBE_LENGTH = PROBE_LIFT + HIGHEST_STANCE + STEP_DOWN;
/** A gait is kept until the speed falls below this share of the one that began it. */
const GAIT_HYSTERESIS = 0.85;

interface Frame {
  readonly dt: number;
}

const step = new Vec3();
const drop = new Probe();

/** Works out a target's velocity, gait and footing from nothing but where it is in each frame. */
export class TargetEstimator {
  readonly target = new Target();
  private seen = false;
  /** Its last move, as a velocity, even if that was a teleport. */
  private readonly pace = new Vec3();
  /** Metres from its position down to the ground: now, and when it last stood. */
  private gap = Infinity;
  private stance = Infinity;
  private readonly groundVelocity = new Vec3();
  private stillTime = Infinity;
  private climb = 0;
  private weightlessTime = 0;

  /** Takes the next position as one that it was put at. */
  forget(): void {
    this.seen = false;
  }

  observe(position: Readonly<Vec3>, clock: Frame, gaits: GaitSettings, level: Surroundings): void {
    const placed = this.isPlaced(position, clock, gaits);
    if (!placed && clock.dt === 0) return;
    this.move(position, clock, placed);
    this.findGround(level);
    if (placed) this.rest();
    else this.judgeFooting(clock);
    this.climb = this.target.velocity.dot(this.target.frame.up);
    this.judgeGait(clock, gaits);
  }

  /** Whether it was put there, rather than went there. Two like leaps in a row are only great speed. */
  private isPlaced(position: Readonly<Vec3>, { dt }: Frame, gaits: GaitSettings): boolean {
    const reach = TELEPORT_DISTANCE + Math.max(PLAUSIBLE_SPEED, gaits.sprintSpeed) * dt;
    step.sub2(position, this.target.position);
    if (!this.seen || step.lengthSq() > (reach + FASTEST * dt) ** 2) return true;
    return step.lengthSq() > reach * reach && step.addScaled(this.pace, -dt).lengthSq() > reach * reach;
  }

  private move(position: Readonly<Vec3>, { dt }: Frame, placed: boolean): void {
    const { target, pace } = this;
    pace.sub2(position, target.position).mulScalar(this.seen && dt > 0 ? 1 / dt : 0);
    target.velocity.copy(placed ? Vec3.ZERO : pace);
    target.position.copy(position);
    if (placed) this.stillTime = Infinity;
    if (placed && this.seen) target.teleports++;
    this.seen = true;
  }

  /** A target with a fixed step of its own stands still in some frames, and leaps in the next. */
  private judgeGait({ dt }: Frame, gaits: GaitSettings): void {
    const { target } = this;
    const { level } = target.frame.bearingOf(step.sub2(target.velocity, this.groundVelocity));
    const waited = this.stillTime < LONGEST_TICK ? this.stillTime : 0;
    const speed = dt > 0 ? (level * dt) / (dt + waited) : 0;
    this.stillTime = speed > 0 ? 0 : this.stillTime + dt;
    if (speed === 0 && this.stillTime < LONGEST_TICK) return;
    const sprintSpeed = gaits.sprintSpeed * (target.gait === 'sprint' ? GAIT_HYSTERESIS : 1);
    const runSpeed = gaits.runSpeed * (target.gait === 'idle' ? 1 : GAIT_HYSTERESIS);
    target.gait = speed >= sprintSpeed ? 'sprint' : speed >= runSpeed ? 'run' : 'idle';
  }

  private findGround(level: Surroundings): void {
    const { target } = this;
    const { up } = target.frame;
    drop.origin.copy(target.position).addScaled(up, PROBE_LIFT);
    drop.direction.copy(up).mulScalar(-1);
    drop.length = PROBE_LENGTH;
    const hit = level.trace(drop, level.floors);
    if (hit && target.grounded) this.groundVelocity.copy(hit.velocity);
    else if (target.flying) this.groundVelocity.set(0, 0, 0);
    this.gap = (hit ? hit.distance : Number.POSITIVE_INFINITY) - PROBE_LIFT;
    target.groundNormal.copy(hit && hit.distance > 0 ? hit.normal : up);
  }

  /** It is held up by something: the ground if there is any, or else its own flight. */
  private rest(): void {
    const { target } = this;
    target.grounded = this.gap <= HIGHEST_STANCE;
    target.flying = !target.grounded;
    this.stance = this.gap;
    if (target.grounded) target.height = this.gap < PROBE_LIFT ? STANDING_HEIGHT : 0;
  }

  private judgeFooting({ dt }: Frame): void {
    const { target, gap, stance } = this;
    const climb = target.velocity.dot(target.frame.up);
    const gravity = (this.climb - climb) / dt > LEAST_GRAVITY;
    if (target.grounded || target.flying) {
      const jumped =
        climb - this.climb > TAKE_OFF_SPEED && target.velocity.dot(target.groundNormal) > TAKE_OFF_SPEED;
      const dropped = target.grounded && gap > stance + STEP_DOWN;
      if (jumped || dropped) {
        target.grounded = target.flying = false;
        this.weightlessTime = 0;
      } else if (target.flying || climb === 0) this.rest();
      return;
    }
    this.weightlessTime = gravity ? 0 : this.weightlessTime + dt;
    const stopped = this.climb < -1 && climb > this.climb / 2;
    const touching = gap < Infinity && gap <= stance + 0.02 && climb <= 0.01;
    if (stopped || touching || this.weightlessTime > WEIGHTLESS_TIME) this.rest();
  }
}
