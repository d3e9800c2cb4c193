import type { Build } from '../../check/excuses.ts';
import { findMistakes } from '../../check/find-mistakes.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import { reasonOf } from '../failure.ts';
import { unreadable } from './build-files.ts';
import type { Finding } from './finding.ts';

export function checkScene(scene: StoredScene, build: Build): Finding[] {
  const source = `${scene.kind === 'scene' ? 'Scene' : 'Template'} "${scene.name}"`;
  try {
    return findMistakes(scene, build).map(({ path, position, part, attribute, problem, fix }) => ({
      source,
      path,
      position,
      part,
      attribute,
      problem,
      fix,
    }));
  } catch (error) {
    throw unreadable(`The engine cannot load ${source} (${reasonOf(error)})`);
  }
}
