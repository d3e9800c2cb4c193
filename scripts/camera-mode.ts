import { modeAttributes } from '../src/camera/modes/attributes.ts';
import { automaticBindingOf } from '../src/camera/modes/dom-button.ts';
import { ModeRuntime } from '../src/camera/modes/mode-runtime.ts';
import type { Waiter } from '../src/camera/shots/shot-runtime.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/**
 * Blends the camera to another set of values, such as for aiming or a view from above, while the player keeps control.
 * Fires `start`, then `arrive` once it has blended in, and `stop`.
 */
export class CameraMode extends fathomScript('CameraMode', modeAttributes, ModeRuntime) {
  static override scriptName = 'fathomCameraMode';

  private readonly earlyPlays: Waiter[] = [];

  /** True from `play` until it stops, even while a higher priority is shown. */
  get playing(): boolean {
    return this.runtime?.playing ?? false;
  }

  /** Resolves to true once it has blended in, or to false if it was stopped or destroyed first. */
  play(): Promise<boolean> {
    const runtime = this.started();
    if (runtime) return runtime.play();
    // While a tree is being enabled, a script that has started may call one that is just about to.
    Promise.resolve().then(() => this.dropEarlyPlays());
    return new Promise((resolve) => this.earlyPlays.push(resolve));
  }

  /** Resolves once it has blended out, or has been played again. */
  stop(): Promise<void> {
    this.dropEarlyPlays();
    return this.started()?.stop() ?? Promise.resolve();
  }

  /** @internal What an options menu shows for a binding that is automatic. */
  automaticBinding(): string {
    return automaticBindingOf(this);
  }

  private dropEarlyPlays(): void {
    for (const resolve of this.earlyPlays.splice(0)) resolve(false);
  }
}
