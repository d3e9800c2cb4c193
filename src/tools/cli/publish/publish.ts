import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Api, noRoomForDownload } from '../api.ts';
import { BadArchive, OverLimit, readArchive } from '../archive.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { md5OfFile } from '../md5.ts';
import { oneLine, plural, type Outcome, type Output } from '../output.ts';
import { readSettings } from '../settings.ts';
import { chooseScenes, runBuildJob } from './build-job.ts';
import { checkSiteFolder, lastArchiveOf, writeSite, type Changes, type SiteFiles } from './site-folder.ts';

export interface PublishOptions {
  readonly out: string;
  /** True for the default name. */
  readonly zip?: string | true;
  readonly scene?: string[];
  readonly name?: string;
  readonly minify: boolean;
  readonly engine?: string;
  readonly force?: boolean;
  readonly timeout: number;
}

/** An open file with no name, which goes when the command does, however that ends. */
function openScratchFile(): number {
  const file = path.join(tmpdir(), `fathom-${randomUUID()}.zip`);
  try {
    const descriptor = openSync(file, 'wx+', 0o600);
    rmSync(file);
    return descriptor;
  } catch (error) {
    throw noRoomForDownload(error);
  }
}

/** With a listener, an interruption waits until the work is over, and cannot leave half a site. */
async function uninterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  const wait = (): void => {};
  process.on('SIGINT', wait).on('SIGTERM', wait);
  try {
    return await work();
  } finally {
    process.off('SIGINT', wait).off('SIGTERM', wait);
  }
}

async function readSite(archive: number): Promise<SiteFiles> {
  const entries = await readArchive(archive).catch((error: unknown) => {
    if (!(error instanceof BadArchive)) throw noRoomForDownload(error);
    const fix = error instanceof OverLimit ? `${error.fix}, and publish again` : 'Publish again';
    throw new Failure(Exit.service, `The downloaded zip ${error.problem}`, fix);
  });
  const files = new Map([...entries].map(([name, file]) => [name.replace(/^(\.\/)+/, ''), file]));
  if (files.has('index.html')) return files;
  throw new Failure(
    Exit.service,
    'The downloaded zip has no index.html, so it is not a site',
    'Publish again',
  );
}

/** The archive is written first and named last, so that a failure of either step leaves both as they were. */
async function withArchive<Result>(
  file: string,
  archive: number,
  mayReplace: (hash: string) => boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  const staged = `${file}.${process.pid}.part`;
  let isStaged = false;
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (existing && !mayReplace(md5OfFile(file))) {
      const problem = `${file} is in the way, and is not the last publish's archive`;
      throw new Failure(Exit.disk, problem, 'Move it, name a file after --zip, or let --force replace it');
    }
    mkdirSync(path.dirname(file), { recursive: true });
    isStaged = true;
    await writeFile(staged, createReadStream('', { fd: archive, start: 0, autoClose: false }));
    const result = await work();
    renameSync(staged, file);
    return result;
  } catch (error) {
    if (isStaged) rmSync(staged, { force: true });
    if (error instanceof Failure) throw error;
    throw new Failure(
      Exit.disk,
      `${file} could not be written (${reasonOf(error)})`,
      'Give --zip another path',
    );
  }
}

function describe(out: string, count: number, { removed, editsReplaced, editsKept }: Changes): string[] {
  const tidied = removed.length > 0 ? `, and deleted ${removed.length} of the last build's` : '';
  const keyFile = ['pcconfig.json', '.pcconfig'].find((name) => existsSync(path.join(out, name)));
  const advice = keyFile
    ? `Do not upload that folder as it is: its ${keyFile} may hold your API key. Move that file out first.`
    : 'Any static host can serve that folder.';
  return [
    `Wrote ${plural(count, 'file')} to ${out}${tidied}. ${advice}`,
    ...editsReplaced.map((name) => oneLine(`Replaced ${name}, which you had edited.`)),
    ...editsKept.map((name) => oneLine(`Kept ${name}, which you had edited, though this build lacks it.`)),
  ];
}

export async function publish(options: PublishOptions, output: Output): Promise<Outcome> {
  const api = new Api(readSettings(output), output);
  checkSiteFolder(options.out);
  const out = path.resolve(options.out);
  const zip = options.zip === true ? `${out}.zip` : options.zip ? path.resolve(options.zip) : null;
  if (zip && `${out}${path.sep}`.startsWith(`${zip}${path.sep}`)) {
    throw new Failure(
      Exit.input,
      `${zip} cannot be both the archive and a folder`,
      'Give --zip another path',
    );
  }
  const scenes = await chooseScenes(api, options.scene ?? []);
  const name = options.name ?? scenes[0].name;

  output.progress(`Building ${plural(scenes.length, 'scene')}, starting with "${scenes[0].name}"...`);
  const address = await runBuildJob(api, { ...options, name, scenes }, output);
  output.progress('Downloading...');
  const archive = openScratchFile();
  await api.download(address, archive);
  const files = await readSite(archive);
  const { force = false } = options;
  const kept = zip ? md5OfFile(archive) : undefined;
  const unpack = (): Promise<Changes> => writeSite(out, files, { force, archive: kept });
  // A name that the user did not choose may be that of a backup, as with `--out .`.
  const mayReplace = (hash: string): boolean =>
    force || options.zip !== true || hash === kept || hash === lastArchiveOf(out);
  const changes = await uninterrupted(() => (zip ? withArchive(zip, archive, mayReplace, unpack) : unpack()));

  const lines = describe(out, files.size, changes);
  if (zip) lines.push(`The archive is ${zip}.`);
  return { exit: Exit.ok, lines, json: { out, zip, name, scenes, files: files.size, ...changes } };
}
