import type { Level } from '../../audit/level.ts';
import type { Progress, Report } from '../../audit/report.ts';
import { workerUrl } from '../calls.ts';
import { unzip } from '../kit.ts';
import { ask } from './ask.ts';

/** The code of worker.ts, gzipped, in base64. It is apart from the kit, so that only an audit unpacks it. */
declare const AUDITOR: string;

/** Each holds an engine and the level, in a tab that holds both already. */
const MOST_PLAYERS = 6;

export type Outcome = Omit<Report, 'geometry' | 'cells'>;

let url: Promise<string> | undefined;

export async function runAudit(
  level: Level,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const code = await (url ??= unzip(AUDITOR).text().then(workerUrl));
  signal.throwIfAborted();
  const leader = new Worker(code);
  // One core is left to the Editor.
  const players = Math.max(1, Math.min(MOST_PLAYERS, (navigator.hardwareConcurrency || 2) - 1));
  const cancelled = new Promise((_, reject) => signal.addEventListener('abort', reject));
  try {
    return (await Promise.race([ask(leader, { audit: level, players }, onProgress), cancelled])) as Outcome;
  } finally {
    leader.terminate();
  }
}
