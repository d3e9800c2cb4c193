import { Behaviour, type Rig } from '../behaviour.ts';
import { REDUCED_TURNING } from '../reduced-motion.ts';
import { Blender } from '../shots/blender.ts';
import { Outcome } from '../shots/cues.ts';
import type { CameraState } from '../state.ts';
import { Layer } from './layer.ts';
import type { ModeValues } from './values.ts';

/** Picks one value from a mode: undefined if it does not name it. True counts as 1. Make each once, outside the frame. */
export type Read<Value = number | boolean> = (values: ModeValues, layer: Layer) => Value | undefined;

/** Seconds. */
const USUAL_BLEND = 0.8;

class Mix {
  value = 0;
  weight = 0;
}

/** The modes on one camera. It blends each in and out, and mixes any value that they name. */
export class Modes extends Behaviour {
  override readonly name = 'modes';
  /** Those that play or are blending out, lowest first. */
  readonly layers: Layer[] = [];
  /** Goes up whenever a mix may have changed. */
  version = 0;
  private readonly cues = this.use(Blender).cues;
  private readonly mixed = new Mix();

  constructor(rig: Rig) {
    super(rig);
    rig.host.onEnd(() => {
      while (this.layers.length > 0) this.remove(0);
    });
  }

  /**
   * How much of a value the modes decide, from 0 to 1, and their mean: `lerp(own, value, weight)` is the result.
   * The next call overwrites it, and each layer's `share`. `mean` is for a lag or a speed, which acts all through a frame.
   */
  mix(read: Read, mean = false): Readonly<Mix> {
    const { layers, mixed } = this;
    mixed.value = mixed.weight = 0;
    for (let i = layers.length - 1; i >= 0; i--) {
      const layer = layers[i];
      const value = read(layer.values, layer);
      layer.share = 0;
      if (value === undefined) continue;
      layer.share = (mean ? layer.weight.mean : layer.weight.value) * (1 - mixed.weight);
      for (let j = i + 1; j < layers.length; j++) {
        const upper = layers[j];
        if (upper.share === 0 && upper.hides(layer))
          layer.share *= 1 - (mean ? upper.weight.mean : upper.weight.value);
      }
      mixed.value += layer.share * Number(value);
      mixed.weight += layer.share;
    }
    if (mixed.weight > 0) mixed.value /= mixed.weight;
    return mixed;
  }

  /** For what cannot be blended: the value of the highest playing mode that names it. */
  top<Value>(read: Read<Value>): Value | undefined {
    let whole: Layer | null = null;
    for (let i = this.layers.length - 1; i >= 0; i--) {
      const layer = this.layers[i];
      if (!layer.playing || whole?.hides(layer)) continue;
      const value = read(layer.values, layer);
      if (value !== undefined) return value;
      if (layer.values.preset !== 'custom') whole = layer;
    }
    return undefined;
  }

  /** Puts a mode on top of those of its priority. `last` is its latest layer, which goes on if it is in that place. */
  play(values: ModeValues, entity: object, last: Layer | null): Layer {
    const { layers } = this;
    const priority = values.priority ?? 0;
    let place = layers.length;
    while (place > 0 && layers[place - 1].priority > priority) place--;
    this.version++;
    if (last && last === layers[place - 1] && last.priority === priority) {
      last.playing = true;
      last.successor = null;
      last.departure.settle();
      last.departure = new Outcome();
      if (last.arrival.settled) last.arrival = new Outcome();
      return last;
    }
    const layer = new Layer(values, entity, priority);
    if (last?.playing && !last.arrival.settled) [layer.arrival, last.arrival] = [last.arrival, layer.arrival];
    if (last) this.stop(last);
    layers.splice(place, 0, layer);
    return layer;
  }

  stop(layer: Layer): void {
    layer.playing = false;
    layer.arrival.settle(false);
    this.version++;
  }

  override input(state: CameraState): void {
    const { layers } = this;
    for (let i = layers.length - 1; i >= 0; i--) if (layers[i].playing) this.direct(layers[i], state);
    for (let i = layers.length - 1; i >= 0; i--) if (!layers[i].playing) this.direct(layers[i], state);
    for (let i = layers.length - 1; i >= 0; i--) {
      const layer = layers[i];
      const { weight, successor } = layer;
      if (!weight.settled || weight.mean !== weight.value) this.version++;
      // A change of target starts the orbit afresh, but is no cut.
      if ((state.snapping && !this.cues.switching) || !state.followed) weight.finish();
      else weight.advance(layer.realTime ? state.real : state);
      state.answering ||= layer.realTime && !weight.settled;
      if (!weight.settled && !successor) continue;
      if (layer.playing && !layer.arrival.settled) layer.arrival.settle(true);
      else if (!layer.playing && (successor ? successor.weight.value === 1 : weight.value === 0))
        this.remove(i);
    }
  }

  /** Starts the blend that a call to `play` or `stop` has asked for. */
  private direct(layer: Layer, state: CameraState): void {
    const { weight, values, playing } = layer;
    if (weight.goal === Number(playing) || layer.successor?.playing) return;
    if (playing && weight.value === 0) this.succeed(layer);
    const seconds = (playing ? values.blendIn : values.blendOut) ?? USUAL_BLEND;
    const swings = state.reducedMotion && (values.yaw ?? values.pitch) !== undefined;
    weight.head(Number(playing), swings ? seconds / REDUCED_TURNING : seconds, values);
    if (seconds === 0) state.snap('snap');
    if (!playing) layer.successor = layer.successor?.weight.value ? layer.successor : null;
    this.version++;
  }

  /** Takes over from the modes that have stopped in this frame. It has no weight yet, so it may move above them. */
  private succeed(layer: Layer): void {
    const { layers } = this;
    for (let i = 0; i < layers.length; i++) {
      const other = layers[i];
      if (other.playing || other.weight.goal === 0 || other.successor) continue;
      const place = layers.indexOf(layer);
      if (place < i && layers.slice(place + 1, i).some((it) => it.playing)) continue;
      other.successor = layer;
      if (place < i) layers.splice(i, 0, ...layers.splice(place, 1));
    }
  }

  private remove(index: number): void {
    const [layer] = this.layers.splice(index, 1);
    this.stop(layer);
    layer.departure.settle();
    for (const other of this.layers) if (other.successor === layer) other.successor = layer.successor;
  }
}
