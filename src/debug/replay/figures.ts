import { Vec3 } from 'playcanvas';
import { AT, Flag, has, takeVector, type Frame } from './frame.ts';

/** Seconds within which a change of distance is one jolt. */
const JOLT_TIME = 0.1;

/** How a camera fared. */
export interface ReplayFigures {
  /** Metres from the eye to the character's chest. Null if shots had the view throughout. */
  nearest: number | null;
  /** Seconds with the eye close against the character, and with a solid between them. */
  crushed: number;
  hidden: number;
  cuts: number;
  /** The most metres that the eye came in or went out within 0.1 s, but for cuts. */
  jolt: number;
}

export interface ReplayComparison {
  /** The seconds that were replayed. */
  seconds: number;
  recorded: ReplayFigures;
  replayed: ReplayFigures;
  /** The most metres between the two eyes. */
  apart: number;
}

class Tally {
  readonly figures: ReplayFigures = { nearest: null, crushed: 0, hidden: 0, cuts: 0, jolt: 0 };
  private recent: { time: number; distance: number }[] = [];

  add(frame: Frame, time: number): void {
    const { figures } = this;
    const [dt, distance] = [frame[AT.time + 1], frame[AT.distance]];
    const isCut = has(frame, Flag.CUT);
    const isOwn = !has(frame, Flag.FOREIGN);
    const isJudged = isOwn && has(frame, Flag.JUDGED);
    if (isCut && isOwn) figures.cuts++;
    if (isCut || !isJudged) this.recent = [];
    if (!isJudged) return;
    figures.nearest = Math.min(distance, figures.nearest ?? distance);
    if (has(frame, Flag.CRUSHED)) figures.crushed += dt;
    if (has(frame, Flag.HIDDEN)) figures.hidden += dt;
    this.recent = this.recent.filter((it) => time - it.time < Math.max(JOLT_TIME, dt) + 1e-6);
    for (const it of this.recent) figures.jolt = Math.max(figures.jolt, Math.abs(distance - it.distance));
    this.recent.push({ time, distance });
  }
}

const [then, now] = [new Vec3(), new Vec3()];

/** The two cameras of a replay, side by side. */
export class Comparison {
  readonly pairs: (readonly [recorded: Frame, replayed: Frame])[] = [];
  /** The pair in which they were furthest apart. */
  widest = 0;
  seconds = 0;
  private apart = 0;
  private readonly recorded = new Tally();
  private readonly replayed = new Tally();

  get result(): ReplayComparison {
    const { seconds, apart, recorded, replayed } = this;
    return { seconds, recorded: { ...recorded.figures }, replayed: { ...replayed.figures }, apart };
  }

  add(recorded: Frame, replayed: Frame): void {
    this.seconds += recorded[AT.time + 1];
    this.recorded.add(recorded, this.seconds);
    this.replayed.add(replayed, this.seconds);
    if (has(recorded, Flag.FOREIGN)) return;
    const apart = takeVector(recorded, AT.eye, then).distance(takeVector(replayed, AT.eye, now));
    if (apart > this.apart) [this.apart, this.widest] = [apart, this.pairs.length];
    this.pairs.push([recorded, replayed]);
  }
}
