import { angleBetween, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import type { CameraState, Stage } from '../state.ts';

/** Between these angles from straight ahead the leash goes slack, so running at the camera never turns it. */
const SLACK_FROM = 95;
const SLACK_BY = 135;
/** The leash is worked out in pieces no longer than this share of its length. */
const PIECE = 0.05;
const MOST_PIECES = 40;
const SHORTEST_SHARE = 0.3;

function turnPerLength(angle: number): number {
  const taut = 1 - smoothstep(ramp(Math.abs(angle), SLACK_FROM, SLACK_BY));
  return Math.sin(angle * DEG_TO_RAD) * RAD_TO_DEG * taut;
}

/** A weightless boom that trails the subject, and so turns the view round corners. */
export class Leash implements Stage {
  run({ subject, motion, settings, wishes, restingYaw, boomShare, dt }: CameraState): void {
    const { leashLength, followHeading } = settings.follow;
    if (!settings.autoFollow || leashLength === 0 || (subject.steered && followHeading)) return;
    // A leash that is caught on a corner is shorter, and whips round it.
    const length = leashLength * Math.max(boomShare, SHORTEST_SHARE);
    const lengths = Math.min((motion.speed * dt * motion.meanCommitment) / length, PIECE * MOST_PIECES);
    if (lengths === 0) return;
    const angle = angleBetween(restingYaw, subject.frame.yawOf(motion.level));
    const pieces = Math.ceil(lengths / PIECE);
    const piece = lengths / pieces;
    let left = angle;
    for (let i = 0; i < pieces; i++) left -= turnPerLength(left - (turnPerLength(left) * piece) / 2) * piece;
    wishes.drift += angle - left;
  }
}
