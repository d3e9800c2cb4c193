import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../api.ts';
import { Exit, Failure } from '../failure.ts';
import { isObject } from '../../json-object.ts';
import type { Output } from '../output.ts';

/** Seconds between lines of progress. */
const REPORT_INTERVAL = 5;

export interface Scene {
  readonly id: number;
  readonly name: string;
}

export interface BuildRequest {
  readonly name: string;
  /** The first one starts the game. */
  readonly scenes: readonly Scene[];
  readonly minify: boolean;
  /** The engine's version. Without one, PlayCanvas takes its latest. */
  readonly engine?: string;
  /** In seconds. */
  readonly timeout: number;
}

/** The scenes that `wanted` names by name or id, or all of the branch's if it names none. */
export async function chooseScenes(api: Api, wanted: readonly string[]): Promise<Scene[]> {
  const scenes = (await api.list('scenes')).map(({ id, name }) => ({ id: Number(id), name: String(name) }));
  if (scenes.length === 0) {
    throw new Failure(Exit.input, 'The branch has no scenes', 'Check PLAYCANVAS_BRANCH_ID, or make a scene');
  }
  const find = (key: string): Scene => {
    const found = scenes.filter(({ id, name }) => String(id) === key || name.normalize() === key.normalize());
    if (found.length === 1) return found[0];
    const choices = (found.length > 0 ? found : scenes).map(({ id, name }) => `"${name}" (${id})`);
    const problem = `${found.length > 0 ? 'More than one' : 'No'} scene is called "${key}"`;
    throw new Failure(Exit.input, problem, `Give --scene the name or id of one of ${choices.join(', ')}`);
  };
  return wanted.length > 0 ? [...new Set(wanted.map(find))] : scenes;
}

/** Has PlayCanvas build the project, and returns the address of the archive. */
export async function runBuildJob(api: Api, request: BuildRequest, output: Output): Promise<string> {
  const started = Date.now();
  const { id } = await api.call('/api/apps/download', 'starting the build', {
    project_id: api.settings.projectId,
    branch_id: api.settings.branchId,
    name: request.name,
    scenes: request.scenes.map((scene) => scene.id),
    scripts_concatenate: true,
    scripts_minify: request.minify,
    engine_version: request.engine,
  });
  for (let polls = 1; ; polls++) {
    const { status, data, messages } = await api.call(`/api/jobs/${id}`, 'waiting for the build');
    const address = isObject(data) && data.download_url;
    if (status === 'complete' && typeof address === 'string' && URL.canParse(address, api.settings.baseUrl)) {
      return address;
    }
    if (status === 'complete' || status === 'error') {
      const said = [messages ?? []].flat().map((it) => (typeof it === 'string' ? it : JSON.stringify(it)));
      const reason = said.join('; ').replace(/\.$/, '') || 'it gave no archive and no reason';
      throw new Failure(
        Exit.service,
        `The build failed: ${reason}`,
        'Correct that in the Editor, and publish again',
      );
    }
    const seconds = Math.round((Date.now() - started) / 1000);
    if (seconds >= request.timeout) {
      throw new Failure(
        Exit.service,
        `The build was not done after ${seconds} s`,
        'Try again, with a longer --timeout',
      );
    }
    if (polls % REPORT_INTERVAL === 0) output.progress(`Still building after ${seconds} s...`);
    await sleep(1000);
  }
}
