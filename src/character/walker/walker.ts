import { Vec3 } from 'playcanvas';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { Mover } from '../mover/mover.ts';
import type { WalkerSettings } from './attributes.ts';
import { GroundMover } from './ground-mover.ts';
import { GroundProbe } from './ground-probe.ts';
import { WalkInput } from './input.ts';
import { Jump } from './jump.ts';

/** Metres a second. */
const TERMINAL_SPEED = 50;
/** Ground within this many metres is landed on. */
const LANDING_REACH = 0.005;
/**
 * The walker has its full speed while facing within the first of these degrees of its way, and none beyond the
 * second.
 */
const FACING = 60;
const TURNED_AWAY = 150;
/** Flight gains and loses speed at this share of the rate on the ground. */
const FLIGHT_GRIP = 0.5;

const change = new Vec3();
const afterMove = new Vec3();
const downhill = new Vec3();

/** The walker's simulation. Its mover is a capsule whose bottom is at its feet. */
export class Walker {
  readonly input = new WalkInput();
  /** Where it is asked to go: level, in the world, and at most 1 long. */
  readonly wish = new Vec3();
  /** The heading that it keeps while strafing; NaN when it faces its way. */
  strafeYaw = NaN;
  /** The share of its speed that wading leaves. */
  speedScale = 1;
  /** Clips move it over the ground, through `travel`, and `runVelocity` is only what is asked of them. */
  usesRootMotion = false;

  yaw = 0;
  /** Its own level velocity, and the speed at which it rises in the air. */
  readonly runVelocity = new Vec3();
  verticalSpeed = 0;
  /** The level velocity that it took into the air from a platform. */
  readonly inheritedVelocity = new Vec3();
  /** The level velocity that clips give it now, which it takes into the air. */
  readonly clipVelocity = new Vec3();
  /** The share of `runVelocity` that is level in a jump from a slope, where it ran along the ground. */
  airShare = 1;
  grounded = false;
  flying = false;
  /** What happened in the last step. */
  jumped = false;
  landingSpeed = 0;
  readonly jump = new Jump();
  readonly ground: GroundProbe;
  readonly groundMover: GroundMover;

  /** @param onMove is called after each move that touched something, while the mover's contacts are those of it */
  constructor(
    readonly settings: WalkerSettings,
    readonly frame: ReferenceFrame,
    readonly mover: Mover,
    private readonly onMove: () => void,
  ) {
    this.ground = new GroundProbe(mover);
    this.groundMover = new GroundMover(mover, this.ground, onMove);
  }

  get strafing(): boolean {
    return !Number.isNaN(this.strafeYaw);
  }

  /** Brings the capsule in line with the settings and with up. */
  applySettings(): void {
    const { mover, settings } = this;
    const { up } = this.frame;
    mover.radius = settings.radius;
    mover.halfAxis.copy(up).mulScalar(settings.height / 2 - settings.radius);
    mover.contacts.up.copy(up);
    // A ramp that was built at exactly the limit must be walkable.
    mover.contacts.walkableCos = Math.cos((settings.motion.slopeLimit + 0.1) * DEG_TO_RAD);
    this.ground.stepHeight = Math.min(settings.motion.stepHeight, settings.height / 2);
    flatten(this.runVelocity, up);
    flatten(this.inheritedVelocity, up);
    this.flying &&= settings.flight.enabled;
  }

  step(dt: number): void {
    const { jump, settings, groundMover, usesRootMotion } = this;
    const pressed = jump.pressAge === 0;
    this.landingSpeed = 0;
    this.jumped = !this.flying && jump.step(this.grounded, settings, dt);
    if (this.jumped) this.takeOff();
    else if (pressed && !this.grounded && settings.flight.enabled) this.fly(true);
    this.steer(dt);
    if (!this.grounded) return this.moveInAir(dt);

    const stands = groundMover.walk(usesRootMotion ? Vec3.ZERO : this.runVelocity, dt);
    if (!usesRootMotion) this.runVelocity.copy(groundMover.velocity);
    if (!stands) this.leaveGround();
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

  /** Apart from that of the ground. Over stairs it is that of their grade. */
  getVelocity(out: Vec3): Vec3 {
    const { velocity, grade } = this.groundMover;
    const { up } = this.frame;
    if (!this.grounded)
      return out
        .copy(this.inheritedVelocity)
        .addScaled(this.runVelocity, this.airShare)
        .addScaled(up, this.verticalSpeed);
    out.copy(velocity).addScaled(up, grade * velocity.length());
    return out.mulScalar(1 / Math.sqrt(1 + grade * grade));
  }

  fly(on: boolean): void {
    this.flying = on && this.settings.flight.enabled;
    if (!this.flying) return;
    this.leaveGround();
    this.jump.forget();
    this.airShare = 1;
  }

  /** Forgets all motion, because the walker was put somewhere. */
  stop(): void {
    this.runVelocity.set(0, 0, 0);
    this.inheritedVelocity.set(0, 0, 0);
    this.clipVelocity.set(0, 0, 0);
    this.groundMover.velocity.set(0, 0, 0);
    this.verticalSpeed = this.groundMover.grade = this.jump.groundRise = 0;
    this.airShare = 1;
    this.jump.rising = false;
  }

  leaveGround(): void {
    // Clips that are slower than the gait would otherwise make it lurch into the air.
    if (this.grounded && this.usesRootMotion && this.clipVelocity.lengthSq() > 0)
      this.runVelocity.copy(this.clipVelocity);
    if (this.grounded) this.jump.groundRise = 0;
    this.grounded = false;
    this.groundMover.grade = 0;
  }

  /** A climb adds to the jump. A descent takes nothing from it, so that its full height can be counted on. */
  private takeOff(): void {
    const { jump, settings, runVelocity, grounded } = this;
    this.leaveGround();
    if (grounded) {
      const grade = this.ground.gradeAlong(runVelocity);
      this.airShare = 1 / Math.sqrt(1 + grade * grade);
      jump.groundRise = Math.max(0, grade) * this.airShare * runVelocity.length();
    }
    this.verticalSpeed = jump.groundRise + Math.sqrt(2 * settings.jumping.gravity * settings.jumpHeight);
  }

  private land(speed: number): void {
    this.landingSpeed = speed;
    this.grounded = true;
    this.flying = this.jump.rising = false;
    this.verticalSpeed = 0;
    this.airShare = 1;
    this.inheritedVelocity.set(0, 0, 0);
    this.clipVelocity.set(0, 0, 0);
    this.groundMover.velocity.copy(this.runVelocity);
  }

  private steer(dt: number): void {
    const { wish, runVelocity, settings, input, strafing } = this;
    const { motion, flight, runSpeed, sprintSpeed } = settings;
    const { right, back } = this.frame;
    let heading = this.yaw;
    if (strafing) heading = this.strafeYaw;
    else if (!wish.equals(Vec3.ZERO)) heading = Math.atan2(-wish.dot(right), -wish.dot(back)) * RAD_TO_DEG;
    const turn = angleBetween(this.yaw, heading);
    const turned = Math.min(Math.abs(turn), motion.turnRate * dt);
    this.yaw += Math.sign(turn) * turned;

    const behind = strafing || !this.grounded ? 0 : Math.abs(turn) - turned;
    let speed = (input.sprint ? sprintSpeed : runSpeed) * this.speedScale;
    if (this.flying) speed = flight.speed * (input.sprint && runSpeed > 0 ? sprintSpeed / runSpeed : 1);
    speed *= clamp((TURNED_AWAY - behind) / (TURNED_AWAY - FACING), 0, 1);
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

  private moveInAir(dt: number): void {
    const { mover, runVelocity, inheritedVelocity } = this;
    const { velocity, contacts } = mover;
    const { up } = contacts;
    const before = this.verticalSpeed;
    this.accelerateVertically(dt);
    // The mean of the two speeds puts every step on the true parabola.
    const mean = (before + this.verticalSpeed) / 2;
    velocity.copy(inheritedVelocity).addScaled(runVelocity, this.airShare).addScaled(up, mean);
    mover.move(dt);
    this.groundMover.jolt = 0;
    if (contacts.count === 0) return;

    this.onMove();
    const left = afterMove.copy(velocity).dot(up);
    const blocked = !velocity.equalsApprox(mover.attemptedVelocity);
    // Only what holds it up is landed on, so that it can rise past a ledge or hover over a floor.
    if (left > mean + 1e-6 && this.ground.snap(LANDING_REACH)) return this.land(Math.max(-mean, 1e-3));
    this.verticalSpeed += left - mean;
    if (!blocked) return;
    flatten(runVelocity.copy(afterMove), up).divScalar(this.airShare);
    inheritedVelocity.set(0, 0, 0);
  }

  private accelerateVertically(dt: number): void {
    const { jump, input, settings, verticalSpeed } = this;
    const { gravity, minHeight } = settings.jumping;
    jump.rising &&= verticalSpeed > jump.groundRise;
    if (this.flying) {
      const wanted = settings.flight.climbSpeed * ((input.jump ? 1 : 0) - (input.descend ? 1 : 0));
      this.verticalSpeed += clamp(wanted - verticalSpeed, -gravity * dt, gravity * dt);
    } else {
      const cut = jump.rising && !input.jump ? Math.max(1, settings.jumpHeight / minHeight) : 1;
      this.verticalSpeed = Math.max(-TERMINAL_SPEED, verticalSpeed - gravity * cut * dt);
      if (cut > 1) this.verticalSpeed = Math.max(this.verticalSpeed, jump.groundRise - gravity * dt);
    }
  }
}
