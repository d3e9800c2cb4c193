import type { Entity } from 'playcanvas';
import { Pose, type CameraState } from '../state.ts';

/** Stands in for the orbit while there is nothing to follow, so that shots and shakes still work. */
export class Parking {
  private readonly place = new Pose();
  private busy = false;

  constructor(private readonly entity: Entity) {}

  /** Puts the resting pose in the state. Returns false if there is nothing to show, and the entity is left alone. */
  update(state: CameraState): boolean {
    const { place, entity } = this;
    const { pose, view, hasSubject } = state;
    if (hasSubject || !this.busy) {
      view.position.copy(place.position.copy(hasSubject ? view.position : entity.getPosition()));
      view.rotation.copy(place.rotation.copy(hasSubject ? view.rotation : entity.getRotation()));
    }
    pose.position.copy(place.position);
    pose.rotation.copy(place.rotation);
    pose.fov = state.lens.fov;
    state.hasSubject = state.ground.ledge = false;
    state.guests.count = 0;
    return (this.busy = view.away || state.cues.count > 0 || state.shakes.list.length > 0);
  }
}
