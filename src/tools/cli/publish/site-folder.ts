// Replaces one published site with the next, in a folder that may also hold the user's own files.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ArchivedFile } from '../archive.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { decodeText, parseObject } from '../json.ts';
import { md5OfFile } from '../md5.ts';

/** Lists the files that the last publish wrote, with their hashes. Only those may be replaced or deleted. */
const MANIFEST = '.fathom-publish.json';

export type SiteFiles = ReadonlyMap<string, ArchivedFile>;

export interface Changes {
  /** The last build's files that were deleted. */
  readonly removed: string[];
  /** The last build's files that the user has edited since: replaced by this build's, or kept because it has none. */
  readonly editsReplaced: string[];
  readonly editsKept: string[];
}

export interface WriteOptions {
  /** Replaces files that no publish wrote. */
  readonly force: boolean;
  /** The hash of the archive that is kept with this site, if one is. */
  readonly archive?: string;
}

function readManifest(folder: string): JsonObject {
  try {
    const manifest = parseObject(decodeText(readFileSync(path.join(folder, MANIFEST))));
    return isObject(manifest) ? manifest : {};
  } catch {
    return {};
  }
}

/** The hash of the archive that a publish to `folder` last kept. */
export const lastArchiveOf = (folder: string): unknown => readManifest(folder).archive;

/** Whether a name with forward slashes stays inside the folder that it is joined to, on any system. */
function staysInside(name: string): boolean {
  const forbidden = process.platform === 'win32' ? /[\\\0:]/ : /[\\\0]|^[a-z]:/i;
  return !forbidden.test(name) && name.split('/').every((part) => !/^[. ]*$/.test(part));
}

/** The folders above a name, nearest last. */
function parentsOf(name: string): string[] {
  const parts = name.split('/');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('/'));
}

/** Refuses, before any long work, a path that can never be a folder. */
export function checkSiteFolder(folder: string): void {
  let nearest = path.resolve(folder);
  while (!existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
  if (folder.trim() === '' || (existsSync(nearest) && !statSync(nearest).isDirectory())) {
    throw new Failure(Exit.input, `"${folder}" cannot be a folder`, 'Choose another with --out');
  }
}

class SiteFolder {
  /** The names and hashes in the manifest. */
  private readonly ours: JsonObject = {};
  private readonly isManifestDamaged: boolean;

  constructor(private readonly root: string) {
    const { files } = readManifest(root);
    if (isObject(files)) this.ours = files;
    this.isManifestDamaged = !isObject(files) && existsSync(this.at(MANIFEST));
  }

  at(name: string): string {
    return path.join(this.root, name);
  }

  /** What becomes of the last publish's files, given the new site's names and hashes. */
  changesFor(hashes: ReadonlyMap<string, string>): Changes {
    const isPresent = (name: string): boolean =>
      staysInside(name) &&
      parentsOf(name).every((parent) => this.kindOf(parent) === 'folder') &&
      this.kindOf(name) === 'file';
    const changes: Changes = { removed: [], editsReplaced: [], editsKept: [] };
    for (const name of Object.keys(this.ours).filter(isPresent)) {
      const isEdited = !this.holds(name, this.ours[name]);
      if (!hashes.has(name)) (isEdited ? changes.editsKept : changes.removed).push(name);
      else if (isEdited && !this.holds(name, hashes.get(name))) changes.editsReplaced.push(name);
    }
    return changes;
  }

  /** Throws unless `name` can be written with no harm to anything that is not ours. */
  checkRoom(name: string, hash: string, stale: string[], force: boolean): void {
    const inTheWay = (obstacle: string, fix: string): Failure =>
      new Failure(Exit.disk, `${this.at(obstacle)} is in the way, and fathom did not write it`, fix);
    for (const parent of parentsOf(name)) {
      const kind = this.kindOf(parent);
      if (!kind || stale.includes(parent)) return;
      // A link to a folder is refused too: it could lead out of the site.
      if (kind !== 'folder') throw inTheWay(parent, 'Move it, or choose another --out');
    }
    const kind = this.kindOf(name);
    if (kind === 'folder') throw inTheWay(name, 'Move it, or choose another --out');
    if (kind && !force && !Object.hasOwn(this.ours, name) && !this.holds(name, hash)) {
      if (!this.isManifestDamaged)
        throw inTheWay(name, 'Move it, choose another --out, or let --force replace it');
      const problem = `${this.at(MANIFEST)} is damaged, so fathom cannot tell whether it wrote ${name}`;
      throw new Failure(Exit.disk, problem, 'Restore it, or let --force replace the files');
    }
  }

  kindOf(name: string): 'file' | 'folder' | 'other' | null {
    const stats = lstatSync(this.at(name), { throwIfNoEntry: false });
    return !stats ? null : stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
  }

  removeIfEmpty(name: string): void {
    try {
      rmdirSync(this.at(name));
    } catch {
      // It still holds something.
    }
  }

  private holds(name: string, hash: unknown): boolean {
    return this.kindOf(name) === 'file' && md5OfFile(this.at(name)) === hash;
  }
}

/** Writes everything aside first, then renames it into place, and undoes the renames if one fails. */
async function swapIn(site: SiteFolder, files: SiteFiles, manifest: string, stale: string[]): Promise<void> {
  const madeRoot = mkdirSync(site.at('.'), { recursive: true });
  const work = mkdtempSync(site.at('.fathom-'));
  const undo: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };
  const setAside = (name: string): void => move(site.at(name), path.join(work, `old-${undo.length}`));
  const entries = [...files.keys(), MANIFEST].map((name, index) => ({
    name,
    staged: path.join(work, `${index}`),
  }));
  try {
    for (const { name, staged } of entries)
      await writeFile(staged, (await files.get(name)?.open()) ?? manifest);
    stale.forEach(setAside);
    for (const { name, staged } of entries) {
      for (const parent of parentsOf(name)) {
        if (mkdirSync(site.at(parent), { recursive: true })) undo.push(() => rmdirSync(site.at(parent)));
      }
      const kind = site.kindOf(name);
      if (kind && kind !== 'folder') setAside(name);
      move(staged, site.at(name));
    }
  } catch (error) {
    // Should undoing fail too, the work folder is left, since it holds the old files.
    for (const step of undo.reverse()) step();
    rmSync(work, { recursive: true });
    if (madeRoot) site.removeIfEmpty('.');
    throw error;
  }
  rmSync(work, { recursive: true });
  for (const name of stale) for (const parent of parentsOf(name).reverse()) site.removeIfEmpty(parent);
}

/** Puts a site in `folder`, whole or not at all. */
export async function writeSite(
  folder: string,
  files: SiteFiles,
  { force, archive }: WriteOptions,
): Promise<Changes> {
  const escaping = [...files.keys()].find((name) => !staysInside(name) || name === MANIFEST);
  if (escaping !== undefined) {
    const problem = `The archive has an unsafe entry, "${escaping}", so nothing was unpacked`;
    throw new Failure(Exit.service, problem, 'Rename that asset in the Editor, and publish again');
  }
  try {
    const site = new SiteFolder(folder);
    const hashes = new Map([...files].map(([name, { hash }]) => [name, hash]));
    const changes = site.changesFor(hashes);
    const stale = changes.removed;
    for (const [name, hash] of hashes) site.checkRoom(name, hash, stale, force);
    const record = { archive: archive ?? lastArchiveOf(folder), files: Object.fromEntries(hashes) };
    await swapIn(site, files, `${JSON.stringify(record, null, 1)}\n`, stale);
    return changes;
  } catch (error) {
    if (error instanceof Failure) throw error;
    const problem = `The site could not be written to ${folder} (${reasonOf(error)})`;
    throw new Failure(
      Exit.disk,
      problem,
      'Check its permissions and the free space, or choose another --out',
    );
  }
}
