// Opens an exported build, folder or zip, as one list of files.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { unzip } from '../archive.ts';
import { Exit, Failure, reasonOf } from '../failure.ts';
import { decodeText, parseObject, type JsonObject } from '../json.ts';

const CONFIG = 'config.json';
/** Only code and JSON are read, so models and textures need not be unpacked. */
const READABLE = /\.(json|m?js)$/i;
const CLUTTER = /(^|[/\\])(\.(?!\.?[/\\])|__MACOSX[/\\]|node_modules([/\\]|$))/;

type Readers = Map<string, () => Uint8Array>;

export const unreadable = (problem: string, fix = 'Export the build again'): Failure =>
  new Failure(Exit.input, problem, fix);

function listFolder(root: string, folder = '', readers: Readers = new Map()): Readers {
  for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = folder + entry.name;
    if (CLUTTER.test(name)) continue;
    if (entry.isDirectory()) listFolder(root, `${name}/`, readers);
    else if (READABLE.test(name)) readers.set(name, () => readFileSync(path.join(root, name)));
  }
  return readers;
}

function listInput(input: string): Readers {
  if (statSync(input).isDirectory()) return listFolder(input);
  if (path.basename(input) === CONFIG) return listFolder(path.dirname(input));
  const files = unzip(readFileSync(input), (name) => READABLE.test(name) && !CLUTTER.test(name));
  if (!files && !/\.zip$/i.test(input))
    throw unreadable(`${input} is neither a folder nor a zip`, "Give the build's folder or zip");
  if (!files)
    throw unreadable(`${input} is not a whole zip`, "Give the build's folder, or download it again");
  return new Map([...files].map(([name, bytes]) => [path.posix.normalize(name), () => bytes]));
}

/** A zip or a folder may wrap the build in another folder or two. */
function findRoot(input: string, names: string[]): string {
  const configs = names.filter((name) => path.posix.basename(name) === CONFIG);
  for (let depth = 1; depth <= 3; depth++) {
    const found = configs.filter((name) => name.split('/').length === depth);
    if (found.length === 1) return found[0].slice(0, -CONFIG.length);
    if (found.length > 1)
      throw unreadable(`${input} holds several builds: ${found.join(', ')}`, 'Give just one');
  }
  throw unreadable(`${input} has no ${CONFIG}`, 'Give the folder or zip of a build exported from PlayCanvas');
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
  private readonly readers: Readers = new Map();

  constructor(input: string) {
    let readers: Readers;
    try {
      readers = listInput(input);
    } catch (error) {
      if (error instanceof Failure) throw error;
      const problem = reasonOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${reasonOf(error)})`;
      throw unreadable(`${input} ${problem}`, 'Give the folder or zip of a build exported from PlayCanvas');
    }
    const root = findRoot(input, [...readers.keys()]);
    for (const [name, read] of readers) {
      if (name.startsWith(root)) this.readers.set(name.slice(root.length).normalize(), read);
    }
  }

  get names(): string[] {
    return [...this.readers.keys()];
  }

  /** The text at an address such as config.json gives, which may be escaped and have a query. */
  text(url: string): string {
    const spellings = [url, decodeUrl(url.replace(/[?#].*/, ''))];
    const names = spellings.map((it) => path.posix.join('/', it).slice(1).normalize());
    const read = names.map((name) => this.readers.get(name)).find(Boolean);
    if (!read) throw unreadable(`The build has no ${url}`);
    try {
      return decodeText(read());
    } catch (error) {
      throw unreadable(`${url} cannot be read (${reasonOf(error)})`, 'Check its permissions');
    }
  }

  json(url: string): JsonObject {
    const parsed = parseObject(this.text(url));
    if (typeof parsed === 'string') throw unreadable(`${url} ${parsed}`);
    return parsed;
  }
}
