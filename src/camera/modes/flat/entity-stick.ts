import { Vec3, type Vec2 } from 'playcanvas';
import { angleBetween, clamp, RAD_TO_DEG, ramp } from '../../../math/scalar.ts';
import { Behaviour } from '../../behaviour.ts';
import { camerasOf } from '../../entity/cameras.ts';
import type { MoveYaw, StickGuide } from '../../look/move-yaw.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import { Modes, type Read } from '../modes.ts';
import { SideOn } from './entity-side-on.ts';
import { isFlat } from './presets.ts';

/** Degrees that a stick may swing away from the way that the character runs before it means the screen again. */
const CHANGE_OF_MIND = 35;
/** Degrees from along the stretch within which a run that was carried into it goes on. */
const CARRIED = 45;
/** Degrees a second at which such a run is brought into line. */
const ALIGNING = 180;
/** Degrees from straight left or right within which a stick keeps to its lane. */
const SIDEWAYS = 20;
/** Metres over which it gets back to that lane, and the most degrees that it turns to do so. */
const LANE_LENGTH = 1.5;
const LANE_TURN = 25;
/** Degrees from left or right up to which a stick that is held to its depth moves in full, and from which it does not. */
const DIAGONAL = 50;
const IN_DEPTH = 70;

const toEye = new Vec3();

const flat: Read = (values) => isFlat(values) || undefined;

/**
 * Keeps the stick true to the screen in a view with a fixed angle. A run goes on through the blend, and the thumb
 * can roll round to the new direction without turning the character. From the side, left and right follow the
 * plane or the curve.
 */
export class FlatStick extends Behaviour implements StickGuide {
  override readonly name = 'flatStick';
  private readonly modes = this.use(Modes);
  private readonly sideOn = this.use(SideOn);
  private readonly motion = this.use(Motion);
  private readonly stick = camerasOf(this.rig.host.app).find((it) => it.state === this.rig.state)?.stick;
  /** The stick's angle from up, in degrees: now, and at its furthest toward what it means. NaN while it is let go. */
  private angle = NaN;
  private furthest = NaN;
  /** The degrees from the view to what a held stick means, while a side-on view has them in hand. */
  private carried = NaN;
  /** Metres aside from the curve at which the player chose to run. */
  private lane = NaN;
  /** Metres that the target has come toward the camera since a side-on view arrived. */
  private strayed = 0;

  override detect({ target, snapping, dt }: CameraState): void {
    const { layer } = this.sideOn;
    if (snapping || layer?.weight.value !== 1 || !layer.values.holdDepth) return void (this.strayed = 0);
    target.frame.direction((layer.values.yaw ?? 0) + 180, 0, toEye);
    this.strayed += this.motion.level.dot(toEye) * dt;
  }

  override announce({ dt }: CameraState): void {
    const { stick, angle } = this;
    if (!stick) return;
    const shows = this.modes.mix(flat).weight > 0;
    stick.guide = shows || (stick.guide && stick.offset !== 0) ? this : null;
    if (this.sideOn.layer?.weight.value !== 1 || Number.isNaN(angle)) return void (this.carried = NaN);
    const offset = Number.isNaN(this.carried) ? stick.offset : this.carried;
    const way = angleBetween(offset, angle);
    const askew = Math.sign(way) * 90 - way;
    const wrong = offset !== 0 && Math.abs(askew) < CARRIED ? askew : offset;
    stick.offset = this.carried = offset - clamp(wrong, -ALIGNING * dt, ALIGNING * dt);
  }

  adjust(held: Readonly<Vec2>, viewYaw: number): number {
    const { stick } = this;
    if (!stick || held.lengthSq() === 0) {
      this.angle = this.furthest = this.carried = this.lane = NaN;
      return viewYaw;
    }
    const angle = (this.angle = Math.atan2(held.x, held.y) * RAD_TO_DEG);
    const { offset } = stick;
    const swung = angleBetween(this.furthest, angle);
    if (swung * offset < 0) stick.offset = clamp(offset + swung, Math.min(0, offset), Math.max(0, offset));
    else if (Math.abs(swung) > CHANGE_OF_MIND) stick.offset = 0;
    if (stick.offset !== offset || offset === 0 || Number.isNaN(swung)) this.furthest = angle;
    if (!Number.isNaN(this.carried)) this.carried = stick.offset;
    return this.alongStretch(stick, angleBetween(stick.offset, angle), viewYaw);
  }

  /** The yaw that keeps a stick, which points `way` degrees right of up the screen, to the plane or the curve. */
  private alongStretch(stick: MoveYaw, way: number, viewYaw: number): number {
    const { layer } = this.sideOn;
    const { target, view } = this.rig.state;
    if (layer?.weight.value !== 1) return this.leaveLane(viewYaw);
    const { track } = this.sideOn.stretchOf(layer);
    const { yaw = 0, holdDepth } = layer.values;
    const curved = track.curve.length > 0;
    if (!holdDepth && !(curved && view.attachment === 1)) return this.leaveLane(viewYaw);
    const across = holdDepth ? angleBetween(viewYaw - way, yaw + layer.heading) : way;
    const side = across < 0 ? -1 : 1;
    const askew = across - side * 90;
    if (holdDepth) stick.share = ramp(Math.abs(askew), IN_DEPTH, DIAGONAL);
    const aside = curved ? track.aside : this.strayed;
    if (holdDepth) this.lane = 0;
    else if (Number.isNaN(this.lane) || Math.abs(askew) > SIDEWAYS) this.lane = aside;
    const forward = curved && Math.abs(angleBetween(0, yaw)) > 90 ? -side : side;
    const turn = clamp(Math.atan((aside - this.lane) / LANE_LENGTH) * RAD_TO_DEG, -LANE_TURN, LANE_TURN);
    // The view trails the curve, so by its yaw a character would run off the outside of a bend.
    const heading = curved
      ? track.headingAt(track.along + forward * LANE_LENGTH * 0.4, 0.5, target.frame)
      : 0;
    return yaw + heading + turn * forward + (holdDepth ? way - side * 90 : 0);
  }

  private leaveLane(viewYaw: number): number {
    this.lane = NaN;
    return viewYaw;
  }
}
