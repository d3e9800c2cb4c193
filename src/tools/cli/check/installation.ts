// Checks the copy of Fathom in a build: its version, and that the Editor has parsed what the scenes use.
import { isObject, objectsIn, type JsonObject } from '../json.ts';
import { VERSION } from '../package-files.ts';
import type { BuildFiles } from './build-files.ts';
import type { Finding } from './finding.ts';

/** The build leaves this text in fathom-core.mjs. */
const VERSION_MARK = /playcanvas-fathom@(\d+\.\d+\.\d+[\w.+-]*)/g;
const UPDATE = 'Run "fathom sync" or upload the new files, parse them, and publish again';
const PARSE = 'Press Parse on its file in the Editor, and publish again';

/** Each script's top-level attributes. The build writes them in, since importing the scripts would load the engine. */
declare const ATTRIBUTE_NAMES: Record<string, string[]>;
const attributeNames = new Map(Object.entries(ATTRIBUTE_NAMES));

export const isFathomScript = (name: string): boolean => attributeNames.has(name);

const finding = (part: string, attribute: string, problem: string, fix: string): Finding => ({
  source: 'Build',
  path: null,
  part,
  attribute,
  problem,
  fix,
});

export async function findVersions(files: BuildFiles): Promise<string[]> {
  const versions = new Set<string>();
  for (const name of files.names.filter((it) => /\.m?js$/i.test(it))) {
    for (const [, version] of (await files.text(name)).matchAll(VERSION_MARK)) versions.add(version);
  }
  return [...versions];
}

function checkVersion(version: string): Finding | [] {
  if (version === VERSION) return [];
  const isNewer = version.split('-')[0].localeCompare(VERSION.split('-')[0], 'en', { numeric: true }) > 0;
  return isNewer
    ? finding(
        'Fathom',
        'version',
        `is ${version}, newer than this command's ${VERSION}`,
        'Update playcanvas-fathom',
      )
    : finding('Fathom', 'version', `is ${version}, which is stale: the installed one is ${VERSION}`, UPDATE);
}

/** The engine assigns only the attributes that the stored schema has. */
function checkParsed(name: string, assets: JsonObject[]): Finding | [] {
  const parsed = assets.flatMap(({ data }) => {
    const script = isObject(data) && isObject(data.scripts) && data.scripts[name];
    return isObject(script) ? [isObject(script.attributes) ? script.attributes : {}] : [];
  });
  if (parsed.length === 0)
    return finding(name, 'script', 'is used, but no parsed asset in the build has it', PARSE);
  if (parsed.length > 1)
    return finding(name, 'script', `is in ${parsed.length} assets`, 'Delete all copies but one');
  const missing = (attributeNames.get(name) ?? []).filter((it) => !(it in parsed[0]));
  if (missing.length === 0) return [];
  return finding(name, 'script', `was last parsed without ${missing.join(', ')}`, PARSE);
}

/** Nothing, for a project that has no Editor files because it imports Fathom from npm. */
export function checkInstallation(config: JsonObject, versions: string[], used: string[]): Finding[] {
  const assets = objectsIn(config.assets).filter(({ type }) => type === 'script');
  const hasCore = assets.some(({ name }) => name === 'fathom-core.mjs');
  const stale = versions.flatMap(checkVersion);
  if (stale.length > 0) return stale;
  if (versions.length === 0) {
    const problem = "is not marked in the build's scripts, so they are stale or missing";
    return hasCore && used.length > 0 ? [finding('Fathom', 'version', problem, UPDATE)] : [];
  }
  return used.flatMap((name) => checkParsed(name, assets));
}
