import { Vec3 } from 'playcanvas';
import { clamp, ramp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { Tilt } from '../follow/tilt.ts';
import { WIDEST_FOV } from '../lens.ts';
import type { CameraState } from '../state.ts';
import { Pivot } from '../target/pivot.ts';
import { Boom } from './boom.ts';
import { Centring } from './centring.ts';
import { inView, isOnScreen, screenShareOf } from './framing.ts';

/** How far toward the edge of the screen the chest and the pivot may get, and the most that the lens gives for that. */
const EDGE_SHARE = 0.93;
const MOST_STRETCH = 1.7;
const CALM_STRETCH = 1.25;
/** Between these pitches of the player's, the lens stops giving. */
const UPWARD = 30;
const SKYWARD = 45;
/** Metres of the body under the chest that are kept on screen with it. */
const BELOW_CHEST = 0.12;
/** Of any other target than a diver, no more is kept than these metres under the pivot, where its chest is a guess. */
const DEEPEST = 0.5;
const NARROWING_LAG = 0.25;

const point = new Vec3();
const unhindered = new Vec3();

const angleBelow = ({ y, z }: Readonly<Vec3>): number => Math.atan2(y, z);

/** Keeps the target's chest on screen, wherever the level has put the eye: it widens the lens, and then drops the view. */
export class Reframe extends Behaviour {
  private readonly centring = this.use(Centring);
  private readonly boom = this.use(Boom);
  private readonly pivot = this.use(Pivot);
  private readonly tilt = this.use(Tilt);
  /** The factor on the screen's size. */
  private readonly stretch = new Spring(1);
  /** Degrees that the view has dropped to the chest. */
  private readonly drop = new Spring();

  override avoid(state: CameraState): void {
    const { pivot } = this;
    const { frame, steered } = state.target;
    const { up } = frame;
    const depth = point.sub2(pivot.framed, pivot.chest).dot(up) + BELOW_CHEST;
    point.copy(pivot.chest).addScaled(up, steered ? 0 : Math.max(0, depth - DEEPEST) - BELOW_CHEST);
    const lost = this.boom.comfort > 0 && !(this.frames(state, point) && this.frames(state, pivot.framed));
    if (lost || this.stretch.value > 1 + 1e-6) this.widen(state);
  }

  private frames(state: CameraState, place: Readonly<Vec3>): boolean {
    return isOnScreen(state, place, state.pose.position, EDGE_SHARE);
  }

  /** The last resort, so it is not eased in. */
  private widen(state: CameraState): void {
    const { pose, lens } = state;
    const { stretch, pivot } = this;
    pose.rotation.transformVector(this.boom.wanted, unhindered).add(pivot.position);
    const chest = screenShareOf(state, point, pose.position);
    // A framing that leaves the chest out in the open is the designer's.
    const edge =
      chest > EDGE_SHARE ? Math.max(EDGE_SHARE, screenShareOf(state, point, unhindered)) : EDGE_SHARE;
    const needed = Math.max(chest / edge, screenShareOf(state, pivot.framed, pose.position) / EDGE_SHARE);
    state.approach(stretch, 1, NARROWING_LAG);
    // A player who looks at the sky does not expect to see the chest.
    const care = this.boom.comfort > 0 ? ramp(this.tilt.elevation, SKYWARD, UPWARD) : 0;
    const most = state.reducedMotion ? CALM_STRETCH : MOST_STRETCH;
    stretch.confine(1 + (clamp(needed, 1, most) - 1) * care, MOST_STRETCH);
    if (stretch.value < 1 + 1e-6) return;
    const half = (lens.horizontalFov ? lens.halfWidth : lens.halfHeight) * stretch.value;
    pose.fov = Math.min(2 * Math.atan(half) * RAD_TO_DEG, WIDEST_FOV);
    // The eye stays where it is, and the near plane gives way.
    const { eyeRadius } = lens;
    lens.measure(pose);
    lens.fit = eyeRadius / lens.radius;
    // A diver looks up in order to swim there, and not to see the sky.
    const level = this.tilt.elevation <= (state.target.steered ? UPWARD : 0);
    this.nod(state, chest / edge > most && care > 0 && level);
  }

  /** No lens is wide enough for an eye that is all but in the body, so the view drops as far as the pivot allows. */
  private nod(state: CameraState, needed: boolean): void {
    const { pose, lens, orbit, target } = state;
    const edge = Math.atan(lens.halfHeight * EDGE_SHARE);
    const chest = angleBelow(inView(state, point, pose.position));
    const pivot = angleBelow(inView(state, this.pivot.framed, pose.position));
    // A diver's pivot is empty water.
    const most = target.steered ? 90 : Math.max(0, pivot + edge) * RAD_TO_DEG;
    state.approach(this.drop, 0, NARROWING_LAG);
    this.drop.confine(needed ? clamp((chest - edge) * RAD_TO_DEG, 0, most) : 0, most);
    const pitch = Math.max(-90, orbit.pitch - orbit.lift - this.drop.value);
    target.frame.orientation(orbit.yaw + this.centring.turn.value, pitch, pose.rotation);
  }
}
