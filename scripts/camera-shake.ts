import { Curve, Entity } from 'playcanvas';
import { FathomScript } from '../src/core/fathom-script.ts';
import { ShakeRuntime, type ShakeSettings } from '../src/camera/shake/shake-runtime.ts';

/** Shakes the cameras near this entity. */
export class CameraShake extends FathomScript<ShakeSettings, ShakeRuntime> {
  static override scriptName = 'fathomCameraShake';

  /**
   * The most that the view moves, in metres. Higher is more violent.
   * @attribute
   * @range [0, 2]
   */
  amplitude = 0.15;

  /**
   * Seconds that a shake lasts. Higher rumbles on for longer.
   * @attribute
   * @range [0, 10]
   */
  duration = 0.5;

  /**
   * Metres from this entity within which a camera feels it in full. Higher reaches further.
   * @attribute
   * @range [0, 100]
   */
  innerRadius = 10;

  /**
   * Metres beyond which a camera feels nothing. Higher reaches further; 0 is felt in full everywhere.
   * @attribute
   * @range [0, 200]
   */
  outerRadius = 40;

  /**
   * An entity with a collision shape. It shakes when the camera's subject enters it.
   * @attribute
   * @type {Entity}
   */
  trigger: Entity | null = null;

  /**
   * The name of an app event that shakes it.
   * @attribute
   */
  event = '';

  /**
   * Shakes when this entity's rigidbody hits something, or is hit.
   * @attribute
   */
  onImpact = false;

  /**
   * Metres a second of impact that shake in full. Higher needs a harder blow.
   * @attribute
   * @range [0.5, 50]
   * @enabledif {onImpact}
   */
  impactSpeed = 8;

  /**
   * The trigger, the event and impacts work only the first time.
   * @attribute
   */
  onlyOnce = false;

  /**
   * Swings a second. Higher rattles; lower sways. At 0 the view moves up and down exactly as the curve does.
   * @attribute
   * @range [0, 30]
   */
  frequency = 12;

  /**
   * Degrees that the view turns for each metre of amplitude. Higher shakes distant things more.
   * @attribute
   * @range [0, 50]
   */
  wobble = 8;

  /**
   * The strength, over time 0 to 1 for the whole duration. A flat line at 0 means that it dies away.
   * @attribute
   * @type {Curve}
   */
  curve?: Curve | null;

  /**
   * Leaves the trigger's collision component on, for the game's own use. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  /** Starts a shake, on top of any under way. `strength` multiplies the amplitude. */
  play(strength = 1): void {
    this.started()?.play(strength);
  }

  protected runtimeClass(): typeof ShakeRuntime {
    return ShakeRuntime;
  }
}
