import { forcesOf } from '../../core/records/forces.ts';
import { softLimit } from '../../math/scalar.ts';
import { Spring } from '../../math/spring.ts';
import { Behaviour, type Rig } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Damping } from './damping.ts';

/** The most that the pivot trails by in a flight, as a share of half the picture's height at the target. */
const MOST_LAG = 0.2;
/** Seconds in which the limit takes hold, and lets go. The second outlasts the lag that a flight leaves. */
const GRIP_LAG = 0.05;
const RELEASE_LAG = 1;

/** Trails less behind a character that a force zone has thrown or lifted, so that all of it stays on screen. */
export class KeepUp extends Behaviour {
  override readonly name = 'keepUp';
  private readonly forces = forcesOf(this.rig.host.app);
  private readonly grip = new Spring();

  constructor(rig: Rig) {
    super(rig);
    this.use(Damping);
  }

  override offset(state: CameraState): void {
    const { target, orbit, lens } = state;
    const aloft = this.forces.field?.isAloft(target) ?? false;
    if (!aloft && this.grip.value < 1e-6) return;
    const grip = state.approach(this.grip, aloft ? 1 : 0, aloft ? GRIP_LAG : RELEASE_LAG);
    const length = orbit.lag.length();
    if (length === 0) return;
    const kept = softLimit(length, orbit.distance * lens.halfHeight * MOST_LAG) / length;
    orbit.lag.mulScalar(1 + (kept - 1) * Math.min(1, grip));
  }
}
