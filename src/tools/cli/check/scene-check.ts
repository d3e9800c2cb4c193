import { reasonOf } from '../failure.ts';
import { unreadable } from './build-files.ts';
import { excusesFor, type Build } from './excuses.ts';
import type { Finding } from './finding.ts';
import { rehearse, type PlacedMistake } from './rehearsal.ts';
import type { StoredScene } from './stored-scene.ts';

export function checkScene(scene: StoredScene, build: Build): Finding[] {
  const source = `${scene.kind === 'scene' ? 'Scene' : 'Template'} "${scene.name}"`;
  const run = (dormant: boolean): PlacedMistake[] => {
    const isExcused = excusesFor(build, scene, dormant);
    return rehearse(scene, build.config, dormant).filter((it) => !isExcused(it));
  };
  try {
    const found = [...run(false), ...(scene.entities.some(({ enabled }) => !enabled) ? run(true) : [])];
    found.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
    return found.map(({ path, position, part, attribute, problem, fix }) => ({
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
