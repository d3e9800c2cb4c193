import type { Vec3 } from 'playcanvas';
import type { CameraContext, CameraSubject } from '../../core/records/camera-delegate.ts';
import type { CameraState } from '../state.ts';

/** The little of the state that the game's code may see. */
export class Context implements CameraContext {
  readonly #state: CameraState;

  constructor(state: CameraState) {
    this.#state = state;
  }

  get dt(): number {
    return this.#state.dt;
  }

  get snapping(): boolean {
    return this.#state.snapping;
  }

  get reducedMotion(): boolean {
    return this.#state.calm;
  }

  get autoFollow(): boolean {
    return this.#state.settings.autoFollow;
  }

  get subject(): CameraSubject {
    return this.#state.subject;
  }

  get up(): Readonly<Vec3> {
    return this.#state.subject.frame.up;
  }

  get pivot(): Readonly<Vec3> {
    return this.#state.hub.position;
  }

  get yaw(): number {
    return this.#state.orbit.yaw;
  }

  get pitch(): number {
    return this.#state.orbit.pitch;
  }
}
