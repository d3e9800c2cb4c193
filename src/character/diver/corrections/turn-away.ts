import { Vec3 } from 'playcanvas';
import { DEG_TO_RAD } from '../../../math/scalar.ts';
import type { DiverState } from '../state.ts';

/** Met squarely, a surface favours neither side, and still gets this share of the turn. */
const LEAST_TURN = 0.5;
/** The turn fades out over this much of the cosine, as the path comes parallel to the surface. */
const GLANCING = 0.35;
/** The cosine beyond which the diver heads so squarely at a surface that either way round will do. */
const SQUARELY = 0.4;
/** Corrections pitch no steeper than this many degrees, so that they never turn the diver over. */
const STEEPEST = 80;

const normal = new Vec3();

/**
 * Turns the aim from a surface by the shorter way, and never against the player's own steering.
 * @param away the surface's normal, toward the open
 * @param most the most degrees to turn
 * @param clearance the turn goes on until the diver heads this far from the surface, as a cosine
 * @param side the way that it last turned, 1 for left, or 0. It keeps to that, or would go to and fro in a corner.
 * @returns the side for the next call
 */
export function turnAway(
  diver: DiverState,
  away: Readonly<Vec3>,
  most: number,
  clearance: number,
  side: number,
): number {
  const { aim, input, frame, pitching } = diver;
  const closing = clearance - aim.forward.dot(away);
  if (closing <= 0 || Math.abs(aim.roll) > 90 || Math.abs(aim.pitch) > 90) return side;
  frame.toLocal(away, normal);
  const yaw = aim.yaw * DEG_TO_RAD;
  const pitch = aim.pitch * DEG_TO_RAD;
  const ahead = -normal.x * Math.sin(yaw) - normal.z * Math.cos(yaw);
  let left = normal.z * Math.sin(yaw) - normal.x * Math.cos(yaw);
  // A wall is passed by turning, and a floor by pitching.
  let up = (normal.y * Math.cos(pitch) - ahead * Math.sin(pitch)) * Math.abs(normal.y);
  if (Math.sqrt(left * left + up * up) < LEAST_TURN) {
    if (Math.abs(normal.y) > Math.SQRT1_2) up = LEAST_TURN * Math.sign(normal.y);
    else left = LEAST_TURN * Math.sign(input.steer === 0 ? left - 1e-3 || 1 : -input.steer);
  }
  if (closing > SQUARELY && left * side < 0 && input.steer === 0) left = -left;
  const degrees = (most * Math.min(1, closing / GLANCING)) / Math.sqrt(left * left + up * up);
  if (left * input.steer <= 0) {
    aim.yaw += left * degrees;
    diver.correctionYaw += left * degrees;
  }
  if (!pitching && aim.pitch * Math.sign(up) < STEEPEST) aim.pitch += up * degrees;
  aim.applyAngles();
  return Math.abs(left) > LEAST_TURN / 2 ? Math.sign(left) : 0;
}
