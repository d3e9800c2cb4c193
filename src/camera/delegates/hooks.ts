import type { CameraState, Stage } from '../state.ts';
import { Goals, OrbitDraft, PoseDraft } from './results.ts';

/** Offers the detectors' goals to the delegates. */
export class GoalsHook implements Stage {
  private readonly draft = new Goals();

  run(state: CameraState): void {
    const { guests, goals } = state;
    goals.distanceScale = 1;
    goals.extraFov = 0;
    if (guests.count === 0) return;
    goals.following = state.following;
    goals.lock = state.lock;
    for (let i = 0; i < guests.count; i++)
      guests.call(guests.delegates[i], 'afterDetectors', goals, this.draft);
    state.following = goals.following;
    state.lock = goals.lock;
  }
}

/** Offers the solvers' orbit to the delegates. */
export class OrbitHook implements Stage {
  private readonly draft = new OrbitDraft();

  run({ guests, orbit, lens }: CameraState): void {
    const { yaw, pitch } = orbit;
    if (guests.count === 0) return;
    for (let i = 0; i < guests.count; i++)
      guests.call(guests.delegates[i], 'afterSolvers', orbit, this.draft);
    orbit.borrowedYaw = orbit.yaw - yaw;
    orbit.borrowedPitch = orbit.pitch - pitch;
    lens.measure(orbit);
  }
}

/** Offers the pose to the delegates. */
export class PoseHook implements Stage {
  private readonly draft = new PoseDraft();

  constructor(private readonly name: 'afterConstraints' | 'afterBlender' | 'afterShake') {}

  run({ guests, pose }: CameraState): void {
    for (let i = 0; i < guests.count; i++) guests.call(guests.delegates[i], this.name, pose, this.draft);
  }
}
