// One lane of an audit, on a thread of its own.
import { parentPort, workerData } from 'node:worker_threads';
import type { Lane } from '../../audit/audit.ts';
import { Refusal, type Level } from '../../audit/level.ts';
import { Player } from '../../audit/player.ts';
import type { Answer } from './lanes.ts';

let player: Player | undefined;

async function answer(job: Parameters<Lane>[0]): Promise<Answer> {
  try {
    player ??= new Player(workerData as Level);
    return { result: await player.run(job) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { problem: error.problem, fix: error.fix } };
  }
}

// In turn, so that the answers come in the order of the jobs.
let last = Promise.resolve();
parentPort?.on('message', (job) => {
  last = last.then(async () => parentPort?.postMessage(await answer(job)));
});
