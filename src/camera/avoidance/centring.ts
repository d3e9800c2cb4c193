import { Vec3 } from 'playcanvas';
import { clamp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { PlayerLook } from '../look/player-look.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { EyePath } from './eye-path.ts';
import { inView } from './framing.ts';
import { Swing, usedUp } from './swing.ts';

/** Seconds of rest after which the view turns, and by which it trails. */
const WAIT = 0.5;
const TURN_LAG = 0.45;
/** In a view that is pitched by more degrees than this, a turn only spins the picture. */
const STEEPEST = 50;
/** The slant that is left as it is. */
const TOLERATED = 0.08;

const point = new Vec3();

/** Turns the view, but not the player's yaw, to a target that the level has left resting off centre. */
export class Centring extends Behaviour {
  /** Degrees to the left. */
  readonly turn = new Spring();
  protected readonly after = this.use(EyePath);
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  private readonly motion = this.use(Motion);
  private readonly playerLook = this.use(PlayerLook);
  private readonly swing = this.use(Swing);
  private restTime = 0;

  override avoid(state: CameraState): void {
    const { pose, orbit, target, view } = state;
    const { turn, swing } = this;
    const { stillTime } = this.motion;
    this.restTime = this.playerLook.turning ? 0 : Math.min(this.restTime + state.dt, stillTime);
    if (this.restTime > WAIT) state.approach(turn, this.turnToTarget(state), TURN_LAG);
    else if (Math.abs(turn.value) < 1e-6) turn.reset(0);
    else if (stillTime === 0 || state.snapping || state.aimed) state.approach(turn, 0, TURN_LAG);
    else turn.reset(usedUp(turn.value, state.look));
    view.turned = swing.angle.value + turn.value;
    if (turn.value !== 0)
      target.frame.orientation(orbit.yaw + turn.value, orbit.pitch - orbit.lift, pose.rotation);
  }

  private turnToTarget(state: CameraState): number {
    const { pose, orbit, surroundings } = state;
    const { slant, comfort } = this.boom;
    const { x, z } = inView(state, this.pivot.position, pose.position);
    const excess = x / z - clamp(x / z, slant - TOLERATED, slant + TOLERATED);
    if (excess === 0 || comfort === 0 || z < comfort || Math.abs(orbit.pitch - orbit.lift) > STEEPEST)
      return 0;
    // Beside a wall the eye has no way back to where it was asked to be, and turning would only show more of the wall.
    pose.rotation.transformVector(point.set(z * slant - x, 0, 0), point).add(pose.position);
    return surroundings.sweep(pose.position, point, 0, surroundings.walls)
      ? 0
      : Math.atan(excess) * RAD_TO_DEG;
  }
}
