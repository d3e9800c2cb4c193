// What passes between an audit and the workers that play for it. All of it is plain data.
import type { Cell, Finding, Fix, Kind, Named, Replay, Report } from './report.ts';

/** One short run of the bot, from a fresh start. */
export interface Run {
  readonly path: number[][];
  /** The point of the path that it is for. */
  readonly spot: number[];
  readonly swims: boolean;
  /** Degrees from the way ahead at which the view starts. */
  readonly viewYaw: number;
  /** With look input it stops at the spot, and turns the view so many degrees a second. Otherwise 0. */
  readonly look: number;
  /** It jumps at the spot, or walks off it into what may be a hole. */
  readonly dares: 'jump' | 'hole' | null;
}

/** A frame in which something is wrong. */
export interface Fault {
  readonly kind: Kind;
  readonly position: number[];
  readonly seconds: number;
  readonly entities: Named[];
  /** The run's number among those of its job, and then among all. */
  run: number;
}

export interface Survey extends Pick<Report, 'start' | 'madeUp' | 'character' | 'geometry'> {
  readonly runs: Run[];
  readonly cells: Omit<Cell, 'played' | 'suffered'>[];
  /** What needs no playing to be seen. */
  readonly findings: Finding[];
}

export interface Played {
  readonly faults: Fault[];
  /** The stage's, which sets the size of a cell. */
  readonly scale: number;
  /** Seconds, by `cellKey`. */
  readonly visits: Map<string, number>;
}

/** Faults that lie together. */
export interface Trouble {
  readonly kind: Kind;
  readonly position: number[];
  readonly faults: Fault[];
  readonly entities: Named[];
  /** The bot's seconds in its cells. */
  readonly played: number;
}

export interface Proof {
  readonly fix: Fix | null;
  readonly replay: Replay;
  readonly replayFixed: Replay | null;
}

export type Job =
  | { readonly type: 'survey'; readonly seed: number }
  | { readonly type: 'play'; readonly runs: Run[] }
  | {
      readonly type: 'prove';
      readonly trouble: Trouble;
      readonly runs: Run[];
      readonly worst: Run;
      readonly tries: boolean;
    };

/** A worker that holds a `Player` for the level. */
export type Lane = (job: Job) => Promise<unknown>;
