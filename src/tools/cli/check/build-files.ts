// Opens an exported build, folder or zip, as one list of files.
import { createReadStream, openSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { BadArchive, readArchive, startsAsZip } from '../archive.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { type JsonObject } from '../../json-object.ts';
import { decodeText, parseObject } from '../json.ts';
import { brief, count, LIMITS, size } from '../limits.ts';

const CONFIG = 'config.json';
const CLUTTER = /(^|[/\\])(\.(?!\.?[/\\])|__MACOSX[/\\]|node_modules([/\\]|$))/;
const GIVE_A_BUILD = 'Give the folder or zip of a build exported from PlayCanvas';

interface BuildFile {
  readonly size: number;
  open(): Readable | Promise<Readable>;
}

type Listing = Map<string, BuildFile>;

export const unreadable = (problem: string, fix = 'Export the build again'): Failure =>
  new Failure(Exit.input, problem, fix);

const onDisk = (file: string): BuildFile => ({
  get size() {
    return statSync(file).size;
  },
  open: () => createReadStream(file),
});

function listFolder(root: string, folder = '', files: Listing = new Map()): Listing {
  if (folder.split('/').length - 1 > LIMITS.folderDepth) {
    const problem = `${root} nests ${brief(folder)} over the limit of ${LIMITS.folderDepth} folders deep`;
    throw unreadable(problem, 'Move those files up');
  }
  for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = folder + entry.name;
    if (CLUTTER.test(name)) continue;
    if (entry.isDirectory()) listFolder(root, `${name}/`, files);
    else files.set(name, onDisk(path.join(root, name)));
    if (files.size > LIMITS.files) {
      throw unreadable(
        `${root} holds over the limit of ${count(LIMITS.files)} files`,
        "Give just the build's folder",
      );
    }
  }
  return files;
}

async function listInput(input: string): Promise<Listing> {
  if (statSync(input).isDirectory()) return listFolder(input);
  if (path.basename(input) === CONFIG) return listFolder(path.dirname(input));
  const zip = openSync(input, 'r');
  if (!/\.zip$/i.test(input) && !startsAsZip(zip))
    throw unreadable(`${input} is neither a folder nor a zip`, "Give the build's folder or zip");
  const files = [...(await readArchive(zip))].filter(([name]) => !CLUTTER.test(name));
  return new Map(files.map(([name, file]) => [path.posix.normalize(name), file]));
}

/** A zip or a folder may wrap the build in other folders. */
function findRoot(input: string, names: string[]): string {
  const depthOf = (name: string): number => name.split('/').length;
  const configs = names.filter((name) => path.posix.basename(name) === CONFIG);
  const least = configs.reduce((depth, name) => Math.min(depth, depthOf(name)), Infinity);
  const found = configs.filter((name) => depthOf(name) === least);
  if (found.length === 1) return found[0].slice(0, -CONFIG.length);
  if (found.length > 1)
    throw unreadable(`${input} holds several builds: ${found.join(', ')}`, 'Give just one');
  const inner = names.find((name) => /\.zip$/i.test(name));
  if (inner)
    throw unreadable(`${input} has no ${CONFIG}, but holds the zip ${inner}`, 'Give that zip by itself');
  throw unreadable(`${input} has no ${CONFIG}`, GIVE_A_BUILD);
}

function decodeUrl(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

export class BuildFiles {
  /** By composed name: macOS stores accents apart from their letters. */
  private readonly files: Listing = new Map();
  private jsonBytes = 0;

  static async open(input: string): Promise<BuildFiles> {
    const listing = await listInput(input).catch((error: unknown) => {
      if (error instanceof Failure) throw error;
      if (error instanceof BadArchive) {
        throw unreadable(
          `${input} ${error.problem}`,
          error.fix ?? "Give the build's folder, or download it again",
        );
      }
      const problem = reasonOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${reasonOf(error)})`;
      throw unreadable(`${input} ${problem}`, GIVE_A_BUILD);
    });
    return new BuildFiles(listing, findRoot(input, [...listing.keys()]));
  }

  private constructor(listing: Listing, root: string) {
    for (const [name, file] of listing) {
      if (name.startsWith(root)) this.files.set(name.slice(root.length).normalize(), file);
    }
  }

  get names(): string[] {
    return [...this.files.keys()];
  }

  /** The file at an address such as config.json gives, which may be escaped and have a query. */
  async bytes(url: string, most: number = LIMITS.fileBytes, kind = 'one file'): Promise<Buffer> {
    const spellings = [url, decodeUrl(url.replace(/[?#].*/, ''))];
    const names = spellings.map((it) => path.posix.join('/', it).slice(1).normalize());
    const file = names.map((name) => this.files.get(name)).find(Boolean);
    if (!file) throw unreadable(`The build has no ${url}`);
    try {
      if (file.size <= most) return await buffer(await file.open());
    } catch (error) {
      throw unreadable(`${url} cannot be read (${reasonOf(error)})`, 'Check its permissions');
    }
    const limit = `the limit of ${size(most)} for ${kind}`;
    throw unreadable(`${url} is ${size(file.size)}, over ${limit}`, 'Split it, or take it out of the build');
  }

  async text(url: string): Promise<string> {
    return decodeText(await this.bytes(url, LIMITS.textBytes, 'a script or a JSON file'));
  }

  async json(url: string): Promise<JsonObject> {
    const text = await this.text(url);
    this.jsonBytes += text.length;
    if (this.jsonBytes > LIMITS.jsonBytes) {
      const problem = `The scenes and templates are over the limit of ${size(LIMITS.jsonBytes)} in all`;
      throw unreadable(problem, 'Export a few scenes at a time');
    }
    const parsed = parseObject(text);
    if (typeof parsed === 'string')
      throw unreadable(`${url} ${parsed}`, 'Correct the file, or export the build again');
    return parsed;
  }
}
