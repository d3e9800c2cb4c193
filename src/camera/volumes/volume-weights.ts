import { ramp, smoothstep } from '../../math/scalar.ts';
import { Blend } from '../blend.ts';
import type { CameraState, Stage } from '../state.ts';

/** Weighs the volumes near the subject: in full inside a shape, and fading over the blend distance outside. */
export class VolumeWeights implements Stage {
  private readonly locks = new Blend();

  run(state: CameraState): void {
    this.locks.clear();
    for (let i = 0; i < state.volumeCount; i++) {
      const volume = state.volumes[i];
      const { strength, blendDistance } = volume.settings;
      const fade = volume.distance > 0 ? smoothstep(ramp(volume.distance, 0, blendDistance)) : 0;
      volume.weight = strength * (1 - fade);
      if (volume.turns) volume.wish(this.locks).value = volume.locks ? 1 : 0;
    }
    const { value, weight } = this.locks.resolve();
    state.lock = value * weight;
  }
}
