import { ramp } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** Metres a second of climbing or falling at which the direction of travel counts in full. */
const STEEP_SPEED = 4;

/** Pitches with a subject that swims, flies or falls, once it is steeper than the dead zone. */
export class SubjectPitch implements Stage {
  run({ subject, motion, ground, settings, goals }: CameraState): void {
    goals.tilt = 0;
    if (!settings.autoFollow) return;
    const { frame } = subject;
    let sureness = 1;
    let pitch = 0;
    if (subject.steered) pitch = subject.pitch;
    else if (subject.flying || subject.swimming || ground.falling) {
      pitch = frame.pitchOf(motion.velocity);
      sureness = ramp(Math.abs(motion.velocity.dot(frame.up)), 0, STEEP_SPEED);
    }
    const { deadZone, subjectShare } = settings.pitching;
    const excess = Math.max(0, Math.abs(pitch) - deadZone);
    goals.tilt = Math.sign(pitch) * excess * subjectShare * sureness;
  }
}
