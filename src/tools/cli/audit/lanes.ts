// Runs an audit's jobs on a thread for each core.
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Lane } from '../../audit/audit.ts';
import { Refusal, type Level } from '../../audit/level.ts';
import { NO_ENGINE } from '../check/no-engine.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { inDist } from '../package-files.ts';

export type Answer = { result: unknown } | { refusal: { problem: string; fix: string } };

/** Generous bytes for a thread's own engine, and for its copy of the level. */
const BYTES = { thread: 250e6, triangle: 300, entity: 10e3 };

/** A container may show every core of its host, and have the memory for few. */
function countLanes({ entities, colliderMeshes, drawnMeshes }: Level): number {
  const meshes = [...Object.values(colliderMeshes), ...Object.values(drawnMeshes)].flatMap((it) => it ?? []);
  const triangles = meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const each = BYTES.thread + triangles * BYTES.triangle + entities.length * BYTES.entity;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor((0.75 * memory) / each)));
}

function explain(error: unknown): unknown {
  if (reasonOf(error) === 'ERR_MODULE_NOT_FOUND') return NO_ENGINE;
  if (reasonOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  return new Failure(Exit.input, 'The level does not fit in memory', 'Split it into scenes');
}

function laneOf(worker: Worker): Lane {
  const waiting: { resolve(result: unknown): void; reject(error: unknown): void }[] = [];
  let fault: unknown;
  function fail(error: unknown): void {
    fault ??= explain(error);
    for (const { reject } of waiting.splice(0)) reject(fault);
  }

  worker.on('error', fail).on('exit', () => fail(new Error('a thread stopped')));
  worker.on('message', (answer: Answer) => {
    const asker = waiting.shift();
    if ('result' in answer) asker?.resolve(answer.result);
    else asker?.reject(new Refusal(answer.refusal.problem, answer.refusal.fix));
  });
  // What the engine and the scripts print would spoil the JSON. `check` lists their warnings.
  worker.stdout.resume();
  worker.stderr.resume();
  return (job) =>
    new Promise((resolve, reject) => {
      if (fault) return reject(fault);
      waiting.push({ resolve, reject });
      worker.postMessage(job);
    });
}

export async function withLanes<Result>(
  level: Level,
  use: (lanes: Lane[]) => Promise<Result>,
): Promise<Result> {
  const options = { workerData: level, stdout: true, stderr: true };
  const workers = Array.from(
    { length: countLanes(level) },
    () => new Worker(inDist('cli/audit-worker.mjs'), options),
  );
  try {
    return await use(workers.map(laneOf));
  } finally {
    await Promise.all(workers.map((it) => it.terminate()));
  }
}
