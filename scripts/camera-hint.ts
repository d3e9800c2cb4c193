import { Entity } from 'playcanvas';
import type { HintSettings } from '../src/camera/volumes/hint.ts';
import { HintRuntime } from '../src/camera/volumes/hint-runtime.ts';
import { FathomScript } from '../src/core/fathom-script.ts';

/** @enum {string} */
export const Aim = { Focus: 'focus', Direction: 'direction', None: 'none' } as const;

/**
 * Suggests a view while the camera's subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class CameraHint extends FathomScript<HintSettings, HintRuntime> {
  static override scriptName = 'fathomCameraHint';

  /**
   * The entity to keep in view together with the subject: a boss, a tower, a vista.
   * @attribute
   * @type {Entity}
   * @visibleif {aim === 'focus'}
   */
  focus: Entity | null = null;

  /**
   * Focus orbits to show the focus. Direction looks the way that this entity faces, along its -Z. None does not turn.
   * @attribute
   * @type {Aim}
   */
  aim: (typeof Aim)[keyof typeof Aim] = 'focus';

  /**
   * Uses the pitch below, in place of the player's or the one that would frame the focus.
   * @attribute
   */
  overridePitch = false;

  /**
   * In degrees. Higher looks up; negative looks down.
   * @attribute
   * @range [-80, 70]
   * @enabledif {overridePitch}
   */
  pitch = -15;

  /**
   * Metres from the subject. Higher shows more; 0 keeps the camera's own.
   * @attribute
   * @range [0, 50]
   */
  distance = 0;

  /**
   * Field of view in degrees. Higher is wider; 0 keeps the camera's own.
   * @attribute
   * @range [0, 120]
   */
  fov = 0;

  /**
   * Ignores the player's look input inside the volume. Without it, the player always wins.
   * @attribute
   */
  lock = false;

  /**
   * Metres outside the shape over which the effect fades away. Higher makes a softer edge.
   * @attribute
   * @range [0, 20]
   */
  blendDistance = 1.5;

  /**
   * How far the view goes toward the suggestion. Higher is firmer; 1 is all the way.
   * @attribute
   * @range [0, 1]
   */
  strength = 1;

  /**
   * Where volumes overlap, a higher priority wins and equal ones mix.
   * @attribute
   * @step 1
   */
  priority = 0;

  /**
   * Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts.
   * @attribute
   */
  keepCollider = false;

  protected runtimeClass(): typeof HintRuntime {
    return HintRuntime;
  }
}
