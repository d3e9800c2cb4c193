// Decides what a sync must send, from the Editor files and the project's list of assets.
import { Exit, Failure } from '../failure.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { md5 } from '../md5.ts';

const DEFAULT_FOLDER = 'fathom';
const CORE = 'fathom-core.mjs';

/** The text of each Editor file, by name. */
export type EditorFiles = ReadonlyMap<string, string>;

export interface Plan {
  /** Its path among the project's assets; empty for the top level. */
  readonly folder: string;
  readonly create: string[];
  readonly update: string[];
  readonly unchanged: string[];
  /** Named like ours and in our folder, but no part of this version. */
  readonly leftOver: string[];
}

const join = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** Of two assets at one path the later counts, as it does for playcanvas-sync. */
function byPath(assets: JsonObject[]): Map<string, JsonObject> {
  const byId = new Map(assets.map((asset) => [String(asset.id), asset]));
  const pathOf = (asset: JsonObject | undefined, depth: number): string =>
    asset && depth < 100 ? join(pathOf(byId.get(String(asset.parent)), depth + 1), String(asset.name)) : '';
  return new Map(assets.map((asset) => [pathOf(asset, 0), asset]));
}

/** Files that were dragged in, or moved since, are updated where they are: a second copy would clash. */
function chooseFolder(assets: Map<string, JsonObject>, wanted: string | undefined): string {
  const cores = [...assets].filter(([, { name }]) => name === CORE);
  const folders = cores.map(([path]) => path.slice(0, -CORE.length).replace(/\/$/, ''));
  if (wanted !== undefined) {
    const folder = wanted
      .split(/[/\\]/)
      .filter((it) => it && it !== '.')
      .join('/');
    if (folders.length === 0 || folders.includes(folder)) return folder;
    throw new Failure(
      Exit.input,
      `Fathom is already in "/${folders[0]}", and a second copy would clash with it`,
      'Leave out --folder, or first move the files in the Editor',
    );
  }
  if (folders.length === 0 || folders.includes(DEFAULT_FOLDER)) return DEFAULT_FOLDER;
  if (folders.length === 1) return folders[0];
  throw new Failure(
    Exit.input,
    `The project has copies of Fathom in ${folders.map((it) => `"/${it}"`).join(' and ')}`,
    'Delete all but one in the Editor, or choose with --folder',
  );
}

function checkFolder(folder: string, assets: Map<string, JsonObject>): void {
  let path = '';
  for (const name of folder ? folder.split('/') : []) {
    path = join(path, name);
    if (/^\.*$|\\/.test(name) || (assets.get(path)?.type ?? 'folder') !== 'folder') {
      throw new Failure(
        Exit.input,
        `"${path}" cannot be a folder of the project`,
        'Choose another with --folder',
      );
    }
  }
}

export function planSync(files: EditorFiles, list: JsonObject[], wantedFolder?: string): Plan {
  const assets = byPath(list);
  const folder = chooseFolder(assets, wantedFolder);
  checkFolder(folder, assets);
  const plan: Plan = { folder, create: [], update: [], unchanged: [], leftOver: [] };
  for (const [name, text] of files) {
    const asset = assets.get(join(folder, name));
    const isSame = isObject(asset?.file) && asset.file.hash === md5(text);
    (!asset ? plan.create : isSame ? plan.unchanged : plan.update).push(name);
  }
  for (const [path, asset] of assets) {
    const name = String(asset.name);
    if (path === join(folder, name) && /^fathom-.*\.mjs$/.test(name) && !files.has(name))
      plan.leftOver.push(name);
  }
  return plan;
}

/** The files among those sent that hold a script, whose attributes may be new. */
export const needingParse = (files: EditorFiles, sent: readonly string[]): string[] =>
  [...files].flatMap(([name, text]) =>
    sent.includes(name) && /static scriptName = '/.test(text) ? name : [],
  );
