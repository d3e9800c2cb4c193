import { Vec3, type Entity } from 'playcanvas';
import { isWithin } from '../../core/entities.ts';
import type { CameraState } from '../state.ts';

/** Metres by which things that were moved together may differ, besides their own steps. */
const SLACK = 1;

/** Notices that the game has moved the camera, its target and the level together, as a large world does its origin. */
export class OriginShift {
  /** How far, after `find`. */
  readonly by = new Vec3();
  private readonly targetPlace = new Vec3();
  private ground: Entity | null = null;
  private readonly groundPlace = new Vec3();

  constructor(private readonly camera: Entity) {}

  /** Call as a frame ends. `ground` is what the target last stood on. */
  mark(target: Entity, ground: Entity | null): void {
    this.targetPlace.copy(target.getPosition());
    this.ground = ground;
    if (ground) this.groundPlace.copy(ground.getPosition());
  }

  find({ followed, target, pose, dt }: CameraState): boolean {
    const { by, camera, ground } = this;
    const slack = SLACK + target.velocity.length() * dt;
    if (!followed || by.sub2(camera.getPosition(), pose.position).length() < 2 * slack) return false;
    if ((followed as Entity).getPosition().distance(this.targetPlace.add(by)) > slack) return false;
    // A respawn moves a camera that shares the target's parent, or is its child, but never the ground.
    return ground?.parent
      ? ground.getPosition().distance(this.groundPlace.add(by)) <= slack
      : !isWithin(camera, followed);
  }
}
