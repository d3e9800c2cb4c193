import { Outcome } from '../shots/cues.ts';
import type { ModeValues } from './values.ts';
import { Weight } from './weight.ts';

/** One mode on one camera, from when it starts until it has blended out. */
export class Layer {
  playing = true;
  readonly weight = new Weight();
  /** From 0 to 1: how much it decided of the value that was last mixed. */
  share = 0;
  /** The player started it, so its blends take their time, not the game's. */
  realTime = false;
  /** The mode that started as this one stopped. It stays until that is in, so the view goes straight from one to the other. */
  successor: Layer | null = null;
  /** Degrees added to the mode's yaw. A behaviour that steers the mode, as along a curve, sets it in `detect`. */
  heading = 0;
  arrival = new Outcome<boolean>();
  departure = new Outcome<void>();

  constructor(
    /** Replaced whenever an attribute is edited. */
    public values: ModeValues,
    /** That of its `CameraMode`. */
    readonly entity: object,
    readonly priority: number,
  ) {}

  /** A preset is a whole camera, so nothing of another shows through it. A custom mode only adds to what is there. */
  hides(lower: Layer): boolean {
    return lower.successor === this || (this.values.preset !== 'custom' && lower.values.preset !== 'custom');
  }
}
