import { Vec3 } from 'playcanvas';
import { softLimit } from '../../../math/scalar.ts';
import { Spring, VectorSpring } from '../../../math/spring.ts';
import { Behaviour } from '../../behaviour.ts';
import type { LookAhead } from '../../follow/look-ahead.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import { Modes, type Read } from '../modes.ts';
import { ScreenZones } from '../zones.ts';
import { isFlat } from './presets.ts';

const LAG = 0.5;
/** The most of the way to the edge of the screen that it takes the target. */
const SCREEN_SHARE = 0.6;
/** Metres of travel over which a side-on view changes the side that it shows more of. */
const TURNING_LENGTH = 2;
const REDUCED_SHARE = 0.4;

const fromAbove: Read = (values) => (isFlat(values) ? values.preset !== 'sideOn' : undefined);

const goal = new Vec3();

/** Shows more of the way ahead in a view with a fixed angle. From the side it keeps its lead when the target stops. */
export class FlatLead extends Behaviour {
  override readonly name = 'lookAhead';
  private readonly modes = this.use(Modes);
  private readonly motion = this.use(Motion);
  private readonly zones = this.use(ScreenZones);
  /** In the target's frame, for a view from above. */
  private readonly lead = new VectorSpring();
  /** Metres to the right, for one from the side: as travel has left it, and eased. */
  earned = 0;
  private readonly side = new Spring();
  private readonly right = new Vec3();
  private readonly lastRight = new Vec3();
  private seconds = 0;

  override offset(state: CameraState<typeof LookAhead.attributes>): void {
    const { orbit, settings } = state;
    const { value, weight } = this.modes.mix(fromAbove);
    // With autoFollow the camera's own look-ahead runs, and a dead zone is there to keep the view still.
    const share = settings.autoFollow
      ? 0
      : (1 - this.zones.weight) * (state.reducedMotion ? REDUCED_SHARE : 1);
    this.seconds = settings.follow.lookAhead * share;
    const idle = weight === 0 || state.snapping;
    if (idle || value === 0) this.lead.reset(Vec3.ZERO);
    else this.leadAllRound(state);
    this.lastRight.copy(this.right);
    state.target.frame.direction(orbit.yaw - 90, 0, this.right);
    if (idle || value === 1) this.side.reset((this.earned = 0));
    else this.leadAcross(state);
    if (idle) return;
    state.target.frame.toWorld(this.lead.value, goal).mulScalar(value * weight);
    orbit.lag.add(goal.addScaled(this.right, this.side.value * (1 - value) * weight));
    state.causes?.effect('leads', goal.length());
  }

  private leadAllRound(state: CameraState): void {
    const { orbit, lens, target } = state;
    const { level, speed } = this.motion;
    const most = orbit.distance * SCREEN_SHARE * Math.min(lens.halfWidth, lens.halfHeight);
    const scale = softLimit(speed * this.seconds, most) / (speed || 1);
    goal.x = level.dot(target.frame.right) * scale;
    goal.y = 0;
    goal.z = level.dot(target.frame.back) * scale;
    this.lead.approach(goal, LAG, state);
  }

  private leadAcross(state: CameraState): void {
    const { orbit, lens, dt } = state;
    const speed = goal.add2(this.right, this.lastRight).dot(this.motion.level) / 2;
    const lead = softLimit(speed * this.seconds, orbit.distance * SCREEN_SHARE * lens.halfWidth);
    this.earned = lead + (this.earned - lead) * Math.exp((-Math.abs(speed) * dt) / TURNING_LENGTH);
    state.follow(this.side, this.earned, LAG / 2);
  }
}
