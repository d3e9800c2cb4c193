import { Quat, Vec3, type Curve } from 'playcanvas';
import { Random } from '../../math/random.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';

export interface ShakeOptions {
  /** The most that the view moves, in metres. */
  amplitude?: number;
  /** In seconds. */
  duration?: number;
  /** Swings a second. At 0 nothing swings: the view moves up and down exactly as `curve` does. */
  frequency?: number;
  /** The most that the view turns, in degrees for each metre of amplitude. */
  wobble?: number;
  /** The strength, over time 0 to 1 for the whole duration. Without it, the shake dies away. */
  curve?: Curve | null;
}

/** Where a shake comes from, if it is not felt alike everywhere. */
export interface ShakeSource {
  readonly position: Readonly<Vec3>;
  /** Metres within which it is felt in full, and beyond which not at all. */
  readonly innerRadius: number;
  readonly outerRadius: number;
}

/** A shake that is under way. */
export interface Shake extends Required<ShakeOptions> {
  source: ShakeSource | null;
  time: number;
}

const MOST_SHAKES = 32;
/** Seconds over which every shake starts and ends, whatever its curve. */
const EDGE = 0.03;
const REDUCED_SHARE = 0.2;
/** Each channel is two waves, whose speeds never line up. Forward and back is weakest, as it shows least. */
const SPEEDS = [1, 0.83, 1.21, 0.91, 1.13, 0.71];
const REACH = [0.65, 0.72, 0.24, 0.65, 0.6, 0.45];

const sums = new Float64Array(SPEEDS.length);
const offset = new Vec3();
const turn = new Quat();

/** Adds the shakes that are under way to the pose. Nothing before it ever sees the result. */
export class Shakes extends Behaviour {
  private readonly list: (Shake & { phase: number })[] = [];
  private readonly random = new Random(1);

  get count(): number {
    return this.list.length;
  }

  add(shake: Shake): void {
    if (this.list.length === MOST_SHAKES) this.list.shift();
    this.list.push({ ...shake, phase: this.random.range(0, 1000) });
  }

  override shift(by: Readonly<Vec3>): void {
    for (const shake of this.list) {
      // Cameras share a source.
      if (shake.source) shake.source = { ...shake.source, position: shake.source.position.clone().add(by) };
    }
  }

  override shake(state: CameraState): void {
    const { pose, surroundings } = state;
    const { list } = this;
    if (list.length === 0) return;
    sums.fill(0);
    for (let i = list.length - 1; i >= 0; i--) {
      list[i].time += state.dt;
      if (list[i].time < list[i].duration - 1e-6) this.sum(list[i], state);
      else list.splice(i, 1);
    }

    pose.rotation.transformVector(offset.set(sums[0], sums[1], sums[2]), offset);
    state.lens.measure(pose);
    surroundings.advance(
      pose.position,
      offset.add(pose.position),
      state.lens.radius,
      surroundings.all,
      pose.position,
    );
    pose.rotation.mul(turn.setFromEulerAngles(sums[3], sums[4], state.reducedMotion ? 0 : sums[5]));
  }

  private sum(shake: Shake & { phase: number }, { pose, reducedMotion }: CameraState): void {
    const { time, duration, curve, source, phase } = shake;
    const edge = Math.min(EDGE, duration / 4);
    const shape = curve ? curve.value(time / duration) : 1 - smoothstep(time / duration);
    let size = shake.amplitude * shape * smoothstep(ramp(Math.min(time, duration - time), 0, edge));
    if (reducedMotion) size *= REDUCED_SHARE;
    if (source) {
      const distance = pose.position.distance(source.position);
      size *= 1 - smoothstep(ramp(distance, source.innerRadius, source.outerRadius));
    }
    if (!Number.isFinite(size)) return;
    if (shake.frequency === 0) {
      sums[1] += size;
      return;
    }
    for (let i = 0; i < sums.length; i++) {
      const angle = 2 * Math.PI * shake.frequency * SPEEDS[i] * time + phase * (i + 1);
      const wave = 0.7 * Math.sin(angle) + 0.3 * Math.sin(angle * 0.43 + phase);
      sums[i] += size * wave * REACH[i] * (i < 3 ? 1 : shake.wobble);
    }
  }
}
