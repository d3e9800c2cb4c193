import { Quat, Vec3 } from 'playcanvas';
import type { Spring } from '../math/spring.ts';
import type { SolidInfo } from '../collision/queries.ts';
import { Target } from '../core/records/target.ts';
import { Blend } from './blend.ts';
import { Cues } from './shots/cues.ts';
import { Lens } from './lens.ts';
import { LockOn } from './lock-on/lock-framing.ts';
import { LookInput } from './look/look-input.ts';
import { Context } from './delegates/context.ts';
import { Guests } from './delegates/guests.ts';
import { Goals } from './delegates/results.ts';
import type { CameraSettings } from './attributes.ts';
import { Shakes } from './shake/shaker.ts';
import type { Surroundings } from './surroundings.ts';
import type { CameraVolume } from './volumes/volume.ts';

/** One step of the pipeline. It reads what earlier stages left in the state, and adds to it. */
export interface Stage {
  run(state: CameraState): void;
}

/** What keeps the camera to one side of the water's surface. */
export interface WaterStages {
  lean(state: CameraState): void;
  clear(state: CameraState): void;
}

/** Why the camera jumped. */
export type CutReason = 'snap' | 'teleport' | 'blocked' | 'shot';

/** How the subject moves. */
class Motion {
  /** Over the whole frame, and the subject's own part of that: over its ground, and on the level. */
  readonly velocity = new Vec3();
  readonly level = new Vec3();
  /** Metres a second on the level: in all, and away from the camera. */
  speed = 0;
  away = 0;
  /** From 0 to 1 as a run goes on; it stays 0 through short pulsed steps. */
  commitment = 0;
  /** Its mean over the frame. */
  meanCommitment = 0;
  /** Seconds since the subject last moved or steered. */
  stillTime = 0;
  /** Seconds of this frame for which it counts as moving. */
  movingTime = 0;
  /** Degrees a second by which the player steers the subject. */
  steering = 0;
}

/** What is under the subject. */
class Ground {
  /** Metres from the subject's position down to where it stands; 0 until that is known. */
  depth = 0;
  /** Of a platform that carries the subject. */
  readonly velocity = new Vec3();
  /** Degrees by which the ground rises in the direction that the camera faces. */
  slope = 0;
  /** The ground ends just ahead of the camera's view. */
  cliff = false;
  /** The subject is in the air, under gravity. */
  airborne = false;
  /** It has dropped well below where it left the ground. */
  falling = false;
  /** It has gone over a ledge, and not yet landed. */
  overLedge = false;
  /** True for the one frame in which it goes over a ledge. */
  ledge = false;
}

/** Where the boom starts: the pivot, once freed from walls and ceilings. */
class Hub {
  readonly position = new Vec3();
  /** What must stay on screen: the hub, less any sinking for a ceiling that is not overhead. */
  readonly pivot = new Vec3();
  /** The point of the subject that must stay in sight. */
  readonly chest = new Vec3();
  /** The velocity to anticipate with, and for how many seconds it can go on before a wall. */
  readonly velocity = new Vec3();
  freeTime = 0;
  /** Metres along up that the hub has yet to sink for a ceiling ahead. */
  sinking = 0;
  /** How far above the hub the eye can go; infinite under the sky. */
  headroom = Infinity;
  /** Below 1 in a gap too narrow for the near plane, which shrinks by this share. */
  fit = 1;
  /** The solid that the subject is inside, if any. */
  buriedIn: SolidInfo | null = null;
}

/** What the solvers ask for, before the `turn`, `tilt` and `reach` stages weigh and smooth it. */
class Wishes {
  /** Yaws as turns from the present one; the others as values. */
  readonly yaw = new Blend();
  readonly pitch = new Blend();
  readonly distance = new Blend();
  readonly fov = new Blend();
  /** Degrees to turn in this frame wherever no wish for a yaw holds. */
  drift = 0;
  /** Degrees added to the player's elevation: for the lie of the land, and for the moment. */
  terrainPitch = 0;
  passingPitch = 0;
  /** The lowest pitch that a ceiling leaves room for. */
  steepest = -90;

  clear(): void {
    this.yaw.clear();
    this.pitch.clear();
    this.distance.clear();
    this.fov.clear();
    this.drift = this.terrainPitch = this.passingPitch = 0;
    this.steepest = -90;
  }
}

/** The view that the camera would take in an empty level. */
class Orbit {
  /** In degrees. These two last from frame to frame. */
  yaw = 0;
  pitch = 0;
  /** The part of those that delegates added, which is taken back as the frame ends. */
  borrowedYaw = 0;
  borrowedPitch = 0;
  /** Degrees a second of automatic turning. */
  turnRate = 0;
  distance = 5;
  fov = 45;
  /** How far the damped pivot is from the real one, in world axes. */
  readonly lag = new Vec3();
  /** Metres that the eye moves right and up without turning. */
  side = 0;
  rise = 0;
}

export class Pose {
  readonly position = new Vec3();
  readonly rotation = new Quat();
  fov = 45;
  nearClip = 0.1;
}

/** What the blender last showed, before any shake. */
class View extends Pose {
  /** False until the first frame. */
  known = false;
  /** A custom camera, or a blend, has taken it from the orbit. */
  away = false;
  /** From 0 to 1: how far it goes where the subject goes, and how far it is the subject's own eyes. */
  attachment = 1;
  firstPerson = 0;
}

/** The one value that passes through the stages. */
export class CameraState {
  // Given for each frame.
  dt = 0;
  /** Every stage goes straight to where it would come to rest, as after a teleport. */
  snapping = true;
  /** The player prefers less motion. */
  calm = false;
  /** The pivot's height was left alone, so a subject may suggest a better one. */
  pivotIsDefault = false;
  subject = new Target();
  /** Without one, only shots and shakes run. */
  hasSubject = false;
  readonly look = new LookInput();
  readonly lens = new Lens();
  /** The first `volumeCount` of these are near the subject. */
  readonly volumes: CameraVolume[] = [];
  volumeCount = 0;
  /** The game has set the orbit's yaw and pitch since the last frame. */
  aimed = true;
  /** Null in a game that has had no water. */
  waterline: WaterStages | null = null;
  readonly guests = new Guests(new Context(this));
  readonly cues = new Cues();
  readonly shakes = new Shakes();
  readonly lockOn = new LockOn();

  // Found by the detectors.
  readonly motion = new Motion();
  readonly ground = new Ground();
  readonly hub = new Hub();
  readonly goals = new Goals();
  /** From 0, while the player has freed the view, to 1, while it follows. */
  following = 1;
  /** From 0 to 1, how far a volume has locked the view. */
  lock = 0;

  // Decided by the solvers.
  readonly wishes = new Wishes();
  readonly orbit = new Orbit();
  /** The player, or a button, turned the view in this frame. */
  turnedByPlayer = false;
  /** The yaw at which automatic turning will come to rest, and the same for pitch. */
  restingYaw = 0;
  restingPitch = 0;
  /** The pitch that the player chose. */
  elevation = 0;
  /** The logarithm of the zoom that the player chose, their shoulder, 1 or -1, and their view. */
  choices = { zoom: 0, hand: 1, firstPerson: false };
  /** A zone has the player's zoom input, which leaves their own zoom as it is. */
  zoneHoldsZoom = false;
  /** The factor by which the player has zoomed out. */
  zoom = 1;

  // Corrected by the constraints.
  /** From the hub to the eye, in the view's own axes: right, up and back. */
  readonly boom = new Vec3();
  /** The share of its wanted length that walls leave the boom. */
  boomShare = 1;
  /** Thin things have hidden the subject for too long, and count as walls. */
  thinHides = false;
  /** How long the boom may be, after the eye had to come in to get round something. */
  detour = Infinity;
  readonly pose = new Pose();
  readonly view = new View();
  /** Of the subject. */
  opacity = 1;
  cut: CutReason | null = null;

  constructor(
    readonly settings: CameraSettings,
    readonly surroundings: Surroundings,
  ) {}

  /** Of the sphere that the eye needs. */
  get eyeRadius(): number {
    return this.lens.radius * this.hub.fit;
  }

  /** The player moves the view while the game is paused, when nothing can ease. */
  get browsing(): boolean {
    const { look } = this;
    return this.dt === 0 && (look.yaw !== 0 || look.pitch !== 0 || look.zoom !== 0 || this.aimed);
  }

  /** Makes the next frame a cut. */
  snap(reason: CutReason): void {
    this.snapping = true;
    this.cut = reason;
  }

  // These two are small enough for V8 to inline, so that their numbers make no garbage.

  /** Moves a spring toward a goal that glides, or puts it there when snapping. */
  follow(spring: Spring, goal: number, lag: number): number {
    spring.next = goal;
    spring.lag = lag;
    return this.ease(spring).value;
  }

  /** The same for a goal that holds for the whole frame. */
  approach(spring: Spring, goal: number, lag: number): number {
    spring.goal = spring.next = goal;
    spring.lag = lag;
    return this.ease(spring).value;
  }

  /** `approach`, with one lag for the way down and another for the way up. */
  approachBothWays(spring: Spring, goal: number, downLag: number, upLag: number): number {
    spring.goal = spring.next = goal;
    if (goal < spring.value) spring.lag = downLag;
    else spring.lag = upLag;
    return this.ease(spring).value;
  }

  /** The same for a spring whose `next` and `lag` are set. */
  ease(spring: Spring): Spring {
    if (this.snapping) spring.reset(spring.next);
    else spring.advance(this);
    return spring;
  }
}
