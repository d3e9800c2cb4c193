import type { Clock } from '../core/scheduler.ts';

/** The axes of the right stick's x and y and of the left and right triggers, in the three common layouts. */
const IN_ORDER = [2, 3, 4, 5];
const XINPUT = [3, 4, 2, 5];
const DIRECT_INPUT = [2, 5, 3, 4];
const LAYOUTS = [IN_ORDER, XINPUT, DIRECT_INPUT];

const LOW = -0.95;
const CENTRE = 0.12;
/** Seconds of evidence that overturn the first guess. */
const DOUBT = 5;
/** Rest at the centre counts this many times as much as rest at -1, where a stick is often held too. */
const CENTRE_WEIGHT = 5;
const MOST_FOR_STICK = -10;
const MOST_FOR_TRIGGER = 60;

interface Pad {
  readonly id: string;
  readonly axes: readonly number[];
  readonly buttons: { readonly length: number };
}

/** Linux gives a D-pad two axes or four buttons. Windows and macOS give it the tenth axis. */
function guess({ axes: { length }, buttons }: Pad): number[] {
  if (length > 8) return DIRECT_INPUT;
  return length < 5 || (length === 6 && buttons.length < 15) ? IN_ORDER : XINPUT;
}

/**
 * Finds the right stick and the triggers of a pad that the browser does not know, by where its axes rest: a stick's at 0,
 * a trigger's at -1. It goes on looking, since browsers report a trigger at 0 until it is first pulled.
 */
export class PadLayout {
  private readonly id: string;
  private readonly axisCount: number;
  private readonly guessed: number[];
  /** For each axis, seconds of evidence that it is a trigger; below 0, that it is a stick's. */
  private readonly evidence = new Float64Array(6);
  /** It has been part of the way, which a D-pad's and an unused axis never are. */
  private readonly analog = new Uint8Array(6);
  /** It was at -1 when the pad appeared, and has yet to rest at the centre. */
  private readonly suspect = new Uint8Array(6);
  private readonly sorted = new Float64Array(6);

  constructor(pad: Pad) {
    this.id = pad.id;
    this.axisCount = pad.axes.length;
    this.guessed = guess(pad);
    for (let axis = 2; axis < 6; axis++) {
      if (!(pad.axes[axis] < LOW)) continue;
      this.suspect[axis] = 1;
      this.evidence[axis] = DOUBT + 1;
    }
  }

  fits(pad: Pad): boolean {
    return pad.id === this.id && pad.axes.length === this.axisCount;
  }

  /** Both sticks' x and y, then the triggers from 0 to 1. Call once a frame. */
  read(axes: readonly number[], clock: Readonly<Pick<Clock, 'realDt'>>): Float64Array {
    const { sorted, evidence, suspect } = this;
    this.observe(axes, clock);
    const layout = this.choose();
    for (let i = 0; i < 6; i++) {
      const axis = i < 2 ? i : layout[i - 2];
      if (axis >= axes.length) sorted[i] = 0;
      else if (i < 4) sorted[i] = suspect[axis] ? 0 : axes[axis];
      // A D-pad's axis would read as half pulled once let go.
      else sorted[i] = evidence[axis] > 0 && (suspect[axis] || this.analog[axis]) ? (axes[axis] + 1) / 2 : 0;
    }
    return sorted;
  }

  private observe(axes: readonly number[], clock: Readonly<Pick<Clock, 'realDt'>>): void {
    const { evidence, analog, suspect } = this;
    const seconds = Math.min(clock.realDt, 0.1);
    for (let axis = 2; axis < 6 && axis < axes.length; axis++) {
      const size = Math.abs(axes[axis]);
      if (size > 0 && size < -LOW) analog[axis] = 1;
      if (axes[axis] < LOW) {
        // What has rested at the centre is more likely a stick that is being held.
        const weight = evidence[axis] < 0 ? 1 / CENTRE_WEIGHT : 1;
        evidence[axis] = Math.min(MOST_FOR_TRIGGER, evidence[axis] + weight * seconds);
      } else if (size < CENTRE) {
        const floor = analog[axis] ? MOST_FOR_STICK : 0;
        evidence[axis] = Math.max(floor, evidence[axis] - CENTRE_WEIGHT * seconds);
      }
      if (evidence[axis] < DOUBT) suspect[axis] = 0;
    }
  }

  private choose(): number[] {
    const { evidence, suspect, guessed } = this;
    let best = guessed;
    let least = Infinity;
    for (let i = 0; i < LAYOUTS.length && this.axisCount > 5; i++) {
      const layout = LAYOUTS[i];
      let against = layout === guessed ? -DOUBT : 0;
      for (let j = 0; j < 2; j++) against += evidence[layout[j]] + DOUBT * suspect[layout[j]];
      if (against >= least) continue;
      least = against;
      best = layout;
    }
    return best;
  }
}
