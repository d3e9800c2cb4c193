import { fathomScript } from '../src/core/fathom-script.ts';
import { floatingBodyAttributes } from '../src/water/floating/attributes.ts';
import { FloatingBodyRuntime } from '../src/water/floating/floating-runtime.ts';

/**
 * Makes this entity's dynamic rigidbody float, ride the waves and drift with the current, or sink if it is dense. Fires
 * `splash` (speed, place) when it meets the water at over 2 m/s.
 */
export class FloatingBody extends fathomScript('FloatingBody', floatingBodyAttributes, FloatingBodyRuntime) {
  static override scriptName = 'fathomFloatingBody';

  /** The share of its volume that is under water, from 0 to 1. */
  get submerged(): number {
    return this.runtime?.submerged ?? 0;
  }

  /** The engine calls this just before physics. */
  update(dt: number): void {
    this.runtime?.update(dt);
  }
}
