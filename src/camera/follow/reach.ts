import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import { NARROWEST_FOV, WIDEST_FOV } from '../lens.ts';
import { PlayerZoom } from '../look/player-zoom.ts';
import { REDUCED_FOV } from '../reduced-motion.ts';
import type { CameraState } from '../state.ts';
import { Wishes } from '../wishes.ts';

const LAG = 0.35;

/** Grants the wishes for a distance and a field of view. */
export class Reach extends Behaviour {
  readonly distances = new Wishes();
  readonly fovs = new Wishes();
  /** What the goals do to the distance and the field of view. They do it to a wish as well. */
  scale = 1;
  extraFov = 0;
  private readonly playerZoom = this.use(PlayerZoom);
  /** The logarithm of the factor on the distance. */
  private readonly stretch = new Spring();
  private readonly widening = new Spring();
  /** The player's zoom before any wish held: zooming since then still counts. */
  private zoomBefore = 1;

  override begin(): void {
    this.distances.clear();
    this.fovs.clear();
  }

  override zoom(state: CameraState): void {
    const { orbit } = state;
    const { factor } = this.playerZoom;
    const distance = this.distances.resolve();
    if (distance.weight === 0) this.zoomBefore = factor;
    const wished = (distance.value * this.scale * factor) / this.zoomBefore;
    const stretch = Math.log(1 + distance.weight * (wished / orbit.distance - 1));
    orbit.distance *= Math.exp(state.follow(this.stretch, stretch, LAG));

    const fov = this.fovs.resolve();
    const widening =
      fov.weight * (fov.value + this.extraFov - orbit.fov) * (state.reducedMotion ? REDUCED_FOV : 1);
    orbit.fov = clamp(orbit.fov + state.follow(this.widening, widening, LAG), NARROWEST_FOV, WIDEST_FOV);
    state.lens.measure(orbit);
  }
}
