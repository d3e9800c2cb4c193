import { hintAttributes } from '../src/camera/volumes/hint.ts';
import { HintRuntime } from '../src/camera/volumes/hint-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Suggests a view while the camera's subject is inside this entity's collision shape.
 * Fires `enter` and `leave`, with the subject's entity and the camera's.
 */
export class CameraHint extends fathomScript('CameraHint', hintAttributes, HintRuntime) {
  static override scriptName = 'fathomCameraHint';
}
