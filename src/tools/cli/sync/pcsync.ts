// Runs playcanvas-sync on a folder that holds nothing but the files to send.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { SILENCE } from '../api.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { isObject } from '../../json-object.ts';
import { parseObject } from '../json.ts';
import type { Output } from '../output.ts';
import { inDist } from '../package-files.ts';
import { connectionFailure, statusFailure, withRetries } from '../retry.ts';
import type { Settings } from '../settings.ts';
import { findPcsync } from './find-pcsync.ts';
import type { EditorFiles } from './plan.ts';

const DOING = 'uploading';
const TARGET = 'assets';
const MATCH_NOTHING = '(?!)';

/** The user's own target folder, filters and files of settings would make it send other things, or none. */
function environment(settings: Settings, home: string, target: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PLAYCANVAS_/i.test(name))),
    HOME: home,
    USERPROFILE: home,
    PLAYCANVAS_API_KEY: settings.apiKey,
    PLAYCANVAS_PROJECT_ID: String(settings.projectId),
    PLAYCANVAS_BRANCH_ID: settings.branchId,
    PLAYCANVAS_BASE_URL: settings.baseUrl,
    PLAYCANVAS_TARGET_DIR: target,
    PLAYCANVAS_BAD_FILE_REG: MATCH_NOTHING,
    PLAYCANVAS_BAD_FOLDER_REG: MATCH_NOTHING,
  };
}

const isReport = (line: string): boolean => line.startsWith('Failed {');

/** Reads the preload's last words, or else the message that pcsync prints when it cannot learn the branch. */
function explain(lines: string[], output: Output): Failure {
  const report = parseObject(lines.find(isReport)?.slice(7) ?? '');
  const { status, until, code, message } = isObject(report) ? report : ({} as Record<string, undefined>);
  const text = output.redact([...lines.filter((line) => !isReport(line)), message].join(' ').trim());
  const answered = Number(status ?? /\b(?:HTTP |(?=\d+ - ))([45]\d\d)\b/.exec(text)?.[1]);
  // The server's own reason, such as a full account. It quotes the answer a second time.
  const said = /"error\\?":\s*\\?"(.{1,200}?)\\?"[,}]/.exec(text)?.[1];
  if (answered) return statusFailure(answered, DOING, said, Number(until) || 0);
  const dropped = code ?? /\bE[A-Z_]{4,}\b|socket hang up|fetch failed|aborted/.exec(text)?.[0];
  if (dropped) return connectionFailure(DOING, String(dropped));
  return new Failure(Exit.service, `playcanvas-sync failed: ${text.slice(0, 200)}`, 'Run fathom sync again');
}

function run(pcsync: string, env: NodeJS.ProcessEnv, sent: Set<string>, output: Output): Promise<void> {
  const [program, pager] = ['pcsync.js', 'src/load-assets.js'].map((it) => path.join(pcsync, it));
  const preload = pathToFileURL(inDist('cli/pcsync-preload.mjs')).href;
  // Without the extension, it skips .mjs files and reports success.
  const args = ['--import', preload, program, 'pushAll', '--yes', '--ext', 'mjs'];
  const child = spawn(process.execPath, args, {
    cwd: env.HOME,
    env: { ...env, FATHOM_PAGER: pager },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  // Twice as long, because it prints nothing until a file is up.
  const timer = setTimeout(() => child.kill(), 2 * SILENCE * 1000);
  const others: string[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => {
    timer.refresh();
    if (!/^(Created|Updated) /.test(line)) return void others.push(line);
    sent.add(line);
    output.progress(`  ${line}`);
  });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code) => {
      clearTimeout(timer);
      if (code === 0) resolve();
      else reject(child.killed ? connectionFailure(DOING, 'no answer') : explain(others, output));
    });
  });
}

/** Makes a temporary home for playcanvas-sync, whose `TARGET` holds the files. */
function stage(files: EditorFiles, folder: string): string {
  let home: string | undefined;
  try {
    home = mkdtempSync(path.join(tmpdir(), 'fathom-sync-'));
    const place = path.join(home, TARGET, folder);
    mkdirSync(place, { recursive: true });
    for (const [name, text] of files) writeFileSync(path.join(place, name), text);
    return home;
  } catch (error) {
    if (home) rmSync(home, { recursive: true, force: true });
    throw new Failure(
      Exit.disk,
      `The files for "/${folder}" could not be prepared in ${tmpdir()} (${reasonOf(error)})`,
      "Check that folder's permissions and free space, and that this system allows the asset folder's name",
    );
  }
}

/** Uploads files to a folder of the project. A new try sends only what has not yet arrived. */
export async function push(
  files: EditorFiles,
  folder: string,
  settings: Settings,
  output: Output,
): Promise<void> {
  const home = stage(files, folder);
  try {
    const env = environment(settings, home, path.join(home, TARGET));
    // The child starts elsewhere, where a relative path would name nothing.
    if (env.NODE_EXTRA_CA_CERTS) env.NODE_EXTRA_CA_CERTS = path.resolve(env.NODE_EXTRA_CA_CERTS);
    const pcsync = findPcsync(home, output);
    const sent = new Set<string>();
    await withRetries(
      output,
      () => run(pcsync, env, sent, output),
      () => sent.size,
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
