import { excusesFor, type Build } from './excuses.ts';
import { rehearse, type PlacedMistake } from './rehearsal.ts';
import type { StoredScene } from './stored-scene.ts';

/** The set-up mistakes in a scene or a template, in the order of their paths. Throws if the engine cannot load it. */
export function findMistakes(scene: StoredScene, build: Build): PlacedMistake[] {
  const run = (dormant: boolean): PlacedMistake[] => {
    const isExcused = excusesFor(build, scene, dormant);
    return rehearse(scene, build.config, dormant).filter((it) => !isExcused(it));
  };
  const found = [...run(false), ...(scene.entities.some(({ enabled }) => !enabled) ? run(true) : [])];
  return found.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}
