// Leads an audit, or plays for the leader. The page does neither, since even sorting a large level's faults takes a while.
import { audit, type Lane } from '../../audit/audit.ts';
import { Refusal, type Level } from '../../audit/level.ts';
import { Player } from '../../audit/player.ts';
import { ask } from './ask.ts';
import type { Answer, Request } from './messages.ts';

const SEED = 1;

const answer = (it: Answer): void => postMessage(it);

/** Its worker starts with its first job, and ends with the leader's. */
function laneFor(level: Level): Lane {
  let worker: Worker | undefined;
  return async (job) => {
    if (!worker) await ask((worker = new Worker(location.href)), { level });
    return ask(worker, { job });
  };
}

let player: Player | undefined;

async function serve(request: Request): Promise<unknown> {
  if ('job' in request) return player?.run(request.job);
  if ('level' in request) return void (player = new Player(request.level));
  const lanes = Array.from({ length: request.players }, () => laneFor(request.audit));
  const report = await audit(request.audit.name, lanes, {
    seed: SEED,
    onProgress: (progress) => answer({ progress }),
  });
  // The viewport has the level already.
  return { ...report, geometry: undefined, cells: undefined };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  serve(data).then(
    (result) => answer({ result }),
    (error: Error) =>
      answer(
        error instanceof Refusal
          ? { refusal: { problem: error.problem, fix: error.fix } }
          : { fault: error.message },
      ),
  );
});
