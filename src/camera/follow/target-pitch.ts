import { group, number } from '../../core/attributes/declare.ts';
import { ramp } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import { Motion } from '../target/motion.ts';

/** Metres a second of climbing or falling at which the direction of travel counts in full. */
const STEEP_SPEED = 4;

/** Pitches with a target that swims, flies or falls, once it is steeper than the dead zone. */
export class TargetPitch extends Behaviour {
  static readonly attributes = {
    pitching: group({
      /** How much the view pitches with a target that swims, flies or falls. Higher follows more closely; 0 is off. */
      subjectShare: number(0.65, { min: 0, max: 1 }),
      /** Degrees of the target's pitch that the view ignores. Higher keeps it steadier. */
      deadZone: number(15, { min: 0, max: 90 }).visibleIf('subjectShare > 0'),
    }),
  };

  private readonly ground = this.use(Ground);
  private readonly motion = this.use(Motion);

  override detect({ target, settings, goals }: CameraState<typeof TargetPitch.attributes>): void {
    if (!settings.autoFollow) return;
    const { velocity } = this.motion;
    let sureness = 1;
    let pitch = 0;
    if (target.steered) pitch = target.pitch;
    else if (target.flying || target.swimming || this.ground.falling) {
      pitch = target.frame.pitchOf(velocity);
      sureness = ramp(Math.abs(velocity.dot(target.frame.up)), 0, STEEP_SPEED);
    }
    const { deadZone, subjectShare } = settings.pitching;
    goals.tilt += Math.sign(pitch) * Math.max(0, Math.abs(pitch) - deadZone) * subjectShare * sureness;
  }
}
