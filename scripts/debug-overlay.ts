import { OverlayRuntime } from '../src/debug/overlay-runtime.ts';
import { overlayAttributes } from '../src/debug/attributes.ts';
import type { Changes } from '../src/debug/tuning.ts';
import type { CameraExplanation } from '../src/debug/cause-log.ts';
import type { ReplayComparison } from '../src/debug/replay/figures.ts';
import type { Recording } from '../src/debug/replay/recording.ts';
import { fathomScript } from '../src/core/fathom-script.ts';

/** Draws what Fathom is doing in the level, says why the camera moved, and tunes any attribute as the game runs. */
export class DebugOverlay extends fathomScript('DebugOverlay', overlayAttributes, OverlayRuntime) {
  static override scriptName = 'fathomDebugOverlay';

  /**
   * What the panel says of the camera, also with no page. Null while no camera is watched. A cause's `stage` and `what`
   * are for people to read, and may change between versions.
   */
  explain(): CameraExplanation | null {
    return this.runtime?.explain() ?? null;
  }

  /** What "Copy changes" copies: by entity path and script name, the values that the panel has changed. */
  changes(): Changes {
    return this.runtime?.changes() ?? {};
  }

  /**
   * The last 30 seconds of play, as plain JSON, which with a `filename` the browser also saves. Null before a camera has
   * followed anything. It holds less above 240 frames a second, and another version of Fathom may refuse it.
   */
  saveReplay(filename?: string): Recording | null {
    return this.runtime?.replays.save(filename) ?? null;
  }

  /**
   * Holds the game still, plays a recording or its text through the camera as it is now, and gives the game back.
   * Resolves to the figures for then and now. Anything else is refused with a warning, and resolves to null.
   */
  playReplay(recording: Recording | string): Promise<ReplayComparison | null> {
    return this.started()?.replays.play(recording) ?? Promise.resolve(null);
  }

  /** Ends a replay early. */
  stopReplay(): void {
    this.runtime?.replays.stop();
  }
}
