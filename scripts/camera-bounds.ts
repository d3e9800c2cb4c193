import { boundsAttributes } from '../src/camera/bounds/attributes.ts';
import { BoundsRuntime } from '../src/camera/bounds/bounds-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Keeps the camera, or the edges of an orthographic view, inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class CameraBounds extends fathomScript('CameraBounds', boundsAttributes, BoundsRuntime) {
  static override scriptName = 'fathomCameraBounds';
}
