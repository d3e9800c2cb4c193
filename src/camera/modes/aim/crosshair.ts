import { Quat, Vec3 } from 'playcanvas';
import { angleBetween, clamp, DEG_TO_RAD, lerp, RAD_TO_DEG, ramp } from '../../../math/scalar.ts';
import { conjugate } from '../../../math/vector.ts';
import { Centring } from '../../avoidance/centring.ts';
import { Crane } from '../../avoidance/crane.ts';
import { boomOf, inView, isOnScreen } from '../../avoidance/framing.ts';
import { Swing } from '../../avoidance/swing.ts';
import { Behaviour, type Rig } from '../../behaviour.ts';
import { Tilt } from '../../follow/tilt.ts';
import { limitPitch } from '../../limits.ts';
import { LockOn } from '../../lock-on/lock-on-runtime.ts';
import type { CameraState } from '../../state.ts';
import { Motion } from '../../target/motion.ts';
import { Pivot } from '../../target/pivot.ts';
import { ModeAngles } from '../angles.ts';
import { Modes, type Read } from '../modes.ts';
import { ByPitch } from '../by-pitch.ts';
import { ModeView } from '../view.ts';
import { ScreenZones } from '../zones.ts';

/** Metres beyond the pivot. Nothing further off shows any parallax. */
const FARTHEST = 300;
/** Metres on the level. To keep something nearer under the crosshair, the view would have to spin. */
const NEAREST = 1.2;
/** Degrees of lift. A view craned further is not where the player is looking, and is let down before it is held. */
const CRANED = 45;
const LET_DOWN = 2;
/** Metres a second. */
const CREEPING = 0.2;
const WALKING = 1;
const ADOPTING_LAG = 0.1;
/** How far toward the edge of the screen a turn may take the pivot. */
const EDGE_SHARE = 0.95;
const HALVINGS = 10;

const holds: Read = ({ aiming }) => aiming.holdCrosshair;

const origin = new Vec3();
const way = new Vec3();
const rotation = new Quat();
const unturned = new Quat();
const angles = { yaw: 0, pitch: 0 };

/** The line of sight, as it departs from the orbit's own through the pivot. */
class Sight {
  /** From the pivot to the eye, in the view's axes. */
  readonly boom = new Vec3();
  /** Degrees that the view is turned left and up from the orbit's angles. */
  yaw = 0;
  pitch = 0;
}

/**
 * Keeps a point of the level in the middle of the screen while the eye moves off its line: in a blend, a swap of
 * shoulders or a squeeze by a wall. The hand and the target's own travel move that point as they always would.
 */
export class Crosshair extends Behaviour {
  override readonly name = 'crosshair';
  private readonly modes = this.use(Modes);
  private readonly modeAngles = this.use(ModeAngles);
  private readonly view = this.use(ModeView);
  private readonly pivot = this.use(Pivot);
  private readonly motion = this.use(Motion);
  private readonly tilt = this.use(Tilt);
  private readonly crane = this.use(Crane);
  private readonly lockOn = this.use(LockOn);
  private readonly swing = this.use(Swing);
  private readonly centring = this.use(Centring);
  protected readonly after = [this.use(ScreenZones), this.use(ByPitch)];
  /** What the orbit's angles were last solved for, and what the level then made of it. */
  private readonly planned = new Sight();
  private readonly actual = new Sight();
  /** The boom that the orbit last asked for. */
  private readonly asked = new Vec3();
  /** The orbit's angles after the player's look, before anything automatic. */
  private yaw = 0;
  private pitch = 0;
  /** Metres from the pivot to the point. */
  private range = FARTHEST;
  /** A blend or a swap is moving the eye. */
  private shifting = false;
  private weight = 0;
  private holding = false;
  private leaving = false;
  private readonly lastLag = new Vec3();
  private craned = false;
  /** From the pivot to the point, and the orbit's angles that were solved for it. */
  private readonly point = new Vec3();
  private readonly solved = { yaw: 0, pitch: 0 };

  constructor(rig: Rig) {
    super(rig);
    // A mode may be made and played in one frame.
    boomOf(rig.state, this.asked);
    this.measure(rig.state);
    const { position, rotation: shown } = rig.state.view;
    conjugate(shown, rotation).transformVector(way.sub2(position, this.pivot.position), this.actual.boom);
  }

  override begin(state: CameraState): void {
    const { value, weight } = this.modes.mix(holds);
    const before = this.weight;
    this.weight = value * weight;
    const wasHolding = this.holding;
    const wanted = before + this.weight > 0 && !this.lockOn.locked;
    this.craned = Math.abs(this.actual.pitch) > (wanted && this.craned ? LET_DOWN : CRANED);
    this.holding = wanted && state.view.known && !state.view.away && !this.craned;
    if (!wanted) return;
    // Following and hints wait, as for a hand that rests on the view.
    this.leaving = this.modes.top(holds) !== true;
    state.look.holding ||= !this.leaving;
    this.crane.limit = 0;
    this.adoptTurn(state);
    if (!this.holding) return;
    if (!wasHolding) this.start();
    // One point is kept through a whole move, whatever the new line of sight passes on its way.
    const shifting = this.weight !== before || this.view.swapping;
    if (!wasHolding || !(shifting && this.shifting)) this.findRange(state);
    this.shifting = shifting;
  }

  override control({ orbit }: CameraState): void {
    this.yaw = orbit.yaw;
    this.pitch = orbit.pitch;
  }

  override offset(state: CameraState): void {
    const { orbit, pose, target, aimed, cut } = state;
    // A view that goes on to another mode's angles has no aim to keep.
    if (aimed || cut === 'teleport' || (this.leaving && this.modeAngles.deciding)) this.holding = false;
    // On the move the point slides anyway, and turning for each wall that passes would make the aim wander.
    if (this.holding && !this.shifting && !this.view.swapping) {
      const moving = ramp(this.motion.speed, CREEPING, WALKING);
      this.range = 1 / lerp(1 / Math.max(this.range, NEAREST), 1 / FARTHEST, moving);
    }
    if (this.holding && this.leaving) this.letTrail(state);
    this.lastLag.copy(orbit.lag);
    if (this.holding) this.hold(state);
    target.frame.orientationOf(orbit, pose.rotation);
    boomOf(state, this.asked);
  }

  private hold(state: CameraState): void {
    const { orbit, pose, target } = state;
    const { planned, actual } = this;
    this.pointOf(planned, state, this.point);
    // The level is taken to do what it did in the last frame.
    way.sub2(actual.boom, this.asked);
    planned.yaw = actual.yaw;
    planned.pitch = actual.pitch;
    angles.yaw = this.yaw + planned.yaw;
    angles.pitch = this.pitch + planned.pitch;
    // Twice, as the boom has the lag in the axes that are being solved for.
    for (let i = 0; i < 2; i++) {
      target.frame.orientationOf(angles, pose.rotation);
      this.solve(state, boomOf(state, planned.boom).add(way));
    }
    const pitch = limitPitch(angles.pitch - planned.pitch, state.settings.limits);
    orbit.yaw += angleBetween(orbit.yaw, angles.yaw - planned.yaw);
    this.tilt.elevation += pitch - orbit.pitch;
    this.solved.yaw = orbit.yaw;
    this.solved.pitch = orbit.pitch = pitch;
    // At a limit, the point gives way.
    if (pitch !== angles.pitch - planned.pitch) this.holding = false;
  }

  /** What the level did differently is turned out of this frame's view, and goes into the next one's orbit. */
  override afterConstraints(state: CameraState): void {
    const { pose, orbit, target } = state;
    this.measure(state);
    if (!this.holding) return;
    const { yaw, pitch } = target.frame.bearingOf(
      way.add2(this.pivot.position, this.point).sub(pose.position),
    );
    // A delegate's sway, or a lean away from water, still shows.
    angles.yaw = yaw + orbit.yaw - this.solved.yaw;
    angles.pitch = clamp(pitch + orbit.pitch - this.solved.pitch, -90, 90);
    this.turnTo(state, target.frame.orientationOf(angles, rotation));
  }

  /** Where a wall has swept the eye aside, the point gives way before the target leaves the screen. */
  private turnTo(state: CameraState, goal: Readonly<Quat>): void {
    const { pose } = state;
    unturned.copy(pose.rotation);
    pose.rotation.copy(goal);
    if (this.framesTarget(state)) return;
    let share = 0;
    for (let step = 0.5, i = 0; i < HALVINGS; step /= 2, i++) {
      pose.rotation.slerp(unturned, goal, share + step);
      if (this.framesTarget(state)) share += step;
    }
    pose.rotation.slerp(unturned, goal, share);
  }

  private framesTarget(state: CameraState): boolean {
    return isOnScreen(state, this.pivot.framed, state.pose.position, EDGE_SHARE);
  }

  /** The character faces the player's yaw, so what the level has turned the view by must become theirs. */
  private adoptTurn(state: CameraState): void {
    const { angle } = this.swing;
    state.orbit.yaw += angle.value;
    this.actual.yaw -= angle.value;
    this.planned.yaw -= angle.value;
    angle.reset(0);
    state.answer(this.centring.turn, 0, ADOPTING_LAG);
  }

  /** The lag that returns as the aim ends comes of the target's travel, and so moves the point with it. */
  private letTrail(state: CameraState): void {
    const { orbit, pose, target } = state;
    const { boom } = this.planned;
    target.frame.orientationOf(orbit, pose.rotation);
    boom.add(boomOf(state, way));
    origin.copy(orbit.lag);
    orbit.lag.copy(this.lastLag);
    boom.sub(boomOf(state, way));
    orbit.lag.copy(origin);
  }

  private start(): void {
    const { planned, actual } = this;
    planned.boom.copy(actual.boom);
    planned.yaw = actual.yaw;
    planned.pitch = actual.pitch;
  }

  private measure(state: CameraState): void {
    const { actual } = this;
    actual.boom.copy(inView(state, this.pivot.position, state.pose.position));
    actual.yaw = state.view.turned;
    actual.pitch = -state.orbit.lift;
  }

  /** Looks along the last frame's line of sight, from beside the pivot, since what is behind the target is no mark. */
  private findRange({ view, surroundings }: CameraState): void {
    const { boom } = this.planned;
    view.rotation.transformVector(Vec3.FORWARD, way);
    origin.copy(view.position).addScaled(way, boom.z);
    const depth = surroundings.cast(origin, way, FARTHEST, 0, surroundings.all)?.distance ?? FARTHEST;
    // A view whose angles are another mode's is not the player's aim.
    this.range = this.modeAngles.deciding ? FARTHEST : Math.sqrt(depth ** 2 + boom.x ** 2 + boom.y ** 2);
  }

  /** From the pivot to the point under the crosshair. */
  private pointOf({ boom, yaw, pitch }: Sight, { target }: CameraState, out: Vec3): Vec3 {
    angles.yaw = this.yaw + yaw;
    angles.pitch = this.pitch + pitch;
    const nearest = NEAREST / Math.max(Math.cos(angles.pitch * DEG_TO_RAD), NEAREST / FARTHEST);
    const depth = Math.sqrt(Math.max(this.range ** 2 - boom.x ** 2 - boom.y ** 2, nearest ** 2));
    return target.frame.orientationOf(angles, rotation).transformVector(out.set(boom.x, boom.y, -depth), out);
  }

  /** The angles at which the line of sight from the end of a boom goes through `point`. */
  private solve({ target }: CameraState, { x, y }: Readonly<Vec3>): void {
    const { yaw, rise, length } = target.frame.bearingOf(this.point);
    const depth = Math.sqrt(Math.max(length ** 2 - x ** 2 - y ** 2, (length / 2) ** 2));
    const pitch = Math.asin(clamp(rise / Math.sqrt(depth ** 2 + y ** 2), -1, 1)) - Math.atan2(y, depth);
    angles.yaw = yaw + Math.atan2(x, depth * Math.cos(pitch) - y * Math.sin(pitch)) * RAD_TO_DEG;
    angles.pitch = pitch * RAD_TO_DEG;
  }
}
