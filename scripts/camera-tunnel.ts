import { Entity } from 'playcanvas';
import type { TunnelSettings } from '../src/camera/volumes/tunnel.ts';
import { TunnelRuntime } from '../src/camera/volumes/tunnel-runtime.ts';
import { FathomScript } from '../src/core/fathom-script.ts';

/**
 * Pulls the view along a passage while the camera's subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class CameraTunnel extends FathomScript<TunnelSettings, TunnelRuntime> {
  static override scriptName = 'fathomCameraTunnel';

  /**
   * Entities along a winding passage, in order. With none, it runs along this entity's Z axis.
   * @attribute
   * @type {Entity[]}
   * @default []
   */
  waypoints: Entity[] = [];

  /**
   * Always looks from the first waypoint to the last, or along -Z. Without it, the nearer direction is taken.
   * @attribute
   */
  oneWay = false;

  /**
   * How much of the passage's climb is added to the pitch. Higher follows it more closely.
   * @attribute
   * @range [0, 1]
   */
  slopeShare = 1;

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
   * How far the view is pulled into line. Higher is firmer; 1 is all the way.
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

  protected runtimeClass(): typeof TunnelRuntime {
    return TunnelRuntime;
  }
}
