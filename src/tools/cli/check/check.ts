import { findPreloading, isFathomScript } from '../../check/script-assets.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import { objectsIn } from '../../json-object.ts';
import { Exit, reasonOf } from '../failure.ts';
import { oneLine, plural, type Outcome } from '../output.ts';
import { BuildFiles } from './build-files.ts';
import type { Finding } from './finding.ts';
import { checkInstallation, findVersions } from './installation.ts';
import { NO_ENGINE } from './no-engine.ts';
import { describePreloading } from './preloading.ts';
import { readScenes } from './read-scenes.ts';

const fathomScriptsIn = ({ entities }: StoredScene): string[] =>
  entities.flatMap(({ scripts }) => scripts.map(({ name }) => name)).filter(isFathomScript);

/** The engine takes a while to import, and a build with no Fathom in it does not need it. */
async function importSceneCheck(): Promise<typeof import('./scene-check.ts')> {
  try {
    return await import('./scene-check.ts');
  } catch (error) {
    if (reasonOf(error) !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw NO_ENGINE;
  }
}

function describe(findings: Finding[]): string[] {
  return findings.flatMap(({ source, path, position, part, attribute, problem, fix }, index) => {
    const place = position ? `${path} at ${position.join(', ')}` : path;
    const line = `  ${oneLine(`${path === null ? part : `${place} (${part})`}: ${attribute} ${problem}. ${fix}.`)}`;
    return source === findings[index - 1]?.source ? line : [oneLine(source), line];
  });
}

export async function check(input: string): Promise<Outcome> {
  const files = await BuildFiles.open(input);
  const config = await files.json('config.json');
  const scenes = await readScenes(files, config);
  const used = [...new Set(scenes.flatMap(fathomScriptsIn))];
  const versions = await findVersions(files);
  const findings = checkInstallation(config, versions, used);
  for (const scene of scenes) {
    if (fathomScriptsIn(scene).length === 0) continue;
    const { checkScene } = await importSceneCheck();
    findings.push(...checkScene(scene, { config, scenes }));
  }

  const inScenes = scenes.filter(({ kind }) => kind === 'scene').flatMap(fathomScriptsIn);
  const preloading = findPreloading(objectsIn(config.assets), inScenes);
  const templates = scenes.filter(({ kind }) => kind === 'template').length;
  const counts = { scenes: scenes.length - templates, templates };
  const scope = `${plural(counts.scenes, 'scene')} and ${plural(templates, 'template')}`;
  const verdict = findings.length > 0 ? plural(findings.length, 'mistake') : 'No mistakes';
  const summary = `${verdict} in ${scope}${used.length > 0 ? '' : ', which do not use Fathom'}.`;
  return {
    exit: findings.length > 0 ? Exit.findings : Exit.ok,
    lines: [...describe(findings), summary, ...describePreloading(preloading)],
    json: { ...counts, usesFathom: used.length > 0, versions, findings, preloading },
  };
}
