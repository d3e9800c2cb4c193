import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { CALM_FOV } from '../calm.ts';
import { NARROWEST_FOV, WIDEST_FOV } from '../lens.ts';
import type { CameraState, Stage } from '../state.ts';

const LAG = 0.35;

/** Grants the wishes for a distance and a field of view. */
export class Reach implements Stage {
  /** The logarithm of the factor on the distance. */
  private readonly stretch = new Spring();
  private readonly widening = new Spring();
  /** The player's zoom before any wish held: zooming since then still counts. */
  private zoomBefore = 1;

  run(state: CameraState): void {
    const { orbit } = state;
    const distance = state.wishes.distance.resolve();
    if (distance.weight === 0) this.zoomBefore = state.zoom;
    const wished = (distance.value * state.zoom) / this.zoomBefore;
    const stretch = Math.log(1 + distance.weight * (wished / orbit.distance - 1));
    orbit.distance *= Math.exp(state.follow(this.stretch, stretch, LAG));

    const fov = state.wishes.fov.resolve();
    const widening = fov.weight * (fov.value - orbit.fov) * (state.calm ? CALM_FOV : 1);
    orbit.fov = clamp(orbit.fov + state.follow(this.widening, widening, LAG), NARROWEST_FOV, WIDEST_FOV);
    state.lens.measure(orbit);
  }
}
