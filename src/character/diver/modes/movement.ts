// The steps that the diver's modes are made of.
import { Quat, Vec3 } from 'playcanvas';
import { clamp, DEG_TO_RAD, RAD_TO_DEG } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';

/** The share of the velocity that turns with the body. The rest slips wide. */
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

/** The rates are in degrees a second at full input. */
export function steer(diver: DiverState, turnRate: number, pitchRate: number, dt: number): void {
  const { aim, timed, steeringLock } = diver;
  // Steering fades out as the diver rolls onto its back or leans past the vertical, where right would be left.
  const bellyDown = clamp(2 * Math.cos(aim.roll * DEG_TO_RAD), 0, 1);
  const facingAhead = clamp((95 - Math.abs(aim.pitch)) / 5, 0, 1);
  const yaw = -timed.steer * turnRate * bellyDown * facingAhead * steeringLock.share * dt;
  // In a climb, part of the turn is a twist. That makes a spiral, where a pure yaw would tip it sideways.
  aim.turn(turn.set(0, yaw * Math.cos(aim.pitch * DEG_TO_RAD), -yaw * Math.sin(aim.pitch * DEG_TO_RAD)));
  aim.turn(turn.set(timed.pitch * pitchRate * dt, 0, 0));
}

/** Turns the body after the aim. In water, the motion through it turns too. */
export function followAim({ aim, body, spin, mover, flow, mode, settings }: DiverState, dt: number): void {
  change.invert(body.rotation).mul(aim.rotation);
  const sine = Math.sqrt(change.x * change.x + change.y * change.y + change.z * change.z);
  const angle = 2 * Math.atan2(sine, Math.abs(change.w)) * RAD_TO_DEG;
  const share = 1 - Math.exp(-dt / settings.steering.drift);
  const scale = sine > 0 ? ((change.w < 0 ? -angle : angle) * share) / sine : 0;
  spin.copy(turn.set(change.x, change.y, change.z).mulScalar(scale)).divScalar(dt);

  before.invert(body.rotation);
  body.turn(turn);
  if (mode === 'airborne' || mode === 'walking') return;
  const velocity = mover.velocity.sub(flow);
  change.mul2(body.rotation, before).transformVector(velocity, carved);
  velocity.lerp(velocity, carved, CARVE).add(flow);
}

/** Brings the diver toward `speed`, of which it keeps the share `idle` with no input. */
export function propel(diver: DiverState, speed: number, idle: number, dt: number): void {
  const { settings, input, timed, boost, flow } = diver;
  const { forward } = diver.body;
  const { accelerationTime, glideTime, chainGain } = settings.stroke;
  const velocity = diver.mover.velocity.sub(flow);
  const ahead = velocity.dot(forward);

  const top = speed * diver.speedScale;
  const asked = top * (idle + (1 - idle) * input.swim);
  const glideShare = 1 - Math.exp((-NINETY_PERCENT * dt) / glideTime);
  const kickShare = 1 - Math.exp((-NINETY_PERCENT * dt) / accelerationTime);
  const snapShare = 1 - Math.exp((-NINETY_PERCENT * dt) / (accelerationTime * BOOST_SNAP));
  const swimShare = (asked === 0 || ahead > asked ? glideShare : kickShare) * (1 - boost.power);
  const burst = Math.max(settings.boostSpeed, top) * (1 + chainGain * Math.max(0, boost.level - 1));
  const boostShare = (ahead > burst ? glideShare : snapShare) * boost.power;

  const gain = top * (idle + (1 - idle) * timed.swim) * swimShare + burst * boostShare;
  const kept = 1 - swimShare - boostShare;
  velocity.mulScalar(kept).addScaled(forward, gain).add(flow);
  diver.effort = boost.active ? 1 : input.swim;
}

/** Brings the aim level, at a steady rate and on the heading that it has. */
export function level({ aim }: DiverState, dt: number): void {
  const most = LEVELLING_RATE * dt;
  aim.pitch -= clamp(aim.pitch, -most, most);
  aim.roll -= clamp(aim.roll, -most, most);
  aim.applyAngles();
}
