import { readdirSync, readFileSync } from 'node:fs';
import { Api } from '../api.ts';
import { Exit, Failure } from '../failure.ts';
import { oneLine, plural, type Outcome, type Output } from '../output.ts';
import { inDist, VERSION } from '../package-files.ts';
import { Setback, withRetries } from '../retry.ts';
import { readSettings } from '../settings.ts';
import { push } from './pcsync.ts';
import { needingParse, planSync, type EditorFiles, type Plan } from './plan.ts';

export interface SyncOptions {
  readonly dryRun?: boolean;
  readonly folder?: string;
}

function readEditorFiles(): EditorFiles {
  const names = readdirSync(inDist('editor')).filter((name) => /^fathom-.*\.mjs$/.test(name));
  return new Map(names.sort().map((name) => [name, readFileSync(inDist(`editor/${name}`), 'utf8')]));
}

/** playcanvas-sync writes only to the branch that the key's owner has open in the Editor. */
async function checkBranch(api: Api): Promise<void> {
  const { projectId, branchId, apiKey } = api.settings;
  const route = `/editor/project/${projectId}/branch?access_token=${encodeURIComponent(apiKey)}`;
  const { id, name } = await api.call(route, 'asking for your branch');
  if (id === branchId) return;
  throw new Failure(
    Exit.refused,
    `The Editor has branch ${name ? `"${name}" (${id})` : id} open, but PLAYCANVAS_BRANCH_ID is ${branchId}`,
    'Switch branch in the Editor, or change the setting',
  );
}

/** playcanvas-sync reports success for files that it skipped, and the service takes a moment to hash new ones. */
function verify(api: Api, files: EditorFiles, folder: string, output: Output): Promise<void> {
  return withRetries(output, async () => {
    const { create, update } = planSync(files, await api.list('assets'), folder);
    const [first, ...others] = [...create, ...update];
    if (!first) return;
    const names = others.length > 0 ? `${first} and ${plural(others.length, 'other file')}` : first;
    throw new Setback(
      `The hash check failed for ${names}, which did not arrive whole`,
      'Run fathom sync again',
    );
  });
}

function describe(plan: Plan, parse: string[], dryRun: boolean): string[] {
  const { create, update, unchanged, leftOver } = plan;
  const place = `"/${oneLine(plan.folder)}"`;
  const counts = `${create.length} new, ${update.length} changed, ${unchanged.length} unchanged`;
  const lines: string[] = [];
  if (create.length + update.length === 0) {
    lines.push(`Fathom ${VERSION} in ${place} is up to date: ${plural(unchanged.length, 'file')} unchanged.`);
  } else if (dryRun) {
    lines.push(...create.map((it) => `  Would create ${it}`), ...update.map((it) => `  Would update ${it}`));
    lines.push(`Dry run for ${place}, so nothing was sent: ${counts}.`);
  } else {
    lines.push(`Fathom ${VERSION} is in ${place}, verified by hash: ${counts}.`);
  }
  if (parse.length > 0) {
    lines.push(
      `These scripts ${dryRun ? 'would ' : ''}need Parse in the Editor:`,
      ...parse.map((it) => `  ${it}`),
    );
    lines.push('The companion, from "fathom templates", parses them all.');
  }
  // playcanvas-sync creates every asset with Preload on.
  if (!dryRun && create.some((it) => !parse.includes(it))) {
    lines.push(
      "Press the button in the Editor's Fathom panel, or every build loads all of the new libraries.",
    );
  }
  if (leftOver.length > 0) {
    lines.push(`No part of this version, and left alone: ${oneLine(leftOver.join(', '))}.`);
    lines.push(
      'Delete them in the Editor. Until then, the companion excludes those that were part of Fathom.',
    );
  }
  return lines;
}

export async function sync(options: SyncOptions, output: Output): Promise<Outcome> {
  const settings = readSettings(output);
  if (!settings.baseUrl.startsWith('https://')) {
    throw new Failure(Exit.input, 'playcanvas-sync needs https', 'Correct PLAYCANVAS_BASE_URL');
  }
  const dryRun = options.dryRun ?? settings.dryRun;
  const api = new Api(settings, output);
  const files = readEditorFiles();
  output.progress(`Comparing with project ${settings.projectId}...`);
  await checkBranch(api);
  const plan = planSync(files, await api.list('assets'), options.folder);
  const sent = [...plan.create, ...plan.update];
  // playcanvas-sync's own dry run uploads, so it is not even started.
  if (!dryRun && sent.length > 0) {
    output.progress(`Uploading ${plural(sent.length, 'file')}...`);
    await push(new Map([...files].filter(([name]) => sent.includes(name))), plan.folder, settings, output);
    await verify(api, files, plan.folder, output);
  }
  const parse = needingParse(files, sent);
  return {
    exit: Exit.ok,
    lines: describe(plan, parse, dryRun),
    json: { version: VERSION, dryRun, ...plan, parse },
  };
}
