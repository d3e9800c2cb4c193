import { readEntity, type StoredEntity, type StoredScene } from '../../check/stored-scene.ts';
import { isObject, type JsonObject } from '../../json-object.ts';
import { api, type Item } from '../api.ts';
import { config } from '../calls.ts';
import type { Question } from './problem.ts';

function templateOf({ type, name, data }: JsonObject): StoredScene | [] {
  if (type !== 'template' || !isObject(data) || !isObject(data.entities)) return [];
  const entities = Object.entries(data.entities).map(([id, it]) => readEntity(id, it as JsonObject));
  return { kind: 'template', name: String(name), entities };
}

/** The project as a build of it would be. Only what has changed is read again, since reading a large scene is slow. */
export class Snapshot {
  private readonly copies = new WeakMap<Item, JsonObject>();

  forget(item: Item): void {
    this.copies.delete(item);
  }

  private read(item: Item): JsonObject {
    const copy = this.copies.get(item) ?? item.json();
    this.copies.set(item, copy);
    return copy;
  }

  get entities(): StoredEntity[] {
    return api()
      .entities.list()
      .map((it) => readEntity('', this.read(it)));
  }

  get assets(): JsonObject[] {
    return api()
      .assets.list()
      .map((it) => this.read(it))
      .filter(({ source, exclude }) => !source && !exclude);
  }

  question(): Question {
    const { assets, entities } = this;
    const scene: StoredScene = { kind: 'scene', name: '', entities };
    const { use3dPhysics } = config().project.settings;
    const stored = { application_properties: { use3dPhysics }, assets };
    return { scene, build: { config: stored, scenes: [scene, ...assets.flatMap(templateOf)] } };
  }
}
