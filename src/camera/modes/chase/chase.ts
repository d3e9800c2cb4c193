import { Vec3 } from 'playcanvas';
import {
  angleBetween,
  clamp,
  DEG_TO_RAD,
  RAD_TO_DEG,
  ramp,
  smoothstep,
  wrapAngle,
} from '../../../math/scalar.ts';
import { Spring } from '../../../math/spring.ts';
import { Behaviour } from '../../behaviour.ts';
import { Turn } from '../../follow/turn.ts';
import { WIDEST_FOV } from '../../lens.ts';
import { REDUCED_FOV, REDUCED_TURNING } from '../../reduced-motion.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import { ModeAngles } from '../angles.ts';
import type { Layer } from '../layer.ts';
import { Modes, type Read } from '../modes.ts';
import { ModeView } from '../view.ts';

/** Evens out a vehicle whose own steps do not match the frames. */
const VELOCITY_LAG = 0.15;
const LENS_LAG = 0.6;
/** Between these metres a second, the way that it slides starts to mean something. */
const CRAWL = 1;
const ROLLING = 7;
/** Between these degrees from its nose, a slide becomes reversing. */
const SIDEWAYS = 75;
const BACKWARD = 165;
/** Metres a second, gained within the lens's lag, at which three quarters of the surge is reached. */
const BRISK = 6;
/** Seconds of reversing before the view looks back, and the lag of that swing. */
const REVERSING_TIME = 1;
const SWING_LAG = 0.45;
/** Seconds over which the return behind sets in, and in which it then covers two thirds of the way. */
const RECENTER_EASE = 0.5;
const RECENTER_TIME = 0.35;

const turnLag: Read<number> = ({ chase }) => chase.turnLag;
const drift: Read = ({ chase }) => chase.drift;
const widening: Read = ({ chase }) => chase.widening;
const cruiseSpeed: Read = ({ chase }) => chase.cruiseSpeed;
const surge: Read = ({ chase }) => chase.surge;
const lookBack: Read<boolean> = ({ chase }) => chase.lookBack;

const nose = new Vec3();

/** Keeps a mode behind a vehicle, and shows its speed. */
export class Chase extends Behaviour {
  override readonly name = 'chase';
  private readonly modes = this.use(Modes);
  private readonly motion = this.use(Motion);
  private readonly angles = this.use(ModeAngles);
  private readonly turn = this.use(Turn);
  protected readonly after = this.use(ModeView);
  private active = false;
  /** The vehicle's yaw, unwrapped, and the view's. */
  private yaw = this.rig.state.target.yaw;
  private readonly heading = new Spring();
  private readonly swing = new Spring();
  /** Metres a second: along its nose, to its left, and in all, first quickly and then slowly. */
  private readonly ahead = new Spring();
  private readonly across = new Spring();
  private readonly speed = new Spring();
  private readonly pace = new Spring();
  private reversingTime = 0;
  /** Seconds of travel since the player last looked round. */
  freeTime = 0;

  override detect(state: CameraState): void {
    const { layers } = this.modes;
    const { value: lag, weight } = this.modes.mix(turnLag);
    const fresh = !this.active || state.snapping;
    this.active = weight > 0;
    const last = this.yaw;
    this.yaw = state.snapping ? state.target.yaw : last + angleBetween(last, state.target.yaw);
    if (!this.active) return;
    this.measure(state, state.snapping ? this.yaw : (last + this.yaw) / 2, fresh);
    const slip = this.slip();
    if (fresh) this.heading.reset(last + slip);
    const before = this.heading.value;
    state.follow(this.heading, this.yaw + slip, state.reducedMotion ? lag / REDUCED_TURNING : lag);
    // The player's own view waits where it was on the vehicle, so getting out never swings to a heading of long ago.
    if (!state.snapping)
      this.angles.carry((this.heading.value - before) * this.modes.mix(turnLag, true).weight);
    const heading = this.heading.value + this.lookBack(state);
    const { look } = state;
    const looking = look.holding || look.yaw !== 0 || look.pitch !== 0 || look.yawSteps !== 0;
    this.freeTime = looking ? 0 : this.freeTime + this.motion.movingTime;
    for (let i = 0; i < layers.length; i++) {
      if (layers[i].values.chase.turnLag === undefined) continue;
      layers[i].heading = heading;
      if (!looking) this.recenter(layers[i], state);
    }
  }

  override control({ orbit, reducedMotion }: CameraState): void {
    if (!this.active) return;
    const { modes, speed, pace } = this;
    const calm = reducedMotion ? REDUCED_FOV : 1;
    const share = pace.value / (pace.value + modes.mix(cruiseSpeed).value || 1);
    const wider = modes.mix(widening);
    const before = Math.tan((orbit.fov * DEG_TO_RAD) / 2);
    orbit.fov = Math.min(orbit.fov + wider.value * wider.weight * share * calm, WIDEST_FOV);
    // Closing in gives back half of the size that the lens takes from the vehicle, and stretches the road.
    orbit.distance *= Math.sqrt(before / Math.tan((orbit.fov * DEG_TO_RAD) / 2));
    const { value, weight } = modes.mix(surge);
    orbit.distance *= 1 + value * weight * Math.tanh((speed.value - pace.value) / BRISK) * calm;
  }

  /** The velocity is the mean over the frame, so it is taken in the axes that the vehicle had half-way through. */
  private measure(state: CameraState, yaw: number, fresh: boolean): void {
    const { frame } = state.target;
    const { level, speed } = this.motion;
    const ahead = level.dot(frame.direction(yaw, 0, nose));
    const across = level.dot(frame.direction(yaw + 90, 0, nose));
    if (fresh) {
      this.ahead.reset(ahead);
      this.across.reset(across);
      this.speed.reset(speed);
      this.pace.reset(speed);
      this.swing.reset((this.reversingTime = 0));
      return;
    }
    state.approach(this.ahead, ahead, VELOCITY_LAG);
    state.approach(this.across, across, VELOCITY_LAG);
    state.follow(this.pace, state.approach(this.speed, speed, VELOCITY_LAG), LENS_LAG);
  }

  /** Degrees from the nose toward the way that it goes. That fades to none at rest and in reverse, so the view never flips. */
  private slip(): number {
    const ahead = this.ahead.value;
    const across = this.across.value;
    const angle = Math.atan2(across, ahead) * RAD_TO_DEG;
    const rolling = smoothstep(ramp(Math.sqrt(ahead * ahead + across * across), CRAWL, ROLLING));
    const forward = smoothstep(ramp(Math.abs(angle), BACKWARD, SIDEWAYS));
    return angle * rolling * forward * this.modes.mix(drift).value;
  }

  private lookBack(state: CameraState): number {
    const { swing } = this;
    const ahead = this.ahead.value;
    const backing = ahead < -CRAWL && ahead < -Math.abs(this.across.value);
    this.reversingTime = backing ? this.reversingTime + state.dt : 0;
    let { goal } = swing;
    if (ahead > CRAWL || !this.modes.top(lookBack)) goal = 0;
    else if (this.reversingTime > REVERSING_TIME) goal = 180;
    return state.approach(swing, goal, state.reducedMotion ? SWING_LAG / REDUCED_TURNING : SWING_LAG);
  }

  private recenter(layer: Layer, { cut, reducedMotion }: CameraState): void {
    const away = this.angles.departureOf(layer);
    const { movingTime } = this.motion;
    const since = this.freeTime - movingTime / 2 - (layer.values.chase.recenterDelay ?? 0);
    // A hint keeps the view that it has turned.
    const rate = smoothstep(clamp(since / RECENTER_EASE, 0, 1)) * (1 - this.turn.wishes.weight);
    const time = movingTime * rate * (reducedMotion ? REDUCED_TURNING : 1);
    const share = cut === 'teleport' ? 1 : 1 - Math.exp(-time / RECENTER_TIME);
    away.yaw -= wrapAngle(away.yaw) * share;
    away.pitch -= away.pitch * share;
  }
}
