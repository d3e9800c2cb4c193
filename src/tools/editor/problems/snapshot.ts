import type { Build } from '../../check/excuses.ts';
import { readEntity, type StoredScene } from '../../check/stored-scene.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { api, type Item } from '../api.ts';
import { config } from '../calls.ts';
import { watchAssets, watchEntities } from '../watch.ts';

function templateOf({ type, name, data }: JsonObject): StoredScene | [] {
  if (type !== 'template' || !isObject(data) || !isObject(data.entities)) return [];
  const entities = Object.entries(data.entities).map(([id, it]) => readEntity(id, it as JsonObject));
  return { kind: 'template', name: String(name), entities };
}

interface Project extends Build {
  readonly config: { assets: JsonObject[]; application_properties: JsonObject };
}

/** The project as a build of it would be. Only what has changed is read again, since reading a large one is slow. */
export class Snapshot {
  private readonly copies = new WeakMap<Item, JsonObject>();
  private lastProject: Project | null = null;

  constructor(onChange: () => void) {
    const forget = (item: Item): void => {
      this.copies.delete(item);
      onChange();
    };
    watchEntities(forget);
    watchAssets((asset) => {
      this.lastProject = null;
      forget(asset);
    });
  }

  private readonly read = (item: Item): JsonObject => {
    const copy = this.copies.get(item) ?? item.json();
    this.copies.set(item, copy);
    return copy;
  };

  scene(): StoredScene {
    return {
      kind: 'scene',
      name: '',
      entities: api()
        .entities.list()
        .map((it) => readEntity('', this.read(it))),
    };
  }

  /** The same object until an asset changes. */
  project(): Project {
    if (this.lastProject) return this.lastProject;
    const assets = api()
      .assets.list()
      .map(this.read)
      .filter(({ source, exclude }) => !source && !exclude);
    const { use3dPhysics } = config().project.settings;
    const stored = { application_properties: { use3dPhysics }, assets };
    return (this.lastProject = { config: stored, scenes: assets.flatMap(templateOf) });
  }
}
