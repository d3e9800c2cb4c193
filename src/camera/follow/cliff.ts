import { group, number } from '../../core/attributes/declare.ts';
import { ramp, smoothstep } from '../../math/scalar.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Ground } from '../target/ground.ts';
import { Motion } from '../target/motion.ts';
import { Tilt } from './tilt.ts';

/** Seconds of standing at which the look down begins and is asked for in full. */
const WAIT = 0.4;
const FULL = 1;

/** Looks down over an edge, but only while the target stands still: one that runs wants to see ahead. */
export class Cliff extends Behaviour {
  static readonly attributes = {
    pitching: group({
      /** Degrees by which the view looks down at a cliff's edge. Higher shows more of the drop; 0 is off. */
      cliffAngle: number(25, { min: 0, max: 90, slider: [0, 60] }),
    }),
  };

  private readonly ground = this.use(Ground);
  private readonly motion = this.use(Motion);
  private readonly tilt = this.use(Tilt);

  override follow({ settings }: CameraState<typeof Cliff.attributes>): void {
    if (!this.ground.cliff) return;
    this.tilt.passing -= settings.pitching.cliffAngle * smoothstep(ramp(this.motion.stillTime, WAIT, FULL));
  }
}
