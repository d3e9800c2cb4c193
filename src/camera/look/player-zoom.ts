import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import type { CameraState, Stage } from '../state.ts';

/** Just enough to turn the clicks of a wheel into a glide. */
export const ZOOM_LAG = 0.08;

/** Starts the orbit's distance from the designer's, times the player's zoom. */
export class PlayerZoom implements Stage {
  /** The logarithm of the zoom, so that a click feels the same at any distance. */
  private readonly smoothed = new Spring();
  private readonly distance = new Spring();

  run(state: CameraState): void {
    const { orbit, choices } = state;
    const { distance, limits } = state.settings;
    if (!state.zoneHoldsZoom) this.takeInput(state);
    // The limits are on the player's zoom; the designer's own distance is always allowed.
    const closest = Math.min(0, Math.log(limits.minDistance / distance));
    const farthest = Math.max(0, Math.log(limits.maxDistance / distance));
    choices.zoom = clamp(choices.zoom, closest, farthest);
    if (state.browsing) this.smoothed.reset(choices.zoom);
    state.zoom = Math.exp(state.approach(this.smoothed, choices.zoom, ZOOM_LAG));
    orbit.distance = state.approach(this.distance, distance, ZOOM_LAG) * state.zoom;
  }

  private takeInput({ look, choices, settings }: CameraState): void {
    choices.zoom += look.zoom;
    if (look.zoomSteps === 0) return;
    const { zoomRatio, zoomLevels } = settings.steps;
    const step = Math.log(zoomRatio);
    const nearest = -Math.floor((zoomLevels - 1) / 2);
    const level = Math.round(choices.zoom / step) + look.zoomSteps;
    choices.zoom = clamp(level, nearest, nearest + zoomLevels - 1) * step;
  }
}
