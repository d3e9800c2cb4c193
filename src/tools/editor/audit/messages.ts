import type { Job } from '../../audit/jobs.ts';
import type { Level } from '../../audit/level.ts';
import type { Progress } from '../../audit/report.ts';

/** The page asks a leader for an audit. The leader gives each of its players the level, and then jobs. */
export type Request = { audit: Level; players: number } | { level: Level } | { job: Job };

export type Answer =
  | { result: unknown }
  | { progress: Progress }
  | { refusal: { problem: string; fix: string } }
  | { fault: string };
