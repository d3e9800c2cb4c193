import { Vec3, type Quat } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import type { Solids } from '../../collision/queries.ts';
import type { Mover } from '../mover/mover.ts';
import type { WalkInput } from './input.ts';
import { GroundMover } from './ground-mover.ts';
import { Jump } from './jump.ts';
import type { WalkerSettings } from './attributes.ts';

/** Metres a second. */
const TERMINAL_SPEED = 50;
/** Ground within this many metres is landed on. */
const LANDING_REACH = 0.005;
/** She runs at full speed while facing within the first of these degrees of her way, and not beyond the second. */
const FACING = 60;
const TURNED_AWAY = 150;
/** Flight gains and loses speed at this share of the rate on the ground. */
const FLIGHT_GRIP = 0.5;

const goal = new Vec3();
const from = new Vec3();
const downhill = new Vec3();

/** The walker's simulation. Her mover is a capsule whose bottom is at her feet. */
export class Walker {
  /** Where she is asked to go: level, in the world, and at most 1 long. */
  readonly wish = new Vec3();
  /** The heading that she keeps while strafing; NaN when she faces her way. */
  strafeYaw = NaN;
  /** The share of her speed that wading leaves. */
  freedom = 1;
  /** Animation moves her over the ground, through `travel`, and `pace` is only what is asked of it. */
  driven = false;
  /** Seconds in a step. */
  dt = 0;

  yaw = 0;
  /** Her own level velocity, and the speed at which she rises in the air. */
  readonly pace = new Vec3();
  rise = 0;
  /** The level velocity that she took with her from a platform. */
  readonly drift = new Vec3();
  grounded = false;
  flying = false;
  /** What happened in the last step. `impact` is the speed of a landing. */
  jumped = false;
  impact = 0;
  readonly jump = new Jump();
  readonly ground: GroundMover;
  /** The level velocity that animation gives her now, which she takes into the air. */
  readonly drivenPace = new Vec3();

  constructor(
    readonly settings: WalkerSettings,
    readonly input: Readonly<WalkInput>,
    readonly frame: ReferenceFrame,
    readonly mover: Mover,
    solids: Solids,
  ) {
    this.ground = new GroundMover(solids, mover);
  }

  /** Brings the capsule in line with the settings and with up. */
  fit(): void {
    const { mover, settings } = this;
    const { up } = this.frame;
    const half = settings.height / 2 - settings.radius;
    mover.radius = settings.radius;
    mover.halfAxis.x = up.x * half;
    mover.halfAxis.y = up.y * half;
    mover.halfAxis.z = up.z * half;
    mover.contacts.up.copy(up);
    // A ramp that was built at exactly the limit must be walkable.
    mover.contacts.floorCos = Math.cos((settings.motion.slopeLimit + 0.1) * DEG_TO_RAD);
    this.ground.footing.stepHeight = Math.min(settings.motion.stepHeight, settings.height / 2);
    this.pace.cross(up, this.pace).cross(this.pace, up);
    this.drift.cross(up, this.drift).cross(this.drift, up);
    this.flying &&= settings.flight.enabled;
  }

  step(): void {
    const { jump, settings } = this;
    const pressed = jump.pressAge === 0;
    this.impact = 0;
    this.jumped = !this.flying && jump.step(this);
    if (this.jumped) {
      this.leaveGround();
      this.rise = Math.sqrt(2 * settings.jumping.gravity * settings.jumpHeight);
    } else if (pressed && !this.grounded && settings.flight.enabled) this.fly(true);
    this.steer();
    if (!this.grounded) return this.fall();

    const { ground } = this;
    ground.pace.copy(this.driven ? Vec3.ZERO : this.pace);
    ground.dt = this.dt;
    const stands = ground.walk();
    if (!this.driven) this.pace.copy(ground.pace);
    if (!stands) this.leaveGround();
  }

  /** Moves her at a level velocity that animation asks for, outside the steps. */
  travel(velocity: Readonly<Vec3>, time: { readonly dt: number }): void {
    const { ground, mover } = this;
    ground.jolt = 0;
    if (!this.grounded) {
      mover.velocity.copy(velocity);
      return mover.move(time.dt);
    }
    ground.pace.copy(velocity);
    ground.dt = time.dt;
    if (!ground.walk()) this.leaveGround();
  }

  /** Turns a clip's velocity from her own axes into the world's. */
  face(velocity: Vec3, heading: Readonly<Quat>, pace: Readonly<Vec3>): void {
    // No set of clips has every direction, so while she strafes they give only the distance.
    if (Number.isNaN(this.strafeYaw) || pace.lengthSq() < 1e-6) heading.transformVector(velocity, velocity);
    else velocity.copy(goal.copy(pace).mulScalar(velocity.length() / pace.length()));
  }

  /** Her velocity, apart from that of the ground. Over stairs it is that of their grade. */
  measure(out: Vec3): Vec3 {
    const { pace, grade } = this.ground;
    const { up } = this.frame;
    const climb = this.grounded ? grade * Math.sqrt(pace.x ** 2 + pace.y ** 2 + pace.z ** 2) : this.rise;
    const share = this.grounded ? 1 / Math.sqrt(1 + grade * grade) : 1;
    if (this.grounded) out.copy(pace);
    else out.add2(this.pace, this.drift);
    out.x = (out.x + up.x * climb) * share;
    out.y = (out.y + up.y * climb) * share;
    out.z = (out.z + up.z * climb) * share;
    return out;
  }

  fly(on: boolean): void {
    this.flying = on && this.settings.flight.enabled;
    if (!this.flying) return;
    this.leaveGround();
    this.jump.forget();
  }

  /** Forgets all motion, because she was put somewhere. */
  halt(): void {
    this.pace.set(0, 0, 0);
    this.drift.set(0, 0, 0);
    this.drivenPace.set(0, 0, 0);
    this.ground.pace.set(0, 0, 0);
    this.rise = this.ground.grade = 0;
    this.jump.rising = false;
  }

  private leaveGround(): void {
    // Clips that are slower than the gait would otherwise make her lurch into the air.
    if (this.grounded && this.driven && this.drivenPace.lengthSq() > 0) this.pace.copy(this.drivenPace);
    this.grounded = false;
    this.ground.grade = 0;
  }

  private steer(): void {
    const { wish, pace, settings, dt, input } = this;
    const { motion, flight, runSpeed, sprintSpeed } = settings;
    const { right, back } = this.frame;
    const moving = wish.x !== 0 || wish.y !== 0 || wish.z !== 0;
    const strafing = !Number.isNaN(this.strafeYaw);
    const x = wish.x * right.x + wish.y * right.y + wish.z * right.z;
    const z = wish.x * back.x + wish.y * back.y + wish.z * back.z;
    let turn = (strafing ? this.strafeYaw : moving ? Math.atan2(-x, -z) * RAD_TO_DEG : this.yaw) - this.yaw;
    turn -= 360 * Math.round(turn / 360);
    const turned = Math.min(Math.abs(turn), motion.turnRate * dt);
    this.yaw += Math.sign(turn) * turned;

    const behind = strafing || !this.grounded ? 0 : Math.abs(turn) - turned;
    let speed = (input.sprint ? sprintSpeed : runSpeed) * this.freedom;
    if (this.flying) speed = flight.speed * (input.sprint && runSpeed > 0 ? sprintSpeed / runSpeed : 1);
    speed *= Math.max(0, Math.min(1, (TURNED_AWAY - behind) / (TURNED_AWAY - FACING)));
    goal.x = wish.x * speed - pace.x;
    goal.y = wish.y * speed - pace.y;
    goal.z = wish.z * speed - pace.z;
    const falling = !this.grounded && !this.flying;
    if (falling) this.keepOffSlopes();

    const braking = goal.x * pace.x + goal.y * pace.y + goal.z * pace.z < 0;
    let grip = falling ? settings.jumping.airControl : 1;
    if (this.flying) grip *= FLIGHT_GRIP;
    const time = Math.max(1e-6, braking && !falling ? motion.stopTime : motion.accelerationTime);
    const most = (grip * Math.max(runSpeed, 1) * dt) / time;
    const share = Math.min(1, most / (Math.sqrt(goal.x ** 2 + goal.y ** 2 + goal.z ** 2) || 1));
    pace.x += goal.x * share;
    pace.y += goal.y * share;
    pace.z += goal.z * share;
  }

  /** Steering into a steep slope would hold her on it against gravity. */
  private keepOffSlopes(): void {
    const { hits, count, up } = this.mover.contacts;
    for (let i = 0; i < count && this.rise <= 0; i++) {
      if (hits[i].normal.dot(up) < 0.05) continue;
      downhill.cross(up, hits[i].normal).cross(downhill, up).normalize();
      goal.addScaled(downhill, Math.max(0, -goal.dot(downhill)));
    }
  }

  private fall(): void {
    const { mover, pace, drift, jump, input, settings, dt } = this;
    const { velocity, contacts } = mover;
    const { up } = contacts;
    const { gravity, minHeight } = settings.jumping;
    const before = this.rise;
    jump.rising &&= before > 0;
    if (this.flying) {
      const wanted = settings.flight.climbSpeed * ((input.jump ? 1 : 0) - (input.descend ? 1 : 0));
      this.rise += Math.max(-gravity * dt, Math.min(gravity * dt, wanted - before));
    } else {
      const cut = jump.rising && !input.jump ? Math.max(1, settings.jumpHeight / minHeight) : 1;
      this.rise = Math.max(-TERMINAL_SPEED, before - gravity * cut * dt);
      if (cut > 1) this.rise = Math.max(this.rise, -gravity * dt);
    }
    // The mean of the two speeds puts every step on the true parabola.
    const mean = (before + this.rise) / 2;
    velocity.x = pace.x + drift.x + up.x * mean;
    velocity.y = pace.y + drift.y + up.y * mean;
    velocity.z = pace.z + drift.z + up.z * mean;
    mover.move(dt);
    this.ground.jolt = 0;
    if (contacts.count === 0) return;

    this.ground.onMove?.();
    from.copy(velocity);
    const left = from.dot(up);
    const blocked = !from.equalsApprox(mover.approach);
    this.ground.footing.reach = LANDING_REACH;
    // Only what holds her up is landed on, so that she can rise past a ledge or hover over a floor.
    if (left > mean + 1e-6 && this.ground.footing.settle()) {
      this.impact = Math.max(-mean, 1e-3);
      this.grounded = true;
      this.flying = jump.rising = false;
      this.rise = 0;
      drift.set(0, 0, 0);
      this.drivenPace.set(0, 0, 0);
      this.ground.pace.copy(pace);
      return;
    }
    this.rise += left - mean;
    if (!blocked) return;
    pace.cross(up, from).cross(pace, up);
    drift.set(0, 0, 0);
  }
}
