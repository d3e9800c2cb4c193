import { ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Wishes } from '../wishes.ts';
import type { CameraVolume } from './volume.ts';

/** Weighs the volumes near the target: in full inside a shape, and fading over the blend distance outside. */
export class Volumes extends Behaviour {
  /** The first `count` of these are near. */
  readonly list: CameraVolume[] = [];
  count = 0;
  /** How much of their weight the modes leave them. */
  share = 1;
  private readonly locks = new Wishes();

  override detect({ goals }: CameraState): void {
    this.locks.clear();
    for (let i = 0; i < this.count; i++) {
      const volume = this.list[i];
      const { strength, blendDistance } = volume.settings;
      const fade = volume.distance > 0 ? smoothstep(ramp(volume.distance, 0, blendDistance)) : 0;
      volume.weight = strength * (1 - fade) * this.share;
      if (volume.turns) volume.wish(this.locks, volume.locks ? 1 : 0);
    }
    const { value, weight } = this.locks.resolve();
    goals.lock = Math.max(goals.lock, value * weight);
  }
}
