import { OverlayRuntime } from '../src/debug/overlay-runtime.ts';
import type { OverlaySettings } from '../src/debug/settings.ts';
import type { Changes } from '../src/debug/tuning.ts';
import type { CameraExplanation } from '../src/debug/witness.ts';
import { FathomScript } from '../src/core/fathom-script.ts';
import { OverlayControls } from './groups/overlay-controls.ts';
import { OverlayDraw } from './groups/overlay-draw.ts';
import { OverlaySlider } from './groups/overlay-slider.ts';

/** @enum {string} */
export const OverlayPanel = { Full: 'full', Sliders: 'sliders', None: 'none' } as const;

/** @enum {string} */
export const OverlayCorner = {
  TopRight: 'topRight',
  TopLeft: 'topLeft',
  BottomRight: 'bottomRight',
  BottomLeft: 'bottomLeft',
} as const;

/** Draws what Fathom is doing in the level, says why the camera moved, and tunes any attribute as the game runs. */
export class DebugOverlay extends FathomScript<OverlaySettings, OverlayRuntime> {
  static override scriptName = 'fathomDebugOverlay';

  /**
   * Shows the lines and the panel. The toggle key changes it; while it is off, the camera is not watched.
   * @attribute
   */
  visible = true;

  /**
   * What the panel holds: everything, only the sliders that you list, or no panel at all.
   * @attribute
   * @type {OverlayPanel}
   */
  panel: (typeof OverlayPanel)[keyof typeof OverlayPanel] = OverlayPanel.Full;

  /**
   * The corner of the canvas that the panel is in.
   * @attribute
   * @type {OverlayCorner}
   */
  corner: (typeof OverlayCorner)[keyof typeof OverlayCorner] = OverlayCorner.TopRight;

  /**
   * The heading of the panel, which folds it when pressed.
   * @attribute
   */
  title = 'Fathom';

  /**
   * Holds the boom, its probes and the list of causes as they are, so that you can move away and look at them.
   * @attribute
   */
  frozen = false;

  /**
   * Attributes to keep at the top of the panel. A number becomes a slider, and any other kind gets its own control.
   * @attribute
   * @type {OverlaySlider[]}
   * @default []
   */
  sliders: Partial<OverlaySlider>[] = [];

  /**
   * What is drawn in the level.
   * @attribute
   * @type {OverlayDraw}
   */
  draw: Partial<OverlayDraw> = new OverlayDraw();

  /**
   * The keys and buttons, named as in the controls of the camera.
   * @attribute
   * @type {OverlayControls}
   */
  controls: Partial<OverlayControls> = new OverlayControls();

  /** What the panel says of the camera. Null while no camera is watched. */
  explain(): CameraExplanation | null {
    return this.runtime?.explain() ?? null;
  }

  /** What "Copy changes" copies: by entity path and script name, the attributes that the panel has changed. */
  changes(): Changes {
    return this.runtime?.changes() ?? {};
  }

  protected runtimeClass(): typeof OverlayRuntime {
    return OverlayRuntime;
  }
}
