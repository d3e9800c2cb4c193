import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import type { Host } from '../../core/host.ts';
import type { OverlaySettings } from '../attributes.ts';
import type { BoomView } from '../boom-view.ts';
import type { CameraExplanation } from '../cause-log.ts';
import type { Roster } from '../roster.ts';
import type { Sliders } from '../sliders.ts';
import type { Changes, findKnob } from '../tuning.ts';

/** What the overlay lends its panel, whose code imports none of the rest so that it can be downloaded apart. */
export interface Overlay {
  readonly host: Host<OverlaySettings>;
  readonly roster: Roster;
  readonly sliders: Sliders;
  readonly boom: BoomView;
  readonly camera: CameraRuntime | null;
  readonly findKnob: typeof findKnob;
  explain(): CameraExplanation | null;
  changes(): Changes;
  undo(): void;
}
