import type { CameraState, Stage } from '../state.ts';

/** Degrees to either side of the boom at which walls are felt for. */
const WHISKER_ANGLE = 35;

/** Swings the camera toward the more open side while the subject runs along a wall. */
export class WallSwing implements Stage {
  run(state: CameraState): void {
    const { settings, motion, orbit, surroundings } = state;
    const { probe, hit } = surroundings;
    if (!settings.autoFollow || settings.follow.wallSwing === 0 || motion.meanCommitment === 0) return;
    let imbalance = 0;
    for (let side = -1; side <= 1; side += 2) {
      probe.origin.copy(state.hub.position);
      state.subject.frame.direction(orbit.yaw + 180 + side * WHISKER_ANGLE, 0, probe.direction);
      probe.length = orbit.distance;
      probe.radius = 0;
      surroundings.sweep(surroundings.walls);
      imbalance += (side * hit.distance) / orbit.distance;
    }
    state.wishes.drift += imbalance * settings.follow.wallSwing * motion.meanCommitment * state.dt;
  }
}
