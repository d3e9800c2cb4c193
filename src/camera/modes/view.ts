import { clamp, DEG_TO_RAD, lerp, RAD_TO_DEG } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { EyePath } from '../avoidance/eye-path.ts';
import { Behaviour } from '../behaviour.ts';
import { LeadRoom } from '../follow/lead-room.ts';
import { Shoulder, SWAP_LAG } from '../follow/shoulder.ts';
import { PlayerZoom, ZOOM_LAG } from '../look/player-zoom.ts';
import type { CameraState } from '../state.ts';
import { Wishes } from '../wishes.ts';
import type { Layer } from './layer.ts';
import { Modes, type Read } from './modes.ts';

/** The player can zoom by at least this factor either way, whatever the camera's own limits. */
const LEAST_ZOOM = 1.6;
/** The share of the offset that is left of a swap when it is over. */
const SWAPPED = 0.01;

const distance: Read<number> = (values) => values.distance;
const owner: Read<Layer> = (values, layer) => (values.distance === undefined ? undefined : layer);
const zooms: Read<boolean> = ({ look }) => look.zoom;
const fov: Read = (values) => values.fov;
const magnification: Read = ({ frame }) => frame.magnification;
const shoulder: Read = ({ frame }) => frame.shoulder;
const height: Read = ({ frame }) => frame.height;

/** Starts the orbit from the modes' distance, lens and framing. Gaits, volumes and walls then bend those. */
export class ModeView extends Behaviour {
  override readonly name = 'mode';
  private readonly modes = this.use(Modes);
  private readonly playerZoom = this.use(PlayerZoom);
  private readonly shoulder = this.use(Shoulder);
  private readonly eyePath = this.use(EyePath);
  protected readonly after = this.use(LeadRoom);
  /** The logarithm of the zoom that the player has made in each mode. */
  readonly zooms = new WeakMap<Layer, Spring>();
  /** 1 or -1, and between in a swap. */
  private readonly side = new Spring();
  private hadSide = false;
  /** The factor that they last put on the distance. */
  private scale = 1;
  private readonly shares = new Wishes();

  /** The eye is on its way to the other shoulder. */
  get swapping(): boolean {
    return this.hadSide && Math.abs(this.side.value - this.side.goal) > SWAPPED;
  }

  /** Takes the zoom input, which leaves the player's own zoom as it is. */
  override begin({ look, settings }: CameraState): void {
    const { modes } = this;
    if (modes.top(zooms) === false) look.zoom = look.zoomSteps = 0;
    const layer = modes.top(owner);
    const zoom = layer && this.zooms.get(layer);
    if (!zoom || this.playerZoom.diverted) return;
    const { limits, steps } = settings;
    const own = layer.values.distance ?? 1;
    zoom.goal = clamp(
      look.reset ? 0 : zoom.goal + look.zoom + look.zoomSteps * Math.log(steps.zoomRatio),
      Math.log(Math.min(1 / LEAST_ZOOM, limits.minDistance / own)),
      Math.log(Math.max(LEAST_ZOOM, limits.maxDistance / own)),
    );
    look.zoom = look.zoomSteps = 0;
  }

  override control(state: CameraState): void {
    if (this.modes.layers.length === 0 && this.scale === 1) return;
    this.setDistance(state);
    this.setLens(state);
    if (state.causes) state.causes.weigh(this.weigh());
  }

  override offset(state: CameraState<typeof Shoulder.attributes>): void {
    const { orbit, settings } = state;
    const { modes } = this;
    const { value, weight } = modes.mix(shoulder);
    if (weight > 0) {
      const sign = settings.framing.shoulder < 0 ? -this.shoulder.choice.sign : this.shoulder.choice.sign;
      if (!this.hadSide) this.side.reset(sign);
      orbit.side = lerp(orbit.side, value * state.answer(this.side, sign, SWAP_LAG), weight);
    }
    this.hadSide = weight > 0;
    const raised = modes.mix(height);
    orbit.rise += raised.value * raised.weight;
  }

  /** First person has a lens of its own, which aiming narrows too. */
  override afterBlender({ pose, view }: CameraState): void {
    if (view.firstPerson > 0) this.magnify(pose, view.firstPerson);
  }

  /** Distances blend by their ratio, so that the subject grows on screen at an even pace. */
  private setDistance(state: CameraState): void {
    const { layers } = this.modes;
    const { weight } = this.modes.mix(distance);
    let logarithm = 0;
    for (let i = 0; i < layers.length; i++) {
      const { values, share } = layers[i];
      if (values.distance === undefined) continue;
      let zoom = this.zooms.get(layers[i]);
      if (!zoom) this.zooms.set(layers[i], (zoom = new Spring()));
      logarithm += share * (Math.log(values.distance) + state.answer(zoom, zoom.goal, ZOOM_LAG));
    }
    const scale = Math.exp(logarithm) / state.orbit.distance ** weight;
    state.orbit.distance *= scale;
    // The eye's top speed is for getting round walls, and must not hold a blend back.
    this.eyePath.lastBoom.mulScalar(scale / this.scale);
    this.scale = scale;
  }

  private setLens({ orbit }: CameraState): void {
    const angle = this.modes.mix(fov);
    orbit.fov = lerp(orbit.fov, angle.value, angle.weight);
    this.magnify(orbit, 1);
  }

  private magnify(view: { fov: number }, share: number): void {
    const { value, weight } = this.modes.mix(magnification);
    if (weight === 0) return;
    view.fov = 2 * Math.atan(Math.tan((view.fov * DEG_TO_RAD) / 2) / value ** (weight * share)) * RAD_TO_DEG;
  }

  private weigh(): Wishes {
    this.shares.clear();
    for (const { weight, entity } of this.modes.layers)
      this.shares.add(0, weight.value, this.shares.count, entity);
    return this.shares;
  }
}
