import { Vec3 } from 'playcanvas';
import { angleBetween, clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import { moveInAir } from './air.ts';
import { WalkerState } from './state.ts';

/**
 * The walker has its full speed while facing within the first of these degrees of its way, and none beyond the
 * second.
 */
const FACING = 60;
const TURNED_AWAY = 150;
/** Flight gains and loses speed at this share of the rate on the ground. */
const FLIGHT_GRIP = 0.5;
/** A dash turns the walker this many times as fast. */
const DASH_TURNING = 3;

/** A shove is made in strides of at most this many metres, so that it skips no stair. */
const STRIDE = 0.15;
/** Metres a second upward from which an impulse lifts it off the ground. */
const LIFT_OFF = 0.05;

const change = new Vec3();
const ownVelocity = new Vec3();
const downhill = new Vec3();

/** The walker's simulation. */
export class Walker extends WalkerState {
  step(dt: number): void {
    const { jump, dash, settings } = this;
    const pressed = jump.pressAge === 0;
    this.landingSpeed = 0;
    this.jumped = !this.flying && jump.step(this.grounded, settings, dt);
    if (this.jumped) this.takeOff();
    else if (pressed && !this.grounded && settings.flight.enabled) this.fly(true);
    dash.decide(this, dt);
    if (this.jumped || dash.began || this.flying) this.pushed.flightLeft = 0;
    this.ledByClips = this.usesRootMotion && !dash.active && !this.knockback.active;
    this.steer(dt);
    if (dash.active) this.rush(dt);
    else if (this.grounded) this.moveOnGround(dt);
    else moveInAir(this, dt);
    this.knockback.step(this, dt);
    if (!this.pushed.drift.equals(Vec3.ZERO)) this.shove(this.pushed.drift, dt);
    this.blown.copy(this.pushed.drift);
    if (this.member.settlePush()) this.shove(this.member.push, dt, false);
  }

  /** Says how it means to move in the next step. */
  tellCrowd(): void {
    const { member, wish, dash, settings } = this;
    member.heading.copy(wish).normalize();
    member.speed = this.getVelocity(change).length();
    if (dash.wanted) member.speed += settings.dash.distance / settings.dash.time;
  }

  /** The level part dies away, and the rest is a leap that the jump button has no say in. */
  addImpulse(velocity: Readonly<Vec3>): void {
    const { knockback } = this;
    const { up } = this.frame;
    const rise = velocity.dot(up);
    if (flatten(change.copy(velocity), up).lengthSq() > 0) {
      knockback.velocity.add(change);
      knockback.left = this.settings.motion.knockbackTime;
    }
    if (rise > LIFT_OFF) {
      this.leaveGround();
      this.jump.forget();
      this.dash.stop();
    }
    if (!this.grounded) this.verticalSpeed += rise;
  }

  /** Moves at a level velocity besides its own, and takes out of `velocity` what walls block, and if `held` other characters. */
  shove(velocity: Vec3, dt: number, held = true): void {
    const { groundMover, mover } = this;
    const strides = Math.ceil((velocity.length() * dt) / STRIDE);
    let { jolt } = groundMover;
    ownVelocity.copy(groundMover.velocity);
    for (let i = 0; i < strides; i++) {
      const { grounded } = this;
      if (held) this.member.limit(velocity, dt / strides);
      this.travel(velocity, dt / strides);
      jolt += groundMover.jolt;
      if (!grounded) this.onMove(true);
      flatten(velocity.copy(grounded ? groundMover.velocity : mover.velocity), this.frame.up);
    }
    groundMover.jolt = jolt;
    groundMover.velocity.copy(ownVelocity);
  }

  /** Moves at a level velocity that animation asks for, outside the steps. */
  travel(velocity: Readonly<Vec3>, dt: number): void {
    const { groundMover, mover } = this;
    groundMover.jolt = 0;
    if (!this.grounded) {
      mover.velocity.copy(velocity);
      mover.move(dt);
    } else if (!groundMover.walk(velocity, dt)) this.leaveGround();
  }

  fly(on: boolean): void {
    this.flying = on && this.settings.flight.enabled;
    if (!this.flying) return;
    this.leaveGround();
    this.jump.forget();
    this.airShare = 1;
  }

  /** A climb adds to the jump. A descent takes nothing from it, so that its full height can be counted on. */
  private takeOff(): void {
    const { jump, settings, runVelocity, grounded } = this;
    const lift = Math.sqrt(2 * settings.jumping.gravity * settings.jumpHeight);
    this.leaveGround();
    this.dash.stop();
    if (jump.inAir > 0) {
      // It goes the way of the stick at once, and never slows a launch.
      jump.groundRise = Math.max(0, this.verticalSpeed - lift);
      if (!this.wish.equals(Vec3.ZERO)) runVelocity.copy(this.wish).mulScalar(this.topSpeed);
      this.airShare = 1;
    } else if (grounded) {
      const grade = this.ground.gradeAlong(runVelocity);
      this.airShare = 1 / Math.sqrt(1 + grade * grade);
      jump.groundRise = Math.max(0, grade) * this.airShare * runVelocity.length();
    }
    this.verticalSpeed = jump.groundRise + lift;
  }

  private steer(dt: number): void {
    const { wish, runVelocity, settings, dash, strafing } = this;
    const { motion, runSpeed } = settings;
    const { right, back } = this.frame;
    const aimed = this.pushed.flightLeft > 0;
    const way = dash.active ? dash.velocity : aimed ? this.inheritedVelocity : wish;
    let heading = this.yaw;
    if (strafing) heading = this.strafeYaw;
    else if (way.lengthSq() > (way === wish ? 0 : 1))
      heading = Math.atan2(-way.dot(right), -way.dot(back)) * RAD_TO_DEG;
    const turn = angleBetween(this.yaw, heading);
    const turned = Math.min(Math.abs(turn), motion.turnRate * (dash.active ? DASH_TURNING : 1) * dt);
    this.yaw += Math.sign(turn) * turned;
    if (aimed) return;

    const behind = strafing || !this.grounded ? 0 : Math.abs(turn) - turned;
    const speed = this.topSpeed * clamp((TURNED_AWAY - behind) / (TURNED_AWAY - FACING), 0, 1);
    change.copy(wish).mulScalar(speed).sub(runVelocity);
    const falling = !this.grounded && !this.flying;
    if (falling && this.verticalSpeed <= 0) this.keepOffSlopes(change);

    const braking = change.dot(runVelocity) < 0;
    const grip = falling ? settings.jumping.airControl : this.flying ? FLIGHT_GRIP : 1;
    const time = Math.max(1e-6, braking && !falling ? motion.stopTime : motion.accelerationTime);
    const most = (grip * Math.max(runSpeed, 1) * dt) / time;
    runVelocity.addScaled(change, Math.min(1, most / (change.length() || 1)));
  }

  /** Steering into a steep slope would hold the walker on it against gravity. */
  private keepOffSlopes(steering: Vec3): void {
    const { hits, count, up } = this.mover.contacts;
    for (let i = 0; i < count; i++) {
      if (hits[i].normal.dot(up) < 0.05) continue;
      flatten(downhill.copy(hits[i].normal), up).normalize();
      steering.addScaled(downhill, Math.max(0, -steering.dot(downhill)));
    }
  }

  private rush(dt: number): void {
    this.verticalSpeed = this.groundMover.jolt = 0;
    this.jump.rising = false;
    this.inheritedVelocity.set(0, 0, 0);
    this.groundMover.velocity.set(0, 0, 0);
    this.dash.step(this, dt);
  }

  private moveOnGround(dt: number): void {
    const { groundMover, ledByClips } = this;
    if (!ledByClips) this.member.limit(this.runVelocity, dt);
    const stands = groundMover.walk(ledByClips ? Vec3.ZERO : this.runVelocity, dt);
    if (!ledByClips) this.runVelocity.copy(groundMover.velocity);
    if (!stands) this.leaveGround();
  }
}
