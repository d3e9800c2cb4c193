import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';

/** Just enough to turn the clicks of a wheel into a glide. */
export const ZOOM_LAG = 0.08;

/** Starts the orbit's distance from the designer's, times the player's zoom. */
export class PlayerZoom extends Behaviour {
  /** By which the player has zoomed out. */
  factor = 1;
  /** Something else has the zoom input, which leaves the player's own zoom as it is. */
  diverted = false;
  private readonly choice = this.rig.choices;
  private readonly smoothed = new Spring();
  private readonly distance = new Spring();

  reset(): void {
    this.choice.zoom = 0;
  }

  override input({ look }: CameraState): void {
    if (look.reset) this.reset();
  }

  override control(state: CameraState): void {
    const { choice } = this;
    const { distance, limits } = state.settings;
    if (!this.diverted) this.takeInput(state);
    // The limits are on the player's zoom; the designer's own distance is always allowed.
    const closest = Math.min(0, Math.log(limits.minDistance / distance));
    const farthest = Math.max(0, Math.log(limits.maxDistance / distance));
    choice.zoom = clamp(choice.zoom, closest, farthest);
    if (state.dt === 0 && state.look.zoom !== 0) this.smoothed.reset(choice.zoom);
    this.factor = Math.exp(state.answer(this.smoothed, choice.zoom, ZOOM_LAG));
    state.orbit.distance = state.approach(this.distance, distance, ZOOM_LAG) * this.factor;
    state.causes?.effect('distance', distance * (this.factor - 1));
  }

  private takeInput({ look, settings }: CameraState): void {
    const { choice } = this;
    choice.zoom += look.zoom;
    if (look.zoomSteps === 0) return;
    const { zoomRatio, zoomLevels } = settings.steps;
    const step = Math.log(zoomRatio);
    const nearest = -Math.floor((zoomLevels - 1) / 2);
    const level = Math.round(choice.zoom / step) + look.zoomSteps;
    choice.zoom = clamp(level, nearest, nearest + zoomLevels - 1) * step;
  }
}
