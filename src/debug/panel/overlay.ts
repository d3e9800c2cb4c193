import type { CameraRuntime } from '../../camera/camera-runtime.ts';
import type { Host } from '../../core/host.ts';
import type { OverlaySettings } from '../attributes.ts';
import type { BoomView } from '../boom-view.ts';
import type { CameraExplanation } from '../cause-log.ts';
import type { findKnob } from '../knobs.ts';
import type { Tweak } from '../messages.ts';
import type { placesOf } from '../places.ts';
import type { Replays } from '../replay/replays-runtime.ts';
import type { Listed, Roster } from '../roster.ts';
import type { Sliders } from '../sliders.ts';
import type { Changes } from '../tuning.ts';

/** What the overlay lends its panel, whose code imports none of the rest so that it can be downloaded apart. */
export interface Overlay {
  readonly host: Host<OverlaySettings>;
  readonly roster: Roster;
  readonly replays: Replays;
  readonly sliders: Sliders;
  readonly boom: BoomView;
  readonly camera: CameraRuntime | null;
  readonly findKnob: typeof findKnob;
  readonly placesOf: typeof placesOf;
  setFromView(listed: Listed): void;
  tweaks(): Tweak[];
  explain(): CameraExplanation | null;
  changes(): Changes;
  undo(): void;
}
