import { Vec2, Vec3 } from 'playcanvas';
import type { CameraRecord } from '../../core/records/cameras.ts';
import { angleBetween, clamp, RAD_TO_DEG, wrapAngle } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import type { Turn } from '../follow/turn.ts';
import { measureAngles } from '../shots/viewpoint.ts';
import type { CameraState } from '../state.ts';
import type { PlayerLook } from './player-look.ts';

/** A stick nearer its centre than this has been let go. */
const RELEASED = 0.1;
/** The cosine of the swing after which a stick is taken to mean something new. */
const SWUNG = -0.2;
/** Metres within which a locked target lies in no direction. */
const BESIDE = 0.8;
/** Seconds that the view goes on turning after a volume has let go of it. */
const SETTLING = 0.6;

const toTarget = new Vec3();
const angles = new Vec3();

/** Takes part in reading the stick. It gets the stick's direction and the view's yaw, and returns the yaw to use. */
export interface StickGuide {
  adjust(stick: Readonly<Vec2>, viewYaw: number): number;
}

/**
 * The yaw that a character moves relative to. It is the view's, but a held stick keeps its meaning through whatever
 * the level imposes: a cut, a shot or a locked view. Following and the player's own look still steer.
 */
export class MoveYaw {
  guide: StickGuide | null = null;
  /** A guide lowers it for a stick that points where the character may not go. */
  share = 1;
  private readonly stick = new Vec2();
  /** The stick as the view left it behind, and the degrees from the view to what it still means. */
  private readonly heldStick = new Vec2();
  offset = 0;
  private yawBefore = 0;
  private sinceImposed = Infinity;

  constructor(
    private readonly state: CameraState,
    private readonly camera: Pick<CameraRecord, 'lockPoint'> & { readonly yaw: number },
    private readonly turn: Turn,
    private readonly playerLook: PlayerLook,
  ) {}

  /** Whether the view's automatic turning, at so many degrees a second, turns the stick's meaning with it. */
  steers(rate: number): boolean {
    return this.sinceImposed > SETTLING && rate * this.offset <= 0;
  }

  read(x: number, y: number): number {
    const { stick } = this;
    this.share = 1;
    if (x * x + y * y > RELEASED ** 2) stick.set(x, y).normalize();
    else stick.set(0, 0);
    if (stick.lengthSq() === 0 || stick.dot(this.heldStick) < SWUNG) this.offset = 0;
    const { view, target } = this.state;
    const { lockPoint } = this.camera;
    // A locked view stands to one side, but forward must still lead to the target, and sideways round it.
    if (lockPoint && view.attachment === 1 && !this.guide) {
      flatten(toTarget.sub2(lockPoint, target.position), target.frame.up);
      if (toTarget.length() > BESIDE) return target.frame.yawOf(toTarget);
    }
    return wrapAngle((this.guide?.adjust(stick, this.viewYaw()) ?? this.viewYaw()) + this.offset);
  }

  direction(x: number, y: number, out: Vec3): Vec3 {
    const yaw = this.read(x, y) - Math.atan2(x, y) * RAD_TO_DEG;
    if (!Number.isFinite(x + y)) return out.set(0, 0, 0);
    return this.state.target.frame.direction(yaw, 0, out).mulScalar(Math.sqrt(x * x + y * y) * this.share);
  }

  /** Call on both sides of the pipeline. */
  beforeFrame(): void {
    if (this.stick.lengthSq() > 0) this.yawBefore = this.viewYaw();
  }

  afterFrame(): void {
    const { cut, view, dt } = this.state;
    const looking = this.playerLook.turning && view.attachment === 1;
    this.sinceImposed =
      view.attachment < 1 || this.turn.imposed ? 0 : looking ? Infinity : this.sinceImposed + dt;
    // Somewhere new, the old direction means nothing.
    if (cut === 'teleport') this.offset = 0;
    else if (this.stick.lengthSq() > 0) {
      const back = angleBetween(this.viewYaw(), this.yawBefore);
      if (cut !== null || this.offset === 0) this.heldStick.copy(this.stick);
      if (cut !== null || this.sinceImposed <= SETTLING) this.offset = wrapAngle(this.offset + back);
      // A view that swings round behind the character is only catching up, and must not chase it in a circle.
      else if (!looking)
        this.offset = clamp(this.offset + back, Math.min(0, this.offset), Math.max(0, this.offset));
    }
  }

  private viewYaw(): number {
    const { view, target } = this.state;
    if (!view.known) return this.camera.yaw;
    const turned = view.turned * view.attachment * (1 - view.firstPerson);
    return measureAngles(view.rotation, target.frame, angles).y - turned;
  }
}
