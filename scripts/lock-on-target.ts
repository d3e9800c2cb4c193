import { Vec3 } from 'playcanvas';
import { lockTargetAttributes } from '../src/camera/lock-on/lock-target.ts';
import { LockTargetRuntime } from '../src/camera/lock-on/lock-target-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Lets the camera lock on to this entity. Fires `lock` (camera's entity) and `unlock` (camera's entity, reason):
 * `'released'`, `'switched'`, `'distance'`, `'hidden'` or `'removed'`. If it is destroyed, only the camera fires
 * `unlock`.
 */
export class LockOnTarget extends fathomScript('LockOnTarget', lockTargetAttributes, LockTargetRuntime) {
  static override scriptName = 'fathomLockOnTarget';

  /** The point that is locked on to, in world space: where to draw a marker. */
  getPoint(out = new Vec3()): Vec3 {
    const { runtime } = this;
    return out.copy(runtime?.update() ? runtime.target.point : this.entity.getPosition());
  }
}
