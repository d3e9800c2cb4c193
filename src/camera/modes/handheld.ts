import { Quat } from 'playcanvas';
import { Spring } from '../../math/spring.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Modes, type Read } from './modes.ts';

const USUAL_FREQUENCY = 0.4;
/** A slow drift, a sway and a tremor, whose speeds never line up. Their sizes add up to 1. */
const SPEEDS = [0.37, 1, 2.31, 5.13];
const SIZES = [0.45, 0.37, 0.14, 0.04];
/** Pitch, yaw and roll. Roll is least, as it is hardest on the stomach. */
const AXIS_SPEEDS = [1.13, 0.89, 0.71];
const AXIS_SIZES = [0.8, 1, 0.3];
const CALMING_LAG = 0.2;

const amount: Read<number> = ({ handheld }) => handheld.amount;
const frequency: Read = ({ handheld }) =>
  handheld.amount === undefined ? undefined : (handheld.frequency ?? USUAL_FREQUENCY);

const sway = new Float64Array(3);
const turn = new Quat();

/** Sways the view about the eye, so it never comes nearer to a wall. Nothing before it sees the result. */
export class Handheld extends Behaviour {
  override readonly name = 'handheld';
  private readonly modes = this.use(Modes);
  private phase = 0;
  private readonly calm = new Spring();

  override shake(state: CameraState): void {
    const { value, weight } = this.modes.mix(amount);
    if (weight === 0) return this.calm.reset(Number(state.reducedMotion));
    const calm = state.approach(this.calm, Number(state.reducedMotion), CALMING_LAG);
    const size = value * weight * (1 - calm) * state.view.attachment;
    this.phase += 2 * Math.PI * this.modes.mix(frequency).value * state.dt;
    if (size < 1e-6) return;
    for (let axis = 0; axis < 3; axis++) {
      sway[axis] = 0;
      for (let i = 0; i < SPEEDS.length; i++)
        sway[axis] += SIZES[i] * Math.sin(this.phase * SPEEDS[i] * AXIS_SPEEDS[axis] + (axis + 1) * (i + 2));
      sway[axis] *= size * AXIS_SIZES[axis];
    }
    state.pose.rotation.mul(turn.setFromEulerAngles(sway[0], sway[1], sway[2]));
  }
}
