import { clamp } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Wishes } from '../wishes.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { ZoneVolume } from './zone.ts';
import { PlayerZoom, ZOOM_LAG } from '../look/player-zoom.ts';
import { Volumes } from './volumes.ts';
import { Reach } from '../follow/reach.ts';

const LAG = 0.35;

/** Holds the distance within each zone's range, and leaves the player's own zoom as it is. */
export class ZoomZones extends Behaviour {
  protected readonly after = this.use(Reach);
  private readonly volumes = this.use(Volumes);
  private readonly playerZoom = this.use(PlayerZoom);
  private readonly closest = new Wishes();
  private readonly farthest = new Wishes();
  // The range is smoothed rather than the distance, so zoom and gait can never carry it outside a zone's.
  private readonly grip = new Spring();
  private readonly closestShare = new Spring();
  private readonly farthestShare = new Spring();
  /** The logarithm of the zoom that the player has made inside, which lasts only while they are. */
  private readonly inside = new Spring();
  private zoomGoal = 0;

  override zoom(state: CameraState): void {
    const { closest, farthest } = this;
    closest.clear();
    farthest.clear();
    for (let i = 0; i < this.volumes.count; i++) {
      const zone = this.volumes.list[i];
      if (!(zone instanceof ZoneVolume)) continue;
      zone.wish(closest, zone.settings.minDistance);
      zone.wish(farthest, zone.settings.maxDistance);
    }
    const { weight } = closest.resolve();
    farthest.resolve();
    state.follow(this.grip, weight, LAG);
    state.follow(this.closestShare, closest.value * weight, LAG);
    state.follow(this.farthestShare, farthest.value * weight, LAG);
    this.takeZoom(state);
    this.hold(state);
    this.playerZoom.diverted = weight > 0.5;
    state.causes?.weigh(closest);
  }

  private takeZoom(state: CameraState): void {
    const { closest, farthest } = this;
    const { look, settings } = state;
    const input = look.zoom + look.zoomSteps * Math.log(settings.steps.zoomRatio);
    if (state.snapping || this.grip.value < 1e-3) this.zoomGoal = 0;
    if (this.playerZoom.diverted && closest.weight > 0 && input !== 0) {
      const held = clamp(state.orbit.distance, closest.value, farthest.value);
      const least = Math.max(closest.value, Math.min(held, settings.limits.minDistance));
      const most = Math.min(farthest.value, Math.max(held, settings.limits.maxDistance));
      this.zoomGoal = clamp(this.zoomGoal + input, Math.log(least / held), Math.log(most / held));
    }
    state.approach(this.inside, this.zoomGoal, ZOOM_LAG);
  }

  private hold({ orbit }: CameraState): void {
    const grip = this.grip.value;
    const least = this.closestShare.value;
    const most = this.farthestShare.value;
    const held = clamp(orbit.distance * grip, least, most) * Math.exp(this.inside.value);
    orbit.distance = orbit.distance * (1 - grip) + clamp(held, least, most);
  }
}
