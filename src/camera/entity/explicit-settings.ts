import { Vec3 } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import type { CameraSettings } from '../attributes.ts';
import { Behaviour } from '../behaviour.ts';
import { PlayerZoom } from '../look/player-zoom.ts';
import type { CameraState } from '../state.ts';

/** A value that the game sets is the one on screen: it ends the player's zoom, or the automatic pivot height. */
export class ExplicitSettings extends Behaviour {
  readonly name = 'explicitSettings';
  private readonly playerZoom = this.use(PlayerZoom);
  /** As last seen: how often each was assigned, and the values. */
  private readonly seen = this.rig.remember(this.name, {
    of: null as object | null,
    distances: 0,
    offsets: 0,
    switches: 0,
    distance: NaN,
    offset: new Vec3(0, 0.75, 0),
  });
  private assignedLastFrame = false;

  override input({ settings }: CameraState): void {
    const { seen } = this;
    const { script, attributes } = this.rig.host as Host<CameraSettings>;
    const {
      distance: distances,
      pivotOffset: offsets,
      autoPivotHeight: switches,
    } = attributes.properties.assignments;
    const { distance, pivotOffset } = settings;
    const fresh = seen.of !== script;
    if (fresh) seen.offsets = seen.switches = 0;

    // A game that writes the same distance in every frame has not asked for anything new.
    const assigned = !fresh && distances !== seen.distances;
    if (assigned && (distance !== seen.distance || !this.assignedLastFrame)) this.playerZoom.reset();
    this.assignedLastFrame = assigned;

    const restated = offsets !== seen.offsets && (fresh || pivotOffset.equals(seen.offset));
    if (switches === seen.switches && (restated || pivotOffset.y !== seen.offset.y)) {
      Object.assign(script, { autoPivotHeight: false });
      attributes.refresh();
    }
    seen.of = script;
    seen.distances = distances;
    seen.offsets = offsets;
    seen.switches = attributes.properties.assignments.autoPivotHeight;
    seen.distance = distance;
    seen.offset.copy(pivotOffset);
  }
}
