import { afterAudioTime } from '../../core/audio-context.ts';

/** Hertz at which the filter cuts, for the least muffling and for the most. */
const CLEAREST = 12_000;
const DULLEST = 200;
/** Seconds in which a change is two thirds done, and in which it is over. */
const EASE = 0.04;
const SETTLE = 0.5;

/**
 * Muffles sounds without rewiring them. Each keeps its own way to the speakers, and the bus adds the difference
 * between it filtered and as it is. So the game may go on connecting its sounds as it likes.
 */
export class MuffleBus {
  private readonly input: GainNode;
  private readonly filter: BiquadFilterNode;
  private readonly output: GainNode;
  /** For each node, the round in which it was last tapped. */
  private readonly taps = new Map<AudioNode, number>();
  private round = 0;
  private amount = 0;

  constructor(private readonly context: AudioContext) {
    this.input = new GainNode(context);
    this.filter = new BiquadFilterNode(context, { Q: -3 });
    this.output = new GainNode(context, { gain: 0 });
    this.input.connect(this.filter).connect(this.output);
    this.input.connect(new GainNode(context, { gain: -1 })).connect(this.output);
    this.output.connect(context.destination);
  }

  /** Muffles a node that is connected to the speakers, until an `update` before which it was not tapped again. */
  tap(node: AudioNode): void {
    if (!this.taps.has(node)) node.connect(this.input);
    this.taps.set(node, this.round);
  }

  update(amount: number): void {
    this.taps.forEach(this.dropIfStale);
    if (amount !== this.amount) this.ease(amount);
    this.round++;
  }

  /** Clears the sound smoothly, then leaves the graph. */
  close(): void {
    const leave = (): void => {
      this.round++;
      this.taps.forEach(this.dropIfStale);
      this.output.disconnect();
    };
    if (this.context.state !== 'running') return leave();
    this.ease(0);
    afterAudioTime(this.context, SETTLE, leave);
  }

  private ease(amount: number): void {
    const { currentTime, sampleRate, state } = this.context;
    const ease = state === 'running' ? EASE : 0;
    const hertz = Math.min(CLEAREST * (DULLEST / CLEAREST) ** amount, 0.45 * sampleRate);
    // The filter is tuned at once only while it cannot be heard.
    if (amount > 0) this.filter.frequency.setTargetAtTime(hertz, currentTime, this.amount > 0 ? ease : 0);
    this.output.gain.setTargetAtTime(amount > 0 ? 1 : 0, currentTime, ease);
    this.amount = amount;
  }

  private readonly dropIfStale = (round: number, node: AudioNode): void => {
    if (round === this.round) return;
    this.taps.delete(node);
    try {
      node.disconnect(this.input);
    } catch {
      // The game has disconnected it from everything.
    }
  };
}
