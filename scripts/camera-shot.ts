import { Entity, Vec3 } from 'playcanvas';
import type { ShotSettings } from '../src/camera/shots/settings.ts';
import { FathomScript } from '../src/core/fathom-script.ts';
import { ShotRuntime, type Waiter } from '../src/camera/shots/shot-runtime.ts';
import { ShotFraming, ShotRail } from './groups/shot-framing.ts';

/**
 * Takes the camera to this entity's point of view, and gives it back.
 * Fires `start`, then `arrive` once it is all that is shown, and `stop`.
 */
export class CameraShot extends FathomScript<ShotSettings, ShotRuntime> {
  static override scriptName = 'fathomCameraShot';

  /**
   * Seconds that the view takes to get here. Higher is slower; 0 cuts.
   * @attribute
   * @range [0, 10]
   */
  blendIn = 1;

  /**
   * Seconds that the view takes to go back. Higher is slower; 0 cuts.
   * @attribute
   * @range [0, 10]
   */
  blendOut = 1;

  /**
   * Seconds to stay, once here. Higher stays longer; 0 stays until it is stopped or the subject leaves the trigger.
   * @attribute
   * @range [0, 60]
   */
  hold = 0;

  /**
   * Field of view in degrees. Higher is wider; 0 keeps the camera's own.
   * @attribute
   * @range [0, 120]
   */
  fov = 0;

  /**
   * Plays as the scene starts, with no blend in, and whenever this is enabled later.
   * @attribute
   */
  playOnStart = false;

  /**
   * An entity with a collision shape. The shot plays when the camera's subject enters it.
   * @attribute
   * @type {Entity}
   */
  trigger: Entity | null = null;

  /**
   * The name of an app event that plays the shot.
   * @attribute
   */
  event = '';

  /**
   * The trigger and the event work only the first time.
   * @attribute
   */
  onlyOnce = false;

  /**
   * Takes the controls from Fathom's characters until the shot is over and the view is back, as in a cutscene. Give it a hold, or stop it from code.
   * @attribute
   */
  pausePlayer = false;

  /**
   * Turns to keep the camera's subject in view. With a group, the subject is framed too.
   * @attribute
   */
  watchSubject = false;

  /**
   * An entity to turn toward.
   * @attribute
   * @type {Entity}
   */
  lookAt: Entity | null = null;

  /**
   * Metres, in world axes, added to whatever is looked at. A higher Y aims higher.
   * @attribute
   */
  lookOffset = new Vec3(0, 0, 0);

  /**
   * Entities that must all stay on screen.
   * @attribute
   * @type {Entity[]}
   * @default []
   */
  group: Entity[] = [];

  /**
   * How the group is kept on screen.
   * @attribute
   * @type {ShotFraming}
   */
  framing: Partial<ShotFraming> = new ShotFraming();

  /**
   * Two or more entities, in order, that make a rail for the shot to ride.
   * @attribute
   * @type {Entity[]}
   * @default []
   */
  waypoints: Entity[] = [];

  /**
   * How the rail is ridden.
   * @attribute
   * @type {ShotRail}
   */
  rail: Partial<ShotRail> = new ShotRail();

  /**
   * Of the shots that are playing, a higher priority is shown, and among equals the latest.
   * @attribute
   * @step 1
   */
  priority = 0;

  /**
   * The player gets the camera back facing the way that the shot did. Off, it returns to the view that they had.
   * @attribute
   */
  handOver = true;

  /**
   * The entity with the OrbitCamera, if there are several. Left empty, it is the first.
   * @attribute
   * @type {Entity}
   */
  camera: Entity | null = null;

  /**
   * Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  private readonly earlyPlays: Waiter[] = [];

  /** True from `play` until it stops, even while a higher priority is shown. */
  get playing(): boolean {
    return this.runtime?.playing ?? false;
  }

  /** Resolves to true once the view has arrived, or to false if it was stopped, outranked or destroyed first. */
  play(): Promise<boolean> {
    const runtime = this.started();
    if (runtime) return runtime.play();
    // While a tree is being enabled, a script that has started may call one that is just about to.
    Promise.resolve().then(() => this.dropEarlyPlays());
    return new Promise((resolve) => this.earlyPlays.push(resolve));
  }

  /** Resolves once the view has left, or has been sent somewhere else. */
  stop(): Promise<void> {
    this.dropEarlyPlays();
    return this.runtime?.stop() ?? Promise.resolve();
  }

  private dropEarlyPlays(): void {
    for (const resolve of this.earlyPlays.splice(0)) resolve(false);
  }

  protected runtimeClass(): typeof ShotRuntime {
    return ShotRuntime;
  }
}
