import { OverlayRuntime } from '../src/debug/overlay-runtime.ts';
import { overlayAttributes } from '../src/debug/attributes.ts';
import type { Changes } from '../src/debug/tuning.ts';
import type { CameraExplanation } from '../src/debug/cause-log.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/** Draws what Fathom is doing in the level, says why the camera moved, and tunes any attribute as the game runs. */
export class DebugOverlay extends fathomScript('DebugOverlay', overlayAttributes, OverlayRuntime) {
  static override scriptName = 'fathomDebugOverlay';

  /** What the panel says of the camera. Null while no camera is watched. */
  explain(): CameraExplanation | null {
    return this.runtime?.explain() ?? null;
  }

  /** What "Copy changes" copies: by entity path and script name, the values that the panel has changed. */
  changes(): Changes {
    return this.runtime?.changes() ?? {};
  }
}
