import { Vec3 } from 'playcanvas';
import type { LockTargetSettings } from '../src/camera/lock-on/lock-target.ts';
import { LockTargetRuntime } from '../src/camera/lock-on/lock-target-runtime.ts';
import { FathomScript } from '../src/core/fathom-script.ts';

/**
 * Lets the camera lock on to this entity.
 * Fires `lock`, with the camera's entity, and `unlock`, with the camera's entity and the reason.
 */
export class LockOnTarget extends FathomScript<LockTargetSettings, LockTargetRuntime> {
  static override scriptName = 'fathomLockOnTarget';

  /**
   * Metres from this entity, in its own axes, to the point to lock on to. A higher Y aims higher.
   * @attribute
   */
  offset = new Vec3(0, 0, 0);

  /**
   * Metres round that point to keep on screen. Higher suits a bigger creature.
   * @attribute
   * @range [0, 10]
   */
  radius = 0.5;

  /**
   * Metres from the subject within which it can be picked. Higher reaches further.
   * @attribute
   * @range [1, 100]
   */
  range = 20;

  /**
   * Metres from the subject at which the lock breaks. Higher holds on for longer.
   * @attribute
   * @range [1, 150]
   */
  breakDistance = 28;

  /**
   * Seconds behind a wall after which the lock breaks. Higher is more forgiving.
   * @attribute
   * @range [0, 10]
   */
  hiddenTime = 1.5;

  /**
   * Of the targets in view, a higher priority is picked first, wherever it is on screen.
   * @attribute
   * @step 1
   */
  priority = 0;

  /** The point that is locked on to, in world space: where to draw a marker. */
  getPoint(out = new Vec3()): Vec3 {
    const { runtime } = this;
    return out.copy(runtime?.update() ? runtime.target.point : this.entity.getPosition());
  }

  protected runtimeClass(): typeof LockTargetRuntime {
    return LockTargetRuntime;
  }
}
