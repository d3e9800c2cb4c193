import { Vec3 } from 'playcanvas';
import { Pushed } from '../../core/records/forces.ts';
import type { ReferenceFrame } from '../../math/reference-frame.ts';
import { DEG_TO_RAD } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { Member } from '../crowd/member.ts';
import type { Mover } from '../mover/mover.ts';
import type { WalkerSettings } from './attributes.ts';
import { Burst } from './burst.ts';
import { Crouch } from './crouch.ts';
import { Dash } from './dash.ts';
import { GroundMover } from './ground-mover.ts';
import { GroundProbe } from './ground-probe.ts';
import { WalkInput } from './input.ts';
import { Jump } from './jump.ts';

/** What the walker's steps act on. Its mover is a capsule whose bottom is at its feet. */
export class WalkerState {
  readonly input = new WalkInput();
  /** Where it is asked to go: level, in the world, and at most 1 long. */
  readonly wish = new Vec3();
  /** The heading that it keeps while strafing; NaN when it faces its way. */
  strafeYaw = NaN;
  /** The share of its speed that wading leaves. */
  speedScale = 1;
  /** Clips move it over the ground, through `travel`, and `runVelocity` is only what is asked of them. */
  usesRootMotion = false;
  /** They do so in this step. A dash or a knockback must not depend on the frames in which they play. */
  ledByClips = false;

  yaw = 0;
  /** Its own level velocity, and the speed at which it rises in the air. */
  readonly runVelocity = new Vec3();
  verticalSpeed = 0;
  /** The level velocity that it took into the air from a platform or a pad. */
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
  readonly dash = new Dash();
  readonly knockback = new Burst(true);
  readonly pushed = new Pushed();
  /** The level velocity that wind gave it in the last step, less what walls took. */
  readonly blown = new Vec3();
  readonly crouch: Crouch = new Crouch(this);
  readonly mover: Mover;
  readonly ground: GroundProbe;
  readonly groundMover: GroundMover;

  /** @param onMove is called after each move that touched something, while the mover's contacts are those of it */
  constructor(
    readonly settings: WalkerSettings,
    readonly frame: ReferenceFrame,
    readonly member: Member,
    readonly onMove: (blocked: boolean) => void,
  ) {
    const mover = (this.mover = member.mover);
    this.ground = new GroundProbe(mover);
    this.groundMover = new GroundMover(mover, this.ground, onMove);
  }

  get strafing(): boolean {
    return !Number.isNaN(this.strafeYaw);
  }

  /** Metres a second with the stick fully over. */
  get topSpeed(): number {
    const { runSpeed, sprintSpeed, flight } = this.settings;
    if (this.flying) return flight.speed * (this.input.sprint && runSpeed > 0 ? sprintSpeed / runSpeed : 1);
    return this.gaitSpeed * this.speedScale;
  }

  /** The same on dry ground. */
  get gaitSpeed(): number {
    const { runSpeed, sprintSpeed, crouch } = this.settings;
    return this.crouch.down ? crouch.speed : this.input.sprint ? sprintSpeed : runSpeed;
  }

  /** Brings the capsule in line with the settings and with up. */
  applySettings(): void {
    const { mover, settings } = this;
    const { up } = this.frame;
    mover.radius = settings.radius;
    this.member.mass = settings.motion.mass;
    mover.halfAxis.copy(up).mulScalar(this.crouch.height / 2 - settings.radius);
    mover.contacts.up.copy(up);
    // A ramp that was built at exactly the limit must be walkable.
    mover.contacts.walkableCos = Math.cos((settings.motion.slopeLimit + 0.1) * DEG_TO_RAD);
    this.ground.stepHeight = Math.min(settings.motion.stepHeight, settings.height / 2);
    flatten(this.runVelocity, up);
    flatten(this.inheritedVelocity, up);
    flatten(this.knockback.velocity, up);
    flatten(this.dash.velocity, up);
    this.flying &&= settings.flight.enabled;
  }

  /** Apart from that of the ground. Over stairs it is that of their grade. */
  getVelocity(out: Vec3): Vec3 {
    const { velocity, grade } = this.groundMover;
    const { up } = this.frame;
    out.add2(this.knockback.velocity, this.dash.velocity).add(this.blown);
    if (!this.grounded) {
      out.add(this.inheritedVelocity).addScaled(this.runVelocity, this.dash.active ? 0 : this.airShare);
      return out.addScaled(up, this.verticalSpeed);
    }
    out.add(velocity).addScaled(up, grade * out.length());
    return out.mulScalar(1 / Math.sqrt(1 + grade * grade));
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
    this.pushed.drift.copy(this.blown.set(0, 0, 0));
    this.pushed.flightLeft = this.pushed.lift = 0;
    this.knockback.stop();
    this.dash.stop();
  }

  leaveGround(): void {
    // Clips that are slower than the gait would otherwise make it lurch into the air.
    if (this.grounded && this.ledByClips && this.clipVelocity.lengthSq() > 0)
      this.runVelocity.copy(this.clipVelocity);
    if (this.grounded) this.jump.groundRise = 0;
    this.grounded = false;
    this.groundMover.grade = 0;
  }

  land(speed: number): void {
    this.landingSpeed = speed;
    this.grounded = true;
    this.flying = this.jump.rising = false;
    this.verticalSpeed = this.pushed.flightLeft = 0;
    this.airShare = 1;
    this.inheritedVelocity.set(0, 0, 0);
    this.clipVelocity.set(0, 0, 0);
    this.groundMover.velocity.copy(this.runVelocity);
  }
}
