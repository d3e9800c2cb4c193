import type { AppBase, EventHandle } from 'playcanvas';
import { whileUsed } from '../../core/while-used.ts';

/** From best to worst, each a share of the full detail. */
export const QUALITIES = { high: 1, medium: 0.6, low: 0.3 };
const LEVELS = Object.values(QUALITIES);
/** Milliseconds: slower than 40 frames a second. */
const SLOW_FRAME = 25;
/** A phone that is saving power draws 30 frames a second whatever they hold. */
const CAPPED_FRAME = 1.5 * SLOW_FRAME;
/** A verdict rests on most of the frames in at least so many milliseconds and frames, so a hitch decides nothing. */
const WINDOW = 1000;
const FEWEST_FRAMES = 5;

/** Lowers the detail, a step at a time, while frames are slow. */
export class QualityGovernor {
  private step = 0;
  private elapsed = 0;
  private frames = 0;
  private slow = 0;
  private verySlow = 0;
  private wasVerySlowAtBest = false;
  private capped = false;

  get level(): number {
    return LEVELS[this.step];
  }

  /** Takes the milliseconds since the last frame. */
  frame(time: number): void {
    this.elapsed += time;
    if (time > SLOW_FRAME) this.slow++;
    if (time > CAPPED_FRAME) this.verySlow++;
    if (++this.frames < FEWEST_FRAMES || this.elapsed < WINDOW) return;
    const isVerySlow = 2 * this.verySlow > this.frames;
    const isSlow = this.capped ? isVerySlow : 2 * this.slow > this.frames;
    this.elapsed = this.frames = this.slow = this.verySlow = 0;
    if (this.step === 0) this.wasVerySlowAtBest = isVerySlow;
    if (!isSlow) return;
    if (this.step < LEVELS.length - 1) this.step++;
    else if (!this.capped && !this.wasVerySlowAtBest) {
      this.capped = true;
      this.step = 0;
    }
  }
}

/** How much of the sea's and the plants' detail an app draws. It never bears on the simulation. */
export class Quality {
  /** What each water asks for: a share of the detail, or null to leave it to the device's speed. */
  readonly wishes: { level: number | null }[] = [];
  private readonly governor = new QualityGovernor();
  private readonly timing: EventHandle;

  constructor(app: AppBase) {
    // The frame's own `dt` is capped, and would hide a slow device.
    this.timing = app.on('frameupdate', this.governor.frame, this.governor);
  }

  /** From 0.3 to 1. The lowest that a water names, or else what the device can bear. */
  get level(): number {
    let lowest = Infinity;
    for (let i = 0; i < this.wishes.length; i++) lowest = Math.min(lowest, this.wishes[i].level ?? Infinity);
    return lowest < Infinity ? lowest : this.governor.level;
  }

  stop(): void {
    this.timing.off();
  }
}

export const qualityFor = whileUsed((app) => new Quality(app));
