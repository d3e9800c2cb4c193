import { Vec3 } from 'playcanvas';
import { isWithin } from '../../../core/entities.ts';
import { inputLayerOf } from '../../../input/input-runtime.ts';
import { angleBetween, clamp, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../../math/scalar.ts';
import { Behaviour } from '../../behaviour.ts';
import type { Lockable } from '../../lock-on/lock-on-runtime.ts';
import { lockablesOf } from '../../lock-on/scene-picker.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import { Wishes } from '../../wishes.ts';
import { ModeAngles } from '../angles.ts';
import { Modes, type Read } from '../modes.ts';

/** Degrees. */
const USUAL_ANGLE = 5;
/** Seconds in which the pull closes the last of the gap, so that it lands and never dithers. */
const LANDING = 0.12;

const friction: Read = ({ aiming }) => aiming.friction;
const pull: Read = ({ aiming }) => aiming.pull;
const assistAngle: Read<number> = ({ aiming }) => aiming.assistAngle;

const way = new Vec3();

/** Slows the look over a `LockOnTarget` and draws it there. It helps only a player who is aiming, and never against the hand. */
export class AimAssist extends Behaviour {
  override readonly name = 'aimAssist';
  private readonly modes = this.use(Modes);
  private readonly motion = this.use(Motion);
  protected readonly after = this.use(ModeAngles);
  private readonly all = lockablesOf(this.rig.host.app);
  private readonly layer = inputLayerOf(this.rig.host.app);
  /** The last look was not a mouse's. */
  private wanted = false;
  /** The target nearest to the crosshair: how fully it counts, and the degrees left and up to it. */
  private mark: Lockable | null = null;
  private closeness = 0;
  private left = 0;
  private up = 0;
  private readonly marks = new Wishes();

  override input({ look, settings }: CameraState): void {
    if (look.yaw === 0 && look.pitch === 0) return;
    const moved = this.layer.devices?.mouse.looks[settings.controls.mouseLook];
    this.wanted = !moved || (moved.x === 0 && moved.y === 0);
  }

  override begin(state: CameraState): void {
    const { look } = state;
    const { modes } = this;
    this.mark = null;
    this.closeness = 0;
    const grip = modes.mix(friction);
    const slowing = grip.value * grip.weight;
    const tug = modes.mix(pull);
    const speed = tug.value * tug.weight;
    if (!this.wanted || slowing + speed === 0 || !state.view.known || state.goals.lock > 0) return;
    this.all.forEach(this.consider);
    const { closeness, left, up } = this;
    const active = look.yaw !== 0 || look.pitch !== 0 || this.motion.stillTime === 0;
    look.yaw *= 1 - slowing * closeness;
    look.pitch *= 1 - slowing * closeness;
    if (closeness === 0 || !active) return;
    const most = (speed * closeness * state.dt) / (Math.sqrt(left * left + up * up) || 1);
    const share = Math.min(most, 1 - Math.exp(-state.dt / LANDING));
    if (left * look.yaw >= 0) look.yaw += left * share;
    if (up * look.pitch >= 0) look.pitch += up * share;
  }

  override control({ causes }: CameraState): void {
    if (!causes || !this.mark) return;
    this.marks.clear();
    this.marks.add(0, this.closeness, 0, this.mark.host.entity);
    causes.weigh(this.marks);
  }

  private readonly consider = (it: Lockable): void => {
    const { state } = this.rig;
    const { view, target } = state;
    if (isWithin(it.host.entity, state.followed) || !it.update()) return;
    const { yaw, pitch } = target.frame.bearingOf(view.rotation.transformVector(Vec3.FORWARD, way));
    const bearing = target.frame.bearingOf(way.sub2(it.target.point, view.position));
    const left = angleBetween(yaw, bearing.yaw);
    const up = bearing.pitch - pitch;
    const off = Math.sqrt((left * Math.cos(pitch * DEG_TO_RAD)) ** 2 + up * up);
    const size = Math.asin(clamp(it.target.settings.radius / (bearing.length || 1), 0, 1)) * RAD_TO_DEG;
    const closeness = smoothstep(ramp(off, size + (this.modes.top(assistAngle) ?? USUAL_ANGLE), size));
    if (closeness <= this.closeness || !it.target.canBePicked(state)) return;
    this.mark = it;
    this.closeness = closeness;
    this.left = left;
    this.up = up;
  };
}
