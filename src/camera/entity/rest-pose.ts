import type { Entity } from 'playcanvas';
import { Pose, type CameraState } from '../state.ts';

/** Stands in for the orbit while there is nothing to follow, so that shots and shakes still work. */
export class RestPose {
  private readonly place = new Pose();

  /** Takes the place to rest at from the view, or from the entity while the game is free to move that. */
  hold({ view }: CameraState, entity: Entity | null): void {
    view.position.copy(this.place.position.copy(entity?.getPosition() ?? view.position));
    view.rotation.copy(this.place.rotation.copy(entity?.getRotation() ?? view.rotation));
  }

  apply({ pose, lens }: CameraState): void {
    pose.position.copy(this.place.position);
    pose.rotation.copy(this.place.rotation);
    pose.fov = lens.fov;
  }
}
