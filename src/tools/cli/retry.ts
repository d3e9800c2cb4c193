import { setTimeout as sleep } from 'node:timers/promises';
import { Exit, Failure } from './failure.ts';
import type { Output } from './output.ts';

/** Seconds to wait before each new try. */
const PAUSES = [0.5, 1, 2, 4];
/** Rate limits are counted by the minute, so no true one lasts longer than this many seconds. */
const LONGEST_WAIT = 65;

/** A failure that may pass. `until` is when the service says that it will, in epoch seconds. */
export class Setback extends Failure {
  constructor(
    problem: string,
    fix: string,
    readonly until = 0,
  ) {
    super(Exit.service, problem, fix);
  }
}

/** Runs `attempt` until it succeeds, fails for good or has had its tries, which start afresh when `done` rises. */
export async function withRetries<Result>(
  output: Output,
  attempt: () => Promise<Result>,
  done = (): number => 0,
): Promise<Result> {
  for (let tries = 0; ; tries++) {
    const before = done();
    try {
      return await attempt();
    } catch (error) {
      if (done() > before) tries = 0;
      if (!(error instanceof Setback) || tries === PAUSES.length) throw error;
      const seconds = Math.max(PAUSES[tries], error.until - Date.now() / 1000);
      if (seconds > LONGEST_WAIT) throw error;
      output.progress(`${error.problem}; trying again in ${Math.ceil(seconds)} s.`);
      await sleep(seconds * 1000);
    }
  }
}

/** What an HTTP status from the API means to the user. `doing` continues "while". */
export function statusFailure(status: number, doing: string, detail = '', until = 0): Failure {
  const answer = `while ${doing} (${status}${detail && `: ${detail}`})`;
  const refused = (problem: string, fix: string): Failure =>
    new Failure(Exit.refused, `${problem} ${answer}`, fix);
  if (status === 401) {
    return refused(
      'PlayCanvas rejected the API key',
      'Set PLAYCANVAS_API_KEY to a new token from your account page',
    );
  }
  if (status === 403) {
    return refused(
      'PlayCanvas denied access',
      "Check PLAYCANVAS_PROJECT_ID, and that the key's account may write to that project",
    );
  }
  if (status === 429) {
    return new Setback(`PlayCanvas's rate limit was reached ${answer}`, 'Wait a minute and try again', until);
  }
  if (status >= 500) return new Setback(`PlayCanvas had a server error ${answer}`, 'Try again later');
  if (status < 400) return refused('The server redirected the request', 'Check PLAYCANVAS_BASE_URL');
  const ids = 'PLAYCANVAS_PROJECT_ID and PLAYCANVAS_BRANCH_ID';
  if (status === 404) return refused('PlayCanvas found no such project or branch', `Check ${ids}`);
  return refused('PlayCanvas refused the request', `${detail ? 'Correct that, or check' : 'Check'} ${ids}`);
}

export function connectionFailure(doing: string, reason: string): Failure {
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(reason)) {
    return new Failure(
      Exit.service,
      `The server's certificate was not trusted while ${doing} (${reason})`,
      "Check PLAYCANVAS_BASE_URL, or name your network's certificate in NODE_EXTRA_CA_CERTS",
    );
  }
  return new Setback(`The connection failed while ${doing} (${reason})`, 'Check your network and try again');
}
