import { DEG_TO_RAD } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';
import {
  ARM,
  BONE_COUNT,
  CHEST,
  FIN,
  FIN_TIP,
  FOOT,
  FOREARM,
  HEAD,
  HIPS,
  LEFT,
  SHIN,
  THIGH,
  type Pose,
} from '../../body/skeleton.ts';

/** Seconds over which one stance gives way to another. */
const BLEND_TIME = 0.18;
/** Radians a second at which the diver treads water and breathes. */
const TREAD_RATE = 3.2;

/** Degrees, as `SwimPose` reckons them. */
const pitch = new Float64Array(BONE_COUNT);
const yaw = new Float64Array(BONE_COUNT);

/** Lays the built-in body's other stances over its swimming: standing, treading water, leaping and riding. */
export class Stances {
  private standing = 0;
  private treading = 0;
  private reaching = 0;
  private riding = 0;
  /** From 0 to 1, how full the stride is. */
  private gait = 0;
  private stride = 0;
  private phase = 0;

  apply({ mode, effort, mover, flip, aim, groundSpeed, stride }: DiverState, pose: Pose, dt: number): void {
    const share = 1 - Math.exp(-dt / BLEND_TIME);
    const still = mode === 'floating' && effort === 0 && aim.pitch > -5;
    this.standing += ((mode === 'walking' ? 1 : 0) - this.standing) * share;
    this.treading += ((still ? 1 : 0) - this.treading) * share * (still ? 0.35 : 1);
    this.reaching += ((mode === 'airborne' && !flip.active ? 1 : 0) - this.reaching) * share;
    this.riding += ((mode === 'riding' ? 1 : 0) - this.riding) * share;
    this.gait += (Math.min(1, groundSpeed / (2 * mover.radius)) - this.gait) * share;
    // Steps are coarser than frames.
    this.stride += (stride - this.stride) * Math.min(1, 4 * share);
    this.phase = (this.phase + TREAD_RATE * dt) % (4 * Math.PI);

    if (this.treading > 1e-3) this.tread(pose);
    if (this.standing > 1e-3) this.stand(pose);
    if (this.reaching > 1e-3) this.reach(pose, false);
    if (this.riding > 1e-3) this.reach(pose, true);
  }

  private stand(pose: Pose): void {
    const { gait } = this;
    yaw.fill(0);
    pitch[CHEST] = 88 - 9 * gait + Math.sin(this.phase / 2);
    pitch[HEAD] = -24;
    pitch[HIPS] = 90 - pitch[CHEST];
    for (let side = 0, sign = 1; side <= LEFT; side += LEFT, sign = -1) {
      const swing = sign * gait * Math.cos(Math.PI * this.stride);
      // The knee lifts as the leg comes forward, high enough to clear the fin.
      const lift = gait * Math.max(0, -sign * Math.sin(Math.PI * this.stride));
      pitch[THIGH + side] = 3 + 24 * swing + 34 * lift;
      pitch[SHIN + side] = -5 - 52 * lift;
      pitch[FOOT + side] = 90 - pitch[THIGH + side] - pitch[SHIN + side] + 8 * Math.max(0, swing);
      pitch[FIN + side] = pitch[FIN_TIP + side] = -9 * lift;
      yaw[THIGH + side] = 3 * sign;
      yaw[FOOT + side] = -12 * sign;
      pitch[ARM + side] = 4 - 24 * swing;
      pitch[FOREARM + side] = 22 + 10 * gait;
      yaw[ARM + side] = 15 * sign;
    }
    layOver(pose, this.standing);
  }

  private tread(pose: Pose): void {
    const { phase } = this;
    yaw.fill(0);
    pitch[CHEST] = 68;
    pitch[HEAD] = -14;
    pitch[HIPS] = 6;
    for (let side = 0, sign = 1; side <= LEFT; side += LEFT, sign = -1) {
      pitch[THIGH + side] = 22 + 14 * sign * Math.sin(phase);
      pitch[SHIN + side] = -32 + 14 * sign * Math.sin(phase - 1);
      pitch[FOOT + side] = 8 + 10 * sign * Math.sin(phase - 1.7);
      pitch[FIN + side] = pitch[FIN_TIP + side] = 9 * sign * Math.sin(phase - 2.5);
      yaw[THIGH + side] = 7 * sign;
      pitch[ARM + side] = 24;
      yaw[ARM + side] = sign * (58 + 12 * Math.sin(phase));
      pitch[FOREARM + side] = 34 + 22 * Math.sin(phase - 1);
    }
    layOver(pose, this.treading);
  }

  /** Arms ahead: joined for a dive, or apart and bent to hold on. The rest of the body goes on swimming. */
  private reach(pose: Pose, holding: boolean): void {
    for (let bone = 0; bone < BONE_COUNT; bone++) {
      pitch[bone] = pose.pitch[bone] / DEG_TO_RAD;
      yaw[bone] = pose.yaw[bone] / DEG_TO_RAD;
    }
    for (let side = 0, sign = 1; side <= LEFT; side += LEFT, sign = -1) {
      yaw[ARM + side] = sign * (holding ? 125 : 186);
      pitch[ARM + side] = holding ? 16 : 4;
      yaw[FOREARM + side] = sign * (holding ? 60 : 10);
      pitch[FOREARM + side] = holding ? 10 : 0;
    }
    layOver(pose, holding ? this.riding : this.reaching);
  }
}

function layOver(pose: Pose, weight: number): void {
  for (let bone = 0; bone < BONE_COUNT; bone++) {
    pose.pitch[bone] += (pitch[bone] * DEG_TO_RAD - pose.pitch[bone]) * weight;
    pose.yaw[bone] += (yaw[bone] * DEG_TO_RAD - pose.yaw[bone]) * weight;
  }
}
