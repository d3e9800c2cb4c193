import { Quat, Vec3 } from 'playcanvas';
import type { SolidInfo } from '../collision/queries.ts';
import type { Group, SettingsOf } from '../core/attributes/declare.ts';
import { Target } from '../core/records/target.ts';
import { Pace } from '../math/limited-spring.ts';
import type { Spring } from '../math/spring.ts';
import { Lens } from './lens.ts';
import { LookInput } from './look/look-input.ts';
import type { SharedSettings } from './shared-attributes.ts';
import type { Surroundings } from './surroundings.ts';
import type { Wishes } from './wishes.ts';

/** Why the camera jumped. */
export type CutReason = 'snap' | 'teleport' | 'blocked' | 'shot';

/** From the detectors to the solvers. `CameraGoals` has the meanings. */
export class Goals {
  heading = 0;
  headingWeight = 0;
  tilt = 0;
  following = 1;
  lock = 0;
  distanceScale = 1;
  extraFov = 0;
}

/** From the solvers to the constraints: the view that the camera would take in an empty level. */
export class Orbit {
  /** In degrees, and degrees a second of automatic turning. These three last from frame to frame. */
  yaw = 0;
  pitch = 0;
  turnRate = 0;
  distance = 5;
  fov = 45;
  /** Metres that the eye moves right and up without turning. */
  side = 0;
  rise = 0;
  /** To find room: degrees that the boom is raised, and metres that it goes right for each that it goes back. */
  lift = 0;
  slant = 0;
  /** Degrees from the yaw and the pitch to the player's own, which wait under a mode's. */
  toOwnYaw = 0;
  toOwnPitch = 0;
  /** How far the damped pivot is from the real one, in world axes. */
  readonly lag = new Vec3();
  /** Whatever turns or pitches the view unasked shares one limit, through these. */
  readonly yawing = new Pace();
  readonly pitching = new Pace();
}

/** From the constraints to the screen. */
export class Pose {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  fov = 45;
  nearClip = 0.1;
}

/** What the player last saw, before any shake. */
export class View extends Pose {
  /** False until the first frame. */
  known = false;
  /** A custom camera, or a blend, has taken it from the orbit. */
  away = false;
  /** From 0 to 1: how far it goes where the target goes, and how far it is the target's own eyes. */
  attachment = 1;
  firstPerson = 0;
  /** From the pivot to the orbit's eye, in the view's own axes: right, up and back. */
  readonly boom = new Vec3();
  /** How much nearer to the wall behind it the eye was shown than `position`. */
  readonly tuck = new Vec3();
  /** Degrees to the left that the level has turned it from the player's yaw. */
  turned = 0;
}

/** Hears why the running behaviour acts. Whatever it does to the orbit or the pose is measured without being told. */
export interface CauseListener {
  /** Says what it does, where the change in the orbit would mislead. */
  effect(what: string, metres: number): void;
  /** Names a solid that another behaviour found. */
  blame(solid: SolidInfo | null): void;
  /** Shows wishes that it has just mixed, for their sources and weights. */
  weigh(wishes: Wishes): void;
}

/** What a behaviour is given. `Own` is the attributes that it declares. */
export class CameraState<Own = object> {
  /** @steady */
  dt = 0;
  /** The player's own time, which a pause or slow motion leaves alone. */
  readonly real = { dt: 0 };
  /** Every behaviour goes straight to where it would come to rest, as after a teleport. */
  snapping = true;
  cut: CutReason | null = null;
  /** The game has set the orbit's yaw and pitch since the last frame. */
  aimed = true;
  /** The view is still easing to what the player asked for. */
  answering = false;
  /** @steady */
  reducedMotion = false;
  /** The target's entity. Without one, only shots and shakes run. @steady */
  followed: object | null = null;
  /** @steady */
  target = new Target();
  readonly look = new LookInput();
  readonly lens = new Lens();
  readonly view = new View();
  /** Null unless an overlay is watching. @steady */
  causes: CauseListener | null = null;

  readonly goals = new Goals();
  readonly orbit = new Orbit();
  readonly pose = new Pose();

  constructor(
    /** The script's own, or while it has modes a copy with their values mixed in. @steady */
    public settings: SharedSettings & SettingsOf<Group<Own>>,
    readonly surroundings: Surroundings,
  ) {}

  /** The player moves the view while the game is paused, when nothing can ease. */
  get browsing(): boolean {
    const { look } = this;
    return (
      this.dt === 0 && (look.yaw !== 0 || look.pitch !== 0 || look.zoom !== 0 || this.answering || this.aimed)
    );
  }

  /** Makes the next frame a cut. */
  snap(reason: CutReason): void {
    this.snapping = true;
    this.cut = reason;
  }

  /** Moves a spring toward a goal that glides, or puts it there when snapping. */
  follow(spring: Spring, goal: number, lag: number): number {
    if (this.snapping) spring.reset(goal);
    else spring.follow(goal, lag, this);
    return spring.value;
  }

  /** The same for a goal that holds for the whole frame. */
  approach(spring: Spring, goal: number, lag: number): number {
    spring.goal = goal;
    return this.follow(spring, goal, lag);
  }

  /** `approach` in real time, for what answers the player's hand. */
  answer(spring: Spring, goal: number, lag: number): number {
    spring.goal = goal;
    if (this.snapping) spring.reset(goal);
    else spring.follow(goal, lag, this.real);
    this.answering ||= Math.abs(spring.value - goal) > 1e-6;
    return spring.value;
  }
}
