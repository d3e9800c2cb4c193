import { Quat, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD, smoothstep } from '../../../math/scalar.ts';
import { ARM, BONE_COUNT, CHEST, FOOT, FOREARM, HEAD, HIPS, LEFT, SHIN, THIGH } from '../../body/skeleton.ts';

/** Metres, as the body is drawn: its whole height, its bones, and its ankle over the ground. */
export const DRAWN_HEIGHT = 1.66;
const SPINE = 0.3;
const UPPER_LEG = 0.4;
const LOWER_LEG = 0.38;
const ANKLE = 0.08;
/** Metres that a crouch takes the hips back, to keep the weight over the feet. */
const SQUAT = 0.2;
/** Seconds that the somersault of an air jump takes. */
export const SOMERSAULT_TIME = 0.45;
const TURN = 2 * Math.PI;

const STAND = new Quat(Math.SQRT1_2, 0, 0, Math.SQRT1_2);
const TUCK_CENTRE = new Vec3(0, 0.95, -0.1);

const flip = new Quat();

/**
 * Stands the built-in body up and poses it for one moment of a stride or a jump. The legs are solved for where
 * the feet must be, so a planted foot stays put while the body travels at `speed`.
 */
export class WalkPose {
  /** Metres a second, as the body is drawn. */
  speed = 0;
  /** From 0 to 1, through a stride. The right foot lands at 0 and the left at 0.5. */
  phase = 0;
  /** Radians through a breath. */
  breath = 0;
  /** Each from 0 to 1: how far it is in the air, falling rather than rising, and bent by a landing. */
  air = 0;
  falling = 0;
  bend = 0;
  /** Each from 0 to 1: how far it is crouched, how far it lunges in a dash, and how far it is through a somersault. */
  crouch = 0;
  lunge = 0;
  somersault = 0;
  /** Radians by which the legs point left of the chest, and by which the body leans left. */
  twist = 0;
  bank = 0;
  backward = false;

  /** Radians for each bone, from its parent. */
  readonly pitch = new Float64Array(BONE_COUNT);
  readonly yaw = new Float64Array(BONE_COUNT);
  readonly roll = new Float64Array(BONE_COUNT);
  /** Of the whole body, which lies prone about its chest, from the point between the feet. */
  readonly position = new Vec3();
  readonly rotation = new Quat();

  /** Seconds in a stride of both feet. */
  period = 1;
  /** Each from 0 to 1. */
  private moving = 0;
  private running = 0;
  private sprinting = 0;
  /** The share of a stride that a foot is planted for, and the hip joints' height over a planted ankle. */
  private duty = 0.5;
  private hips = 0;

  /** Brings `period` in line with `speed`. */
  setPace(): void {
    const { speed } = this;
    this.moving = Math.min(1, speed / 1.2);
    this.running = clamp((speed - 1.7) / 1.9, 0, 1);
    this.sprinting = clamp((speed - 4.4) / 2.4, 0, 1);
    this.period = 1 - 0.2 * this.moving - 0.12 * this.running - 0.12 * this.sprinting;
    this.duty = Math.min(0.55, (0.64 - 0.08 * this.running) / (speed * this.period));
  }

  pose(): void {
    const { pitch, roll, moving, running, sprinting, air, bend, crouch, lunge, twist, position, rotation } =
      this;
    const sway = Math.cos(TURN * this.phase) * moving * (1 - air);
    const breath = Math.sin(this.breath) * (1 - moving);
    const lean = -(0.02 + 0.04 * moving + (0.17 * running + 0.15 * sprinting) * (this.backward ? -0.3 : 1));
    // A walk is highest over the planted foot, and a run lowest.
    const bounce = Math.cos(2 * TURN * (this.phase - this.duty / 2)) * (0.026 * moving - 0.056 * running);
    const standing = 0.768 + 0.004 * breath - 0.048 * moving - 0.018 * running + bounce;
    this.hips = standing + (0.76 - standing) * air - 0.2 * bend;
    this.hips += (0.6 - this.hips) * lunge;
    this.hips += (0.35 + 0.3 * bounce + 0.004 * breath - this.hips) * crouch;
    pitch[CHEST] = lean * (1 - 0.6 * air) - 0.4 * bend - 0.7 * Math.sin(Math.PI * this.somersault);
    pitch[CHEST] += (-0.85 - pitch[CHEST]) * lunge;
    pitch[CHEST] += (-1 - pitch[CHEST]) * crouch;
    pitch[HEAD] = -0.7 * pitch[CHEST] + 0.025 * breath;
    roll[CHEST] = 0.75 * twist + (0.1 + 0.16 * running) * sway;
    roll[HIPS] = -roll[CHEST];
    roll[HEAD] = twist - roll[CHEST];
    this.poseSide(0);
    this.poseSide(LEFT);

    // The twist and then the bank.
    const { bank } = this;
    const height = ANKLE + this.hips + SPINE * Math.cos(pitch[CHEST]);
    const back = SPINE * Math.sin(pitch[CHEST]) + SQUAT * crouch;
    const aside = back * Math.sin(twist);
    position.x = aside * Math.cos(bank) - height * Math.sin(bank);
    position.y = aside * Math.sin(bank) + height * Math.cos(bank);
    position.z = back * Math.cos(twist);
    rotation.x = -Math.sin(bank / 2) * Math.sin(twist / 2);
    rotation.y = Math.cos(bank / 2) * Math.sin(twist / 2);
    rotation.z = Math.sin(bank / 2) * Math.cos(twist / 2);
    rotation.w = Math.cos(bank / 2) * Math.cos(twist / 2);
    rotation.mul(STAND);
    if (this.somersault > 0) this.tumble();
  }

  /** Head over heels, about the middle of the tucked body. */
  private tumble(): void {
    const { position, rotation } = this;
    flip.setFromAxisAngle(Vec3.RIGHT, -360 * smoothstep(this.somersault));
    rotation.mul2(flip, rotation);
    flip.transformVector(position.sub(TUCK_CENTRE), position).add(TUCK_CENTRE);
  }

  private poseSide(side: number): void {
    const { pitch, yaw, duty, moving, running, sprinting, air, falling, bend, crouch, lunge } = this;
    const tuck = Math.min(1, 1.5 * Math.sin(Math.PI * this.somersault));
    const sign = side === LEFT ? -1 : 1;
    const phase = (this.phase + (side === LEFT ? 0.5 : 0)) % 1;
    const stride = this.speed * this.period;
    const stance = stride * duty;
    const swing = Math.max(0, (phase - duty) / (1 - duty));
    const arc = Math.sin(Math.PI * swing);
    // The foot leaves and meets the ground still moving back with it, which gives the kick and the reach.
    const carry = Math.min(2, stride - stance) * swing * (1 - swing) * (1 - 2 * swing);
    const along = phase < duty ? -phase * stride : stance * (swing * swing * (3 - 2 * swing) - 1) - carry;
    let ahead = stance * (0.5 - 0.1 * running) + along + 0.05 * sign * (1 - moving);
    let height = (0.08 * moving + 0.27 * running + 0.09 * sprinting) * arc * (1.3 - 0.6 * swing);
    ahead += (sign * (0.24 - 0.12 * falling) - 0.05 - ahead) * air;
    height += ((0.24 + 0.1 * sign) * (1 - 0.7 * falling) - height) * air;
    ahead += (0.12 - ahead) * tuck + (sign * 0.4 - 0.16 - ahead) * lunge * (1 - crouch) + SQUAT * crouch;
    height += (0.48 - height) * tuck + (0.07 - 0.06 * sign - height) * lunge;
    height *= 1 - 0.5 * crouch;

    const drop = this.hips - height;
    const reach = Math.min(Math.sqrt(ahead * ahead + drop * drop), UPPER_LEG + LOWER_LEG - 1e-3);
    const atHip = Math.acos((UPPER_LEG ** 2 + reach ** 2 - LOWER_LEG ** 2) / (2 * UPPER_LEG * reach));
    const atKnee = Math.acos((UPPER_LEG ** 2 + LOWER_LEG ** 2 - reach ** 2) / (2 * UPPER_LEG * LOWER_LEG));
    const thigh = Math.atan2(ahead, drop) + atHip;
    const shin = thigh + atKnee - Math.PI;
    const hanging = Math.min(1, height * 7);
    pitch[THIGH + side] = thigh - pitch[CHEST];
    pitch[SHIN + side] = shin - thigh;
    pitch[FOOT + side] = -shin * (1 - hanging) - 0.3 * hanging;

    const beat = -Math.cos(TURN * (phase + 0.1 * running)) * moving;
    const arm = beat * (22 + 24 * running + 16 * sprinting) - 4 - 10 * running;
    const elbow = 14 + 10 * moving + 68 * running + beat * (8 + 12 * running);
    pitch[ARM + side] = (arm + (10 - sign * 42 * (1 - 0.6 * falling) - arm) * air + 25 * bend) * DEG_TO_RAD;
    pitch[FOREARM + side] = (elbow + (60 - 20 * falling - elbow) * air + 20 * bend) * DEG_TO_RAD;
    // Round the knees, swept back, or held ready.
    pitch[ARM + side] += (0.8 - pitch[ARM + side]) * tuck;
    pitch[ARM + side] += (-0.75 - pitch[ARM + side]) * lunge;
    pitch[ARM + side] += (1.15 + 0.3 * beat - pitch[ARM + side]) * crouch;
    pitch[FOREARM + side] += (0.25 - pitch[FOREARM + side]) * lunge;
    pitch[FOREARM + side] += (1.5 - pitch[FOREARM + side]) * crouch;
    // Palms inward.
    this.roll[FOREARM + side] = sign * 1.1;
    yaw[ARM + side] =
      sign *
      (9 + Math.sin(this.breath) + air * (14 + 36 * falling) + 14 * bend + 12 * (crouch + lunge)) *
      DEG_TO_RAD;
  }
}
