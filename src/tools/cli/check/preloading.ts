// Compares the Fathom files that a build preloads with those that its scenes need. Neither difference is surely a
// mistake, since a game's code may add a script or load one itself.
import { isObject, objectsIn, type JsonObject } from '../json.ts';
import { oneLine } from '../output.ts';
import { isFathomScript } from './installation.ts';

export interface Preloading {
  /** Files that every player downloads, though no scene has a script of theirs. */
  readonly spare: string[];
  /** Files with a script that a scene has, and which nothing loads. */
  readonly absent: string[];
}

export function findPreloading(config: JsonObject, inScenes: readonly string[]): Preloading {
  const found: Preloading = { spare: [], absent: [] };
  for (const { type, name, data, preload } of objectsIn(config.assets)) {
    if (type !== 'script' || typeof name !== 'string' || !/^fathom-[a-z-]+\.mjs$/.test(name)) continue;
    const scripts = isObject(data) && isObject(data.scripts) ? Object.keys(data.scripts) : [];
    if (!scripts.every(isFathomScript)) continue;
    const isNeeded = scripts.some((it) => inScenes.includes(it));
    if (isNeeded !== (preload === true)) (isNeeded ? found.absent : found.spare).push(name);
  }
  return found;
}

export function describePreloading({ spare, absent }: Preloading): string[] {
  const note = (files: string[], advice: string) =>
    files.length > 0 ? [oneLine(`${advice}: ${files.join(', ')}.`)] : [];
  return [
    ...note(absent, 'A scene uses these, so tick their Preload unless your code loads them first'),
    ...note(
      spare,
      'For a smaller download, untick Preload on these, unless your code or templates add their scripts',
    ),
  ];
}
