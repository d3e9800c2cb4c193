// Reads the scenes and templates of a build, old or new, into one plain form.
import { isObject, objectsIn, type JsonObject } from '../../json-object.ts';
import { readEntity, type StoredEntity, type StoredScene } from '../../check/stored-scene.ts';
import { count, LIMITS } from '../limits.ts';
import { unreadable, type BuildFiles } from './build-files.ts';

/** The tables of a build made with "Optimize Scene Format". */
interface Compression {
  readonly fieldArray: string[];
  readonly fieldFirstCode: number;
  readonly fieldCodeBase: number;
  readonly singleVecs: number[];
  readonly tripleVecs: number[];
}

/** Keys of one or two characters are numbers in a table of names. */
function expandKeys(node: unknown, tables: Compression): unknown {
  if (Array.isArray(node)) return node.map((item) => expandKeys(item, tables));
  if (!isObject(node)) return node;
  const { fieldArray, fieldCodeBase, fieldFirstCode } = tables;
  const indexOf = (key: string): number =>
    key
      .split('')
      .reduce((sum, digit) => sum * (fieldCodeBase ?? 0) + digit.charCodeAt(0) - fieldFirstCode, 0);
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [
      key.length > 2 ? key : fieldArray[indexOf(key)],
      expandKeys(value, tables),
    ]),
  );
}

function expandTransform(data: JsonObject, tables: Compression): number[][] {
  const start = Number(data.___2);
  const offsets = (data.___1 ?? tables.tripleVecs.slice(start, start + 3)) as number[];
  return offsets.map((offset) => tables.singleVecs.slice(offset, offset + 3));
}

function readEntities(source: string, { entities, compressedFormat }: JsonObject): StoredEntity[] {
  if (typeof entities !== 'object' || entities === null) throw unreadable(`${source} has no entities`);
  const tables = compressedFormat as Compression | undefined;
  try {
    return Object.entries(
      (tables ? expandKeys(entities, tables) : entities) as Record<string, JsonObject>,
    ).map(([key, data]) => readEntity(key, data, tables && expandTransform(data, tables)));
  } catch {
    throw unreadable(`${source} has an entity in a form that the engine cannot load`);
  }
}

/** Before config.json listed the scenes, the start-up settings named the only one. */
async function listScenes(files: BuildFiles, config: JsonObject): Promise<JsonObject[]> {
  const listed = objectsIn(config.scenes);
  if (listed.length > 0) return listed;
  const settings = files.names.includes('__settings__.js') ? await files.text('__settings__.js') : '';
  const url = /SCENE_PATH\s*=\s*["']([^"']+)/.exec(settings)?.[1];
  if (url) return [{ url }];
  if (config.application_properties && config.assets) return [];
  throw unreadable(
    'config.json lists no scenes',
    'Give the folder or zip of a build exported from PlayCanvas',
  );
}

function checkHierarchy({ kind, name, entities }: StoredScene): void {
  const source = `The ${kind} "${name}"`;
  const unplaced = new Map(entities.map((it) => [it.id, it]));
  const childIds = new Set(entities.flatMap(({ children }) => children));
  const place = (id: string): StoredEntity | [] => {
    const entity = unplaced.get(id);
    unplaced.delete(id);
    return entity ?? [];
  };
  let level = entities.filter(({ id }) => !childIds.has(id)).flatMap(({ id }) => place(id));
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.entityDepth) {
      const problem = `${source} nests entities over the limit of ${count(LIMITS.entityDepth)} deep, at "${level[0].name}"`;
      throw unreadable(problem, 'Flatten that part of the hierarchy, and export the build again');
    }
    level = level.flatMap(({ children }) => children).flatMap(place);
  }
  const [lost] = unplaced.values();
  if (lost)
    throw unreadable(`${source} has entities that are their own ancestors, at or above "${lost.name}"`);
}

export async function readScenes(files: BuildFiles, config: JsonObject): Promise<StoredScene[]> {
  const scenes: StoredScene[] = [];
  for (const { name, url } of await listScenes(files, config)) {
    if (typeof url !== 'string') throw unreadable('config.json lists a scene with no url');
    const data = await files.json(url);
    scenes.push({ kind: 'scene', name: String(name ?? data.name ?? url), entities: readEntities(url, data) });
  }
  for (const { type, name, data, file } of objectsIn(config.assets)) {
    if (type !== 'template') continue;
    const url = isObject(file) && file.url;
    const stored =
      isObject(data) && data.entities ? data : typeof url === 'string' && (await files.json(url));
    if (!stored) continue;
    scenes.push({
      kind: 'template',
      name: String(name),
      entities: readEntities(`Template "${name}"`, stored),
    });
  }
  scenes.forEach(checkHierarchy);
  return scenes;
}
