import { Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../../math/scalar.ts';
import { DRAWN_HEIGHT, WalkPose } from './walk-pose.ts';
import type { Presenter } from '../presenter.ts';
import type { Walker } from '../walker.ts';

/** Seconds over which one pose gives way to another, and over which she recovers from a landing. */
const BLEND_TIME = 0.07;
const RECOVERY_TIME = 0.14;
/** A landing at this many metres a second bends her fully. */
const HARD_LANDING = 11;
/** Radians from straight ahead beyond which she steps backward. */
const BACKWARD = 1.9;
/** Slower than this many metres a second, her feet make no sound. */
const SHUFFLE = 0.3;

const own = new Vec3();

/** Keeps the rhythm of a walker's feet, and the pose of her built-in body. */
export class Stride {
  readonly pose = new WalkPose();
  /** Her own velocity, to her right and ahead. */
  sideways = 0;
  forward = 0;
  /** The foot that came down in this frame. */
  footfall: 'left' | 'right' | null = null;
  /** How far through a stride her animation is; NaN when none travels, and she keeps her own time. */
  cue = NaN;
  private bend = 0;
  private lastYaw = 0;

  constructor(
    private readonly walker: Walker,
    private readonly presenter: Presenter,
  ) {}

  land(): void {
    this.bend = Math.min(1, this.walker.impact / HARD_LANDING);
  }

  update(time: { readonly dt: number }): void {
    const { walker, presenter, pose } = this;
    const { dt } = time;
    const { x, y, z, w } = presenter.rotation;
    const { pace } = presenter;
    own.x = pace.x * (1 - 2 * (y * y + z * z)) + 2 * (pace.y * (x * y + z * w) + pace.z * (x * z - y * w));
    own.z = pace.z * (1 - 2 * (x * x + y * y)) + 2 * (pace.x * (x * z + y * w) + pace.y * (y * z - x * w));
    this.sideways = own.x;
    this.forward = -own.z;
    const speed = Math.sqrt(own.x * own.x + own.z * own.z);
    const share = 1 - Math.exp(-dt / BLEND_TIME);
    const way = Number.isNaN(walker.strafeYaw) || speed < SHUFFLE ? 0 : Math.atan2(-own.x, -own.z);
    pose.backward = Math.abs(way) > BACKWARD;
    pose.twist += ((pose.backward ? way - Math.sign(way) * Math.PI : way) - pose.twist) * share;
    pose.speed += ((speed * DRAWN_HEIGHT) / walker.settings.height - pose.speed) * Math.min(1, 2 * share);
    pose.setPace();

    const before = pose.phase;
    if (!Number.isNaN(this.cue)) pose.phase = this.cue;
    else if (walker.grounded)
      pose.phase = (before + 2 + ((pose.backward ? -1 : 1) * Math.min(dt, 1)) / pose.period) % 1;
    const stepped = walker.grounded && speed > SHUFFLE && before < 0.5 !== pose.phase < 0.5;
    this.footfall = stepped ? (pose.phase < 0.5 ? 'right' : 'left') : null;

    const turning = dt > 0 ? ((walker.yaw - this.lastYaw) * DEG_TO_RAD) / dt : 0;
    this.lastYaw = walker.yaw;
    this.bend *= Math.exp(-dt / RECOVERY_TIME);
    pose.bank += (Math.max(-0.22, Math.min(0.22, 0.012 * turning * speed)) - pose.bank) * share * 0.6;
    pose.air += ((walker.grounded ? 0 : 1) - pose.air) * Math.min(1, share * (walker.grounded ? 2 : 1));
    pose.falling += (Math.max(0, Math.min(1, 0.4 - walker.rise / 7)) - pose.falling) * share;
    pose.crouch += (this.bend - pose.crouch) * Math.min(1, 2 * share);
    pose.breath = (pose.breath + 2 * dt) % (2 * Math.PI);
  }
}
