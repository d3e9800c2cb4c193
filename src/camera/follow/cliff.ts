import { ramp, smoothstep } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** Seconds of standing at which the look down begins and is asked for in full. */
const WAIT = 0.4;
const FULL = 1;

/** Looks down over an edge, but only while the subject stands still: one that runs wants to see ahead. */
export class Cliff implements Stage {
  run({ ground, motion, settings, wishes }: CameraState): void {
    if (!ground.cliff) return;
    wishes.passingPitch -= settings.pitching.cliffAngle * smoothstep(ramp(motion.stillTime, WAIT, FULL));
  }
}
