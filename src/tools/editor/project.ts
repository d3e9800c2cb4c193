// Finds Fathom's assets in the project.
import { api, type EditorAsset } from './api.ts';
import { calls } from './calls.ts';
import type { Kit } from './kit.ts';

export const SCRIPTS_FOLDER = 'fathom';
export const TEMPLATES_FOLDER = 'Fathom templates';

/** Until then the list is partial, and what it lacks would be made a second time. */
export const haveAssetsLoaded = (): boolean => !!calls.assetsPanel().assets;

export const idOf = (asset: EditorAsset): number => Number(asset.get('id'));

const pathOf = (asset: EditorAsset): number[] => (asset.get('path') as unknown[]).map(Number);

/** Undefined for the top of the project. */
export const folderOf = (asset: EditorAsset): EditorAsset | undefined =>
  api().assets.get(pathOf(asset).at(-1) ?? NaN) ?? undefined;

export const assetsNamed = (type: string, name: string): EditorAsset[] =>
  api()
    .assets.list()
    .filter((it) => it.get('name') === name && it.get('type') === type);

/** Looks anywhere under the templates' folder, which the designer may have sorted. */
export function findInTemplates(type: string, name: string): EditorAsset | undefined {
  const folders = assetsNamed('folder', TEMPLATES_FOLDER).map(idOf);
  return assetsNamed(type, name).find((it) => pathOf(it).some((id) => folders.includes(id)));
}

/** The ids of those of the rigged character's assets that the project has, by name. */
export function characterIds({ character }: Kit): Map<string, number> {
  const found = character.assets.map(({ type, name }) => [name, findInTemplates(type, name)] as const);
  return new Map(found.flatMap(([name, asset]) => (asset ? [[name, idOf(asset)]] : [])));
}
