import type { Vec3 } from 'playcanvas';
import type { CameraContext, CameraSubject } from '../../core/records/camera-delegate.ts';
import type { CameraState } from '../state.ts';

/** The little of the state that the game's code may see. */
export class Context implements CameraContext {
  readonly #state: CameraState;
  readonly #pivot: Readonly<Vec3>;

  constructor(state: CameraState, pivot: Readonly<Vec3>) {
    this.#pivot = pivot;
    this.#state = state;
  }

  get dt(): number {
    return this.#state.dt;
  }

  get snapping(): boolean {
    return this.#state.snapping;
  }

  get reducedMotion(): boolean {
    return this.#state.reducedMotion;
  }

  get autoFollow(): boolean {
    return this.#state.settings.autoFollow;
  }

  get subject(): CameraSubject {
    return this.#state.target;
  }

  get up(): Readonly<Vec3> {
    return this.#state.target.frame.up;
  }

  get pivot(): Readonly<Vec3> {
    return this.#pivot;
  }

  get yaw(): number {
    return this.#state.orbit.yaw;
  }

  get pitch(): number {
    return this.#state.orbit.pitch;
  }
}
