import { api, type EditorAsset, type EditorEntity, type Emitter, type Item } from './api.ts';

const CHANGES = ['*:set', '*:unset', '*:insert', '*:remove', '*:move'];

function watchList<Kind extends Item>(
  list: Emitter & { list(): Kind[] },
  listener: (item: Kind, path: string) => void,
): void {
  const watch = (item: Kind): void => {
    for (const name of CHANGES) item.on(name, (path: string) => listener(item, path));
  };
  list.list().forEach(watch);
  list.on('add', watch);
  for (const name of ['add', 'remove']) list.on(name, (item: Kind) => listener(item, ''));
}

/** Hears each change to the scene's entities, whoever makes it. The path is empty for one that comes or goes. */
export const watchEntities = (listener: (entity: EditorEntity, path: string) => void): void =>
  watchList(api().entities, listener);

export const watchAssets = (listener: (asset: EditorAsset, path: string) => void): void =>
  watchList(api().assets, listener);

/** Makes a function that runs `work` once its calls have paused for `ms`. */
export function debounced(ms: number, work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
}
