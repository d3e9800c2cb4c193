// Checks the copy of Fathom in a build: its version, and that the Editor has parsed what the scenes use.
import { findParseFault, isNewer, versionsIn } from '../../check/script-assets.ts';
import { objectsIn, type JsonObject } from '../../json-object.ts';
import { VERSION } from '../package-files.ts';
import type { BuildFiles } from './build-files.ts';
import type { Finding } from './finding.ts';

const UPDATE = 'Run "fathom sync" or upload the new files, parse them, and publish again';
const PARSE = 'Press Parse on its file in the Editor, and publish again';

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
    for (const version of versionsIn(await files.text(name))) versions.add(version);
  }
  return [...versions];
}

function checkVersion(version: string): Finding | [] {
  if (version === VERSION) return [];
  return isNewer(version, VERSION)
    ? finding(
        'Fathom',
        'version',
        `is ${version}, newer than this command's ${VERSION}`,
        'Update playcanvas-fathom',
      )
    : finding('Fathom', 'version', `is ${version}, which is stale: the installed one is ${VERSION}`, UPDATE);
}

function checkParsed(name: string, assets: JsonObject[]): Finding | [] {
  const fault = findParseFault(name, assets);
  return fault ? finding(name, 'script', fault.problem, fault.fix ?? PARSE) : [];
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
