import { ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Modes, type Read } from './modes.ts';

const downDistance: Read = ({ byPitch }) => byPitch.downDistance;
const upDistance: Read = ({ byPitch }) => byPitch.upDistance;
const downHeight: Read = ({ byPitch }) => byPitch.downHeight;
const upHeight: Read = ({ byPitch }) => byPitch.upHeight;

/** Varies the distance and the height with the pitch, so that the orbit is an egg and not a ball. */
export class ByPitch extends Behaviour {
  override readonly name = 'byPitch';
  private readonly modes = this.use(Modes);

  override follow({ orbit, settings }: CameraState): void {
    const { modes } = this;
    if (modes.layers.length === 0) return;
    const down = orbit.pitch < 0;
    const { minPitch, maxPitch } = settings.limits;
    const share = smoothstep(ramp(orbit.pitch, 0, down ? Math.min(minPitch, -1) : Math.max(maxPitch, 1)));
    const factor = modes.mix(down ? downDistance : upDistance);
    if (factor.weight > 0) orbit.distance *= factor.value ** (factor.weight * share);
    const { value, weight } = modes.mix(down ? downHeight : upHeight);
    orbit.rise += value * weight * share;
  }
}
