import { fathomScript } from '../src/core/fathom-script.ts';
import { shakeAttributes } from '../src/camera/shake/attributes.ts';
import { ShakeRuntime } from '../src/camera/shake/shake-runtime.ts';

/** Shakes the cameras near this entity. */
export class CameraShake extends fathomScript('CameraShake', shakeAttributes, ShakeRuntime) {
  static override scriptName = 'fathomCameraShake';

  /** Starts a shake, on top of any under way. `strength` multiplies the amplitude. */
  play(strength = 1): void {
    this.started()?.play(strength);
  }
}
