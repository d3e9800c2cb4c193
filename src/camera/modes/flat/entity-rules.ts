import { lerp } from '../../../math/scalar.ts';
import { Behaviour } from '../../behaviour.ts';
import { Cutaway } from '../../flat/entity-cutaway.ts';
import { Projection } from '../../flat/entity-projection.ts';
import { HEADROOM } from '../../flat/flat-lens.ts';
import { Damping } from '../../follow/damping.ts';
import { LockFraming } from '../../lock-on/lock-framing.ts';
import type { CameraState } from '../../state.ts';
import { Modes, type Read } from '../modes.ts';
import { ModeView } from '../view.ts';
import { ScreenZones } from '../zones.ts';
import { isFlat } from './presets.ts';

const flatness: Read = ({ projection }) => projection && projection === 'orthographic';
const headroom: Read = (values) => values.headroom;
const fades: Read<boolean> = (values) => values.fadeOccluders;
const flat: Read<boolean> = (values) => isFlat(values) || undefined;
const distance: Read = (values) => values.distance && Math.log(values.distance);

/** Tells the projection and the cutaway what the modes ask of them. */
export class FlatRules extends Behaviour {
  override readonly name = 'flatRules';
  private readonly modes = this.use(Modes);
  private readonly projection = this.use(Projection);
  private readonly cutaway = this.use(Cutaway);
  protected readonly after = this.use(ModeView);
  private readonly lockFraming = this.use(LockFraming);
  private readonly zones = this.use(ScreenZones);
  private readonly damping = this.use(Damping);

  override begin(): void {
    const { modes, projection, cutaway } = this;
    let mixed = modes.mix(flatness);
    projection.asked = mixed.value;
    projection.askedWeight = mixed.weight;
    mixed = modes.mix(headroom);
    projection.headroom = lerp(HEADROOM, mixed.value, mixed.weight);
    mixed = modes.mix(fades);
    cutaway.share = mixed.value * mixed.weight;
    cutaway.asked = modes.top(fades) ?? false;
    this.damping.steadies = this.lockFraming.idle = modes.top(flat) ?? false;
  }

  override control({ orbit, settings }: CameraState): void {
    this.zones.flatness = this.projection.flatness;
    this.zones.size = this.projection.ownSize && this.projection.size;
    if (this.projection.ownSize === 0) return;
    const { value, weight } = this.modes.mix(distance);
    if (weight > 0)
      this.projection.zoomed = orbit.distance / settings.distance ** (1 - weight) / Math.exp(value * weight);
  }
}
