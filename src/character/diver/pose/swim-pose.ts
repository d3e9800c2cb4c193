import { clamp, DEG_TO_RAD } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';
import { BOOSTING_BEAT, RESTING_BEAT, SWIMMING_BEAT } from '../stroke.ts';
import { Stances } from './stances.ts';
import { ARM, BONE_COUNT, CHEST, FOREARM, HEAD, HIPS, LEFT, THIGH } from '../../body/skeleton.ts';

const TURN = 2 * Math.PI;
/** Seconds over which one manner of swimming gives way to another. */
const BLEND_TIME = 0.2;
/** A turn of this many degrees a second curves the body fully. */
const FULL_CURVE = 110;
/** From thigh to fin tip: degrees of swing, radians behind the beat, degrees of droop at rest and of curve. */
const SWING = [12, 20, 32, 40, 48];
const DELAY = [0, 0.9, 1.5, 2.2, 2.9];
const DROOP = [16, -14, -8, -2, 4];
const CURVE = [10, 18, 26, 35, 44];

/**
 * Animates the built-in body: a flutter kick, a dolphin kick in a boost, a glide, and sculling at rest.
 * Positive pitch lifts the head and lowers what trails; positive yaw turns the head left and what trails right.
 */
export class SwimPose {
  /** Radians for each bone, from its parent. */
  readonly pitch = new Float64Array(BONE_COUNT);
  readonly yaw = new Float64Array(BONE_COUNT);
  private readonly stances = new Stances();
  private phase = 0;
  private kick = 0;
  private dolphin = 0;
  private rest = 1;
  private curveUp = 0;
  private curveLeft = 0;

  update(diver: DiverState, dt: number): void {
    const { spin, boost, flip, mode } = diver;
    const effort = mode === 'riding' ? 0 : diver.effort;
    const share = 1 - Math.exp(-dt / BLEND_TIME);
    const stillness = (1 - effort) * clamp(1 - diver.waterSpeed / 1.5, 0, 1) * (1 - flip.tuck);
    this.kick += (effort - this.kick) * share;
    this.dolphin += ((boost.active ? 1 : 0) - this.dolphin) * share;
    this.rest += (stillness - this.rest) * share * (stillness > this.rest ? 0.4 : 1);
    this.curveUp +=
      (clamp(spin.x / FULL_CURVE + 2 * flip.tuck, -1, 1 + flip.tuck) - this.curveUp) * Math.min(1, 2 * share);
    this.curveLeft += (clamp(spin.y / FULL_CURVE, -1, 1) - this.curveLeft) * Math.min(1, 2 * share);
    const beat =
      RESTING_BEAT +
      (SWIMMING_BEAT - RESTING_BEAT) * this.kick +
      (BOOSTING_BEAT - SWIMMING_BEAT) * this.dolphin;
    this.phase = (this.phase + TURN * beat * dt) % TURN;

    this.poseSpine();
    this.poseSide(0, 1);
    this.poseSide(LEFT, -1);
    this.stances.apply(diver, this, dt);
  }

  private poseSpine(): void {
    const { pitch, yaw, phase, dolphin, rest, curveUp, curveLeft } = this;
    const wave = dolphin * Math.sin(phase + 1.8);
    pitch[CHEST] = (14 * rest + 5 * wave + 4 * curveUp) * DEG_TO_RAD;
    pitch[HEAD] = (12 - 4 * wave + 16 * curveUp) * DEG_TO_RAD;
    pitch[HIPS] = (9 * dolphin * Math.sin(phase + 0.8) - 5 * wave - 12 * curveUp) * DEG_TO_RAD;
    yaw[CHEST] = (5 * curveLeft + 1.5 * (this.kick - dolphin) * Math.sin(phase)) * DEG_TO_RAD;
    yaw[HEAD] = 24 * curveLeft * DEG_TO_RAD;
    yaw[HIPS] = -2.4 * yaw[CHEST];
  }

  private poseSide(side: number, sign: number): void {
    const { pitch, yaw, phase, kick, dolphin, rest, curveUp, curveLeft } = this;
    const strength = 0.1 + 0.25 * rest + 0.8 * kick;
    // The left leg kicks against the right, and falls in with it for a boost.
    const beat = phase + (side === LEFT ? Math.PI * (1 - dolphin) : 0);
    let lastPitch = 0;
    let lastYaw = 0;
    for (let i = 0; i < SWING.length; i++) {
      // A knee bends one way only, so the shin's swing is lifted to stay above the thigh.
      const lift = i > 0 ? 13 : -4;
      const swing = strength * (SWING[i] * Math.sin(beat - DELAY[i]) - lift);
      const bonePitch = swing + rest * DROOP[i] - curveUp * CURVE[i];
      const boneYaw = sign * (1 + 0.9 * i + 3 * rest) * (1 - 0.7 * dolphin) - curveLeft * CURVE[i];
      pitch[THIGH + side + i] = (bonePitch - lastPitch) * DEG_TO_RAD;
      yaw[THIGH + side + i] = (boneYaw - lastYaw) * DEG_TO_RAD;
      lastPitch = bonePitch;
      lastYaw = boneYaw;
    }

    // The arm on the inside of a turn reaches out, like a wing.
    const reach = Math.max(0, -sign * curveLeft);
    const spread = 13 - 6 * dolphin + 30 * reach + rest * (30 + 10 * Math.sin(phase));
    yaw[ARM + side] = sign * spread * DEG_TO_RAD;
    pitch[ARM + side] = (4 + 14 * rest + 3 * kick * Math.sin(beat + 1)) * DEG_TO_RAD;
    yaw[FOREARM + side] = sign * (rest * 14 * Math.sin(phase - 1.2) - 4) * DEG_TO_RAD;
    pitch[FOREARM + side] = (20 * rest + 5 * kick * Math.sin(beat)) * DEG_TO_RAD;
  }
}
