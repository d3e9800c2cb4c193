// A game that never syncs should not install playcanvas-sync, so it is fetched when it is needed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Exit, Failure, reasonOf } from '../failure.ts';
import type { Output } from '../output.ts';
import { installedCopies, PCSYNC_VERSION } from '../package-files.ts';

const NAME = 'playcanvas-sync';
/** Milliseconds. */
const PATIENCE = 300_000;

function isTested(folder: string): boolean {
  const manifest = path.join(folder, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === PCSYNC_VERSION;
}

/** The folder of the version that Fathom is tested with: the project's own copy, or one that npm puts in `scratch`. */
export function findPcsync(scratch: string, output: Output): string {
  const users = [import.meta.url, path.resolve('package.json')];
  const own = users.flatMap((it) => installedCopies(NAME, it)).find(isTested);
  if (own) return own;

  const wanted = `${NAME}@${PCSYNC_VERSION}`;
  output.progress(`Fetching ${wanted}...`);
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(PLAYCANVAS_|npm_config_local_prefix)/i.test(name)),
  );
  // This keeps npm in the folder. So would --prefix, but that hides the machine's own registry and certificates.
  writeFileSync(path.join(scratch, 'package.json'), '{}');
  const flags = '--no-save --ignore-scripts --prefer-offline --no-audit --no-fund';
  const options = { cwd: scratch, env, shell: true, timeout: PATIENCE, encoding: 'utf8' } as const;
  const { stderr, error } = spawnSync(`npm install ${wanted} ${flags}`, options);
  const fetched = path.join(scratch, 'node_modules', NAME);
  if (isTested(fetched)) return fetched;
  const reason = /code (\w+)/.exec(stderr)?.[1] ?? reasonOf(error ?? 'no reason given');
  throw new Failure(
    Exit.service,
    `npm could not fetch ${wanted} (${reason})`,
    `Run "npm install --save-dev ${wanted}"`,
  );
}
