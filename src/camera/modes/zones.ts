import { Quat, Vec2, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD, lerp, ramp, smoothstep, softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { conjugate } from '../../math/vector.ts';
import { SCREEN_SHARE } from '../avoidance/framing.ts';
import { Behaviour } from '../behaviour.ts';
import { Damping } from '../follow/damping.ts';
import { LookAhead } from '../follow/look-ahead.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { WIDEST_ZONE } from './framing-attributes.ts';
import { Modes, type Read } from './modes.ts';
import type { ModeValues } from './values.ts';
import { ModeView } from './view.ts';

const USUAL_SOFT = 0.6;
/** Between these degrees of looking down, the ground starts to lie across the screen and not into it. */
const SLANTING = 20;
const FROM_ABOVE = 30;
/** The share of the distance by which the target may come or go, in each zone. */
const DEEPEST = 0.3;

const isZoned = ({ zones }: ModeValues): boolean =>
  (zones.deadWidth ?? zones.deadHeight ?? zones.softWidth ?? zones.softHeight) !== undefined;
const deadWidth: Read = (it) => (isZoned(it) ? (it.zones.deadWidth ?? 0) : undefined);
const deadHeight: Read = (it) => (isZoned(it) ? (it.zones.deadHeight ?? 0) : undefined);
const softWidth: Read = (it) => (isZoned(it) ? (it.zones.softWidth ?? USUAL_SOFT) : undefined);
const softHeight: Read = (it) => (isZoned(it) ? (it.zones.softHeight ?? USUAL_SOFT) : undefined);

const rotation = new Quat();
const inverse = new Quat();
const step = new Vec3();
const offset = new Vec3();

/** One of the view's axes. The camera's goal has play in it, like a loose gear, and the camera trails that goal. */
class Axis {
  /** Metres from the middle to the dead zone's edge, from there to the soft one's, and that the target has moved in this frame. */
  dead = 0;
  give = 0;
  step = 0;
  /** Metres from the target to the camera's place, and to its goal. */
  value = 0;
  play = 0;
  private readonly spring = new Spring();

  reset(): void {
    this.spring.reset((this.play = this.value = 0));
  }

  advance(state: CameraState): void {
    const { spring, dead } = this;
    const play = clamp(this.play - this.step, -dead, dead);
    spring.follow(spring.goal + this.step + play - this.play, state.settings.follow.lag, state);
    this.play = play;
    this.value = play + softLimit(spring.value - spring.goal, Math.max(this.give, 1e-6));
  }
}

/** The offset that the boom's own soft limit turns into `wanted`. */
function beforeLimit(wanted: number, half: number): number {
  const knee = (half * SCREEN_SHARE) / 2;
  const excess = Math.min(Math.abs(wanted), half * WIDEST_ZONE) - knee;
  return excess <= 0 ? wanted : Math.sign(wanted) * (knee + knee * Math.atanh(excess / knee));
}

/** Leaves the camera still while the target is in the dead zone, and never lets it out of the soft one. */
export class ScreenZones extends Behaviour {
  override readonly name = 'zones';
  /** For the overlay, on a screen from -1 to 1: their middle, and how far each reaches from it. */
  weight = 0;
  readonly middle = new Vec2();
  readonly dead = new Vec2();
  readonly soft = new Vec2();
  /** From 0 to 1: how orthographic the view is. Half its height in metres, where the game has chosen that. */
  flatness = 0;
  size = 0;
  private readonly modes = this.use(Modes);
  private readonly motion = this.use(Motion);
  protected readonly after = [this.use(Damping), this.use(LookAhead), this.use(ModeView)];
  private readonly lastRotation = new Quat();
  private readonly x = new Axis();
  private readonly y = new Axis();
  private readonly z = new Axis();
  readonly axes = [this.x, this.y, this.z];

  override offset(state: CameraState): void {
    const { modes, dead, soft, x, y, z } = this;
    const { orbit, lens, target } = state;
    const fresh = this.weight === 0 || state.snapping;
    const { value, weight } = modes.mix(deadWidth);
    this.weight = weight;
    if (weight === 0) return;
    dead.x = value;
    dead.y = modes.mix(deadHeight).value;
    soft.x = Math.max(dead.x, modes.mix(softWidth).value);
    soft.y = Math.max(dead.y, modes.mix(softHeight).value);
    if (fresh) for (const axis of this.axes) axis.reset();
    target.frame.orientationOf(orbit, rotation);
    // The target moved while the view turned, so its step is taken in the axes of half-way.
    conjugate(inverse.slerp(fresh ? rotation : this.lastRotation, rotation, 0.5), inverse);
    inverse.transformVector(this.motion.velocity, step).mulScalar(state.dt);
    this.lastRotation.copy(rotation);

    // From above, a step up the screen is also one away, which must not move the camera either.
    const down = Math.max(-orbit.pitch, SLANTING);
    const slope = smoothstep(ramp(down, SLANTING, FROM_ABOVE)) / Math.tan(down * DEG_TO_RAD);
    const reach = Math.min(dead.y * lens.halfHeight * slope, DEEPEST);
    z.step = step.z;
    z.dead = (orbit.distance * reach) / (z.play > step.z ? 1 - reach : 1 + reach);
    z.give = orbit.distance * DEEPEST;
    z.advance(state);
    const depth = orbit.distance + z.value;
    const height = lerp(
      depth * lens.halfHeight,
      this.size || orbit.distance * lens.halfHeight,
      this.flatness,
    );
    const width = (height * lens.halfWidth) / lens.halfHeight;
    x.step = step.x;
    x.dead = dead.x * width;
    x.give = soft.x * width - x.dead;
    x.advance(state);
    y.step = step.y;
    y.dead = dead.y * height;
    y.give = soft.y * height - y.dead;
    y.advance(state);

    this.middle.x = -orbit.side / width;
    this.middle.y = -orbit.rise / height;
    offset.x = beforeLimit(x.value + orbit.side, depth * lens.halfWidth) - orbit.side;
    offset.y = beforeLimit(y.value + orbit.rise, depth * lens.halfHeight) - orbit.rise;
    offset.z = z.value;
    orbit.lag.lerp(orbit.lag, rotation.transformVector(offset, offset), weight);
    state.causes?.effect('trails', offset.length() * weight);
  }
}
