// The steps that her modes are made of.
import { Quat, Vec3 } from 'playcanvas';
import { DEG_TO_RAD, RAD_TO_DEG } from '../../../math/scalar.ts';
import type { Diver } from '../diver.ts';

/** The share of her velocity that turns with her body. The rest slips wide. */
const CARVE = 0.75;
/** A boost gets up to speed in this share of the usual time. */
const BOOST_SNAP = 0.5;
/** Degrees a second. */
const LEVELLING_RATE = 180;
/** An exponential ease covers 90% in this many of its time constants. */
const NINETY_PERCENT = Math.LN10;

const turn = new Vec3();
const carved = new Vec3();
const change = new Quat();
const before = new Quat();

/** Degrees a second at full input, and metres a second. */
export interface Handling {
  turnRate: number;
  pitchRate: number;
  speed: number;
  /** The share of that speed that is kept with no input. */
  idle: number;
}

export function steer({ aim, timed, turnabout }: Diver, { turnRate, pitchRate }: Handling, dt: number): void {
  // Steering fades out as she rolls onto her back or leans past the vertical, where right would be left.
  const bellyDown = Math.max(0, Math.min(1, 2 * Math.cos(aim.roll * DEG_TO_RAD)));
  const facingAhead = Math.max(0, Math.min(1, (95 - Math.abs(aim.pitch)) / 5));
  const yaw = -timed.steer * turnRate * bellyDown * facingAhead * turnabout.share * dt;
  // In a climb, part of the turn is a twist. That makes a spiral, where a pure yaw would tip her onto her side.
  turn.x = 0;
  turn.y = yaw * Math.cos(aim.pitch * DEG_TO_RAD);
  turn.z = -yaw * Math.sin(aim.pitch * DEG_TO_RAD);
  aim.turn(turn);
  turn.x = timed.pitch * pitchRate * dt;
  turn.y = turn.z = 0;
  aim.turn(turn);
}

/** Turns her body after her aim. In water, her motion through it turns too. */
export function followAim({ aim, body, spin, mover, flow, mode, settings }: Diver, dt: number): void {
  change.invert(body.rotation).mul(aim.rotation);
  const sine = Math.sqrt(change.x * change.x + change.y * change.y + change.z * change.z);
  const angle = 2 * Math.atan2(sine, Math.abs(change.w)) * RAD_TO_DEG;
  const share = 1 - Math.exp(-dt / settings.steering.drift);
  const scale = sine > 0 ? ((change.w < 0 ? -angle : angle) * share) / sine : 0;
  turn.x = change.x * scale;
  turn.y = change.y * scale;
  turn.z = change.z * scale;
  spin.copy(turn).divScalar(dt);

  before.invert(body.rotation);
  body.turn(turn);
  if (mode.name === 'airborne' || mode.name === 'walking') return;
  const velocity = mover.velocity.sub(flow);
  change.mul2(body.rotation, before).transformVector(velocity, carved);
  velocity.lerp(velocity, carved, CARVE).add(flow);
}

export function propel(diver: Diver, handling: Handling, dt: number): void {
  const { settings, input, timed, boost, flow } = diver;
  const { forward } = diver.body;
  const { accelerationTime, glideTime, chainGain } = settings.stroke;
  const { idle } = handling;
  const velocity = diver.mover.velocity.sub(flow);
  const ahead = velocity.x * forward.x + velocity.y * forward.y + velocity.z * forward.z;

  const top = handling.speed * diver.pace;
  const asked = top * (idle + (1 - idle) * input.swim);
  const glideShare = 1 - Math.exp((-NINETY_PERCENT * dt) / glideTime);
  const kickShare = 1 - Math.exp((-NINETY_PERCENT * dt) / accelerationTime);
  const snapShare = 1 - Math.exp((-NINETY_PERCENT * dt) / (accelerationTime * BOOST_SNAP));
  const swimShare = (asked === 0 || ahead > asked ? glideShare : kickShare) * (1 - boost.power);
  const burst = Math.max(settings.boostSpeed, top) * (1 + chainGain * Math.max(0, boost.level - 1));
  const boostShare = (ahead > burst ? glideShare : snapShare) * boost.power;

  const gain = top * (idle + (1 - idle) * timed.swim) * swimShare + burst * boostShare;
  const kept = 1 - swimShare - boostShare;
  velocity.x = velocity.x * kept + forward.x * gain + flow.x;
  velocity.y = velocity.y * kept + forward.y * gain + flow.y;
  velocity.z = velocity.z * kept + forward.z * gain + flow.z;
  diver.effort = boost.active ? 1 : input.swim;
}

/** Brings her aim level, at a steady rate and on the heading that it has. */
export function level({ aim }: Diver, dt: number): void {
  const most = LEVELLING_RATE * dt;
  aim.pitch -= Math.max(-most, Math.min(most, aim.pitch));
  aim.roll -= Math.max(-most, Math.min(most, aim.roll));
  aim.applyAngles();
}
