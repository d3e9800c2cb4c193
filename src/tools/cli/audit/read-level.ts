import { AUDIT_LIMITS, type Level } from '../../audit/level.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import { BuildFiles, unreadable } from '../check/build-files.ts';
import { readScenes } from '../check/read-scenes.ts';
import { count } from '../limits.ts';
import { readMeshes } from './read-meshes.ts';

const plain = (name: string): string => name.normalize().trim().toLowerCase();

function choose(scenes: StoredScene[], name: string | undefined): StoredScene {
  if (scenes.length === 0) throw unreadable('The build has no scene', 'Export it again, with the level');
  if (name === undefined) return scenes[0];
  const exact = scenes.filter((it) => it.name === name);
  const found = exact.length > 0 ? exact : scenes.filter((it) => plain(it.name) === plain(name));
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw unreadable(`The build has ${found.length} scenes named "${name}"`, 'Rename one');
  const names = scenes.map((it) => `"${it.name}"`).join(', ');
  throw unreadable(`The build has no scene "${name}"`, `Give --scene one of ${names}`);
}

/** One scene of a build as the audit takes it, and the names of the others. No code of the build's is read. */
export async function readLevel(
  input: string,
  { scene: name, start = [] }: { scene?: string; start?: number[][] },
): Promise<{ level: Level; others: string[] }> {
  const files = await BuildFiles.open(input);
  const config = await files.json('config.json');
  const scenes = (await readScenes(files, config)).filter(({ kind }) => kind === 'scene');
  const scene = choose(scenes, name);
  if (scene.entities.length > AUDIT_LIMITS.entities) {
    const sizes = `${count(scene.entities.length)} entities, over the limit of ${count(AUDIT_LIMITS.entities)}`;
    throw unreadable(`The scene "${scene.name}" has ${sizes}`, 'Split the level into scenes');
  }
  return {
    level: { name: scene.name, starts: start, ...(await readMeshes(files, config, scene)) },
    others: scenes.filter((it) => it !== scene).map((it) => it.name),
  };
}
