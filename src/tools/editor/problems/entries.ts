import { findParseFault, findPreloading, isFathomScript } from '../../check/script-assets.ts';
import type { StoredScene } from '../../check/stored-scene.ts';
import type { JsonObject } from '../../json-object.ts';
import { api, type EditorAsset, type EditorEntity } from '../api.ts';
import { assetsNamed } from '../project.ts';
import type { Problem } from './problem.ts';
import { remedyFor, subjectOf, type Remedy } from './remedies.ts';

/** One row of the list. The scene may change while it shows, so it looks things up when asked. */
export interface Entry {
  readonly title: string;
  readonly text: string;
  target?(): EditorEntity | EditorAsset | null | undefined;
  remedy?(): Remedy | undefined;
}

export function entryOf(it: Problem): Entry {
  const owner = (): EditorEntity | null => api().entities.get(it.id ?? '');
  return {
    title: `${owner()?.get('name') ?? it.path} · ${it.part}`,
    text: `${it.attribute} ${it.problem}. ${it.fix}.`,
    target: () => subjectOf(it)?.entity ?? owner(),
    remedy: () => remedyFor(it),
  };
}

export const scriptsUsedIn = ({ entities }: StoredScene): string[] => [
  ...new Set(entities.flatMap(({ scripts }) => scripts.map(({ name }) => name)).filter(isFathomScript)),
];

/** What is wrong with the files of the scripts that the scene uses. */
export function assetEntries(assets: JsonObject[], used: string[]): Entry[] {
  const unparsed = used.flatMap((title) => {
    const fault = findParseFault(title, assets);
    return fault
      ? { title, text: `script ${fault.problem}. ${fault.fix ?? 'Press the button under Install'}.` }
      : [];
  });
  const unloaded = findPreloading(assets, used).absent.map((title) => ({
    title,
    text: 'is not preloaded, and the scene uses it. Tick Preload, unless your code loads it first.',
    target: () => assetsNamed('script', title)[0],
    remedy: () => ({
      text: 'Preload it',
      changes: assetsNamed('script', title).map((item) => ({ item, path: 'preload', value: true })),
    }),
  }));
  return [...unparsed, ...unloaded];
}
