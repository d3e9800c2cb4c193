import { group, number } from '../../core/attributes/declare.ts';
import { angleBetween, DEG_TO_RAD, RAD_TO_DEG, ramp, smoothstep } from '../../math/scalar.ts';
import { Boom } from '../avoidance/boom.ts';
import { Behaviour } from '../behaviour.ts';
import type { CameraState } from '../state.ts';
import { Motion } from '../target/motion.ts';
import { SustainedRun } from '../target/sustained-run.ts';
import { Turn } from './turn.ts';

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

/** A weightless boom that trails the target, and so turns the view round corners. */
export class Leash extends Behaviour {
  static readonly attributes = {
    follow: group({
      /** Metres of the boom that drags the view round corners. Higher turns more lazily; 0 is off. */
      leashLength: number(5, { min: 0, slider: [0, 30] }),
    }),
  };

  private readonly motion = this.use(Motion);
  private readonly run = this.use(SustainedRun);
  private readonly turn = this.use(Turn);
  private readonly boom = this.use(Boom);

  override follow({ target, settings, dt }: CameraState<typeof Leash.attributes>): void {
    const { motion, turn } = this;
    const { leashLength, followHeading } = settings.follow;
    if (!settings.autoFollow || leashLength === 0 || (target.steered && followHeading)) return;
    // A leash that is caught on a corner is shorter, and whips round it.
    const length = leashLength * Math.max(this.boom.share, SHORTEST_SHARE);
    const lengths = Math.min((motion.speed * dt * this.run.meanWeight) / length, PIECE * MOST_PIECES);
    if (lengths === 0) return;
    const angle = angleBetween(turn.restingYaw, target.frame.yawOf(motion.level));
    const pieces = Math.ceil(lengths / PIECE);
    const piece = lengths / pieces;
    let left = angle;
    for (let i = 0; i < pieces; i++) left -= turnPerLength(left - (turnPerLength(left) * piece) / 2) * piece;
    turn.drift += angle - left;
  }
}
