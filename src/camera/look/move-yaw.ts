import { Vec2, Vec3 } from 'playcanvas';
import { angleBetween, RAD_TO_DEG, wrapAngle } from '../../math/scalar.ts';
import { flatten } from '../../math/vector.ts';
import { measureAngles } from '../shots/viewpoint.ts';
import type { CameraState } from '../state.ts';
import type { CameraRecord } from '../../core/records/cameras.ts';

/** A stick nearer its centre than this has been let go. */
const RELEASED = 0.1;
/** The cosine of the swing after which a stick is taken to mean something new. */
const SWUNG = -0.2;
/** Metres within which a locked target lies in no direction. */
const BESIDE = 0.8;

const toTarget = new Vec3();
const angles = new Vec3();

/** The yaw that a character moves relative to: the view's, less the cuts made while the stick was held. */
export class MoveYaw {
  private readonly stick = new Vec2();
  private readonly stickAtCut = new Vec2();
  private offset = 0;
  private yawBefore = 0;

  constructor(
    private readonly state: CameraState,
    private readonly camera: Pick<CameraRecord, 'lockPoint'> & { readonly yaw: number },
  ) {}

  read(x: number, y: number): number {
    const { stick } = this;
    if (x * x + y * y > RELEASED ** 2) stick.set(x, y).normalize();
    else stick.set(0, 0);
    if (stick.lengthSq() === 0 || stick.dot(this.stickAtCut) < SWUNG) this.offset = 0;
    const { view, target } = this.state;
    const { lockPoint } = this.camera;
    // A locked view stands to one side, but forward must still lead to the target, and sideways round it.
    if (lockPoint && view.attachment === 1) {
      flatten(toTarget.sub2(lockPoint, target.position), target.frame.up);
      if (toTarget.length() > BESIDE) return target.frame.yawOf(toTarget);
    }
    return wrapAngle(this.viewYaw() + this.offset);
  }

  direction(x: number, y: number, out: Vec3): Vec3 {
    const yaw = this.read(x, y) - Math.atan2(x, y) * RAD_TO_DEG;
    if (!Number.isFinite(x + y)) return out.set(0, 0, 0);
    return this.state.target.frame.direction(yaw, 0, out).mulScalar(Math.sqrt(x * x + y * y));
  }

  /** Call on both sides of the pipeline. */
  beforeFrame(): void {
    if (this.stick.lengthSq() > 0) this.yawBefore = this.viewYaw();
  }

  afterFrame(): void {
    const { cut } = this.state;
    // Somewhere new, the old direction means nothing.
    if (cut === 'teleport') this.offset = 0;
    else if (cut !== null && this.stick.lengthSq() > 0) {
      this.offset += angleBetween(this.viewYaw(), this.yawBefore);
      this.stickAtCut.copy(this.stick);
    }
  }

  private viewYaw(): number {
    const { view, target } = this.state;
    return view.known ? measureAngles(view.rotation, target.frame, angles).y : this.camera.yaw;
  }
}
