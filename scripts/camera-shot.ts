import { shotAttributes } from '../src/camera/shots/attributes.ts';
import { fathomScript } from '../src/core/fathom-script.ts';
import { ShotRuntime, type Waiter } from '../src/camera/shots/shot-runtime.ts';

/**
 * Takes the camera to this entity's point of view, and gives it back. Fires `start`, then `arrive` once it is all that
 * is shown, and `stop` as the blend out begins.
 */
export class CameraShot extends fathomScript('CameraShot', shotAttributes, ShotRuntime) {
  static override scriptName = 'fathomCameraShot';

  private readonly earlyPlays: Waiter[] = [];

  /** True from `play` until it stops, even while a higher priority is shown. */
  get playing(): boolean {
    return this.runtime?.playing ?? false;
  }

  /** Resolves to true once the view has arrived, or to false if it was stopped, outranked or destroyed first. */
  play(): Promise<boolean> {
    const runtime = this.started();
    if (runtime) return runtime.play();
    // While a tree is being enabled, a script that has started may call one that is just about to.
    Promise.resolve().then(() => this.dropEarlyPlays());
    return new Promise((resolve) => this.earlyPlays.push(resolve));
  }

  /** Resolves once the view has left, or has been sent somewhere else. */
  stop(): Promise<void> {
    this.dropEarlyPlays();
    return this.runtime?.stop() ?? Promise.resolve();
  }

  private dropEarlyPlays(): void {
    for (const resolve of this.earlyPlays.splice(0)) resolve(false);
  }
}
