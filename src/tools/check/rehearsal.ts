// Starts a stored scene in the real engine, with no display, and takes the warnings that our scripts give. So the
// rules are the game's own, and a new script or rule needs nothing here.
import {
  Application,
  Asset,
  Entity,
  NullGraphicsDevice,
  Script,
  ScriptComponent,
  type GraphNode,
  type ScriptType,
} from 'playcanvas';
import { holdAssetLoading, setEntityId } from '../../core/engine-internals.ts';
import { mistakes, type Mistake } from '../../core/warnings.ts';
import { registerFathom } from '../../register.ts';
import { isObject, objectsIn, type JsonObject } from '../json-object.ts';
import type { StoredEntity, StoredScene } from './stored-scene.ts';

/** The components that our scripts look at, in the engine's order. */
const COMPONENTS = ['rigidbody', 'collision', 'anim', 'model', 'render', 'camera', 'light', 'sound'] as const;
const FRAMES = 3;
/** Some scripts drive a camera from another entity. */
const STAND_IN_SCHEMA = { attributes: { camera: { type: 'entity' } } };

/** Assets are known but never arrive, as if still loading. */
function listAssets(app: Application, config: JsonObject): void {
  holdAssetLoading(app);
  for (const [key, stored] of Object.entries(config.assets ?? {})) {
    const [{ id = key, name, type, data } = {}] = objectsIn([stored]);
    const asset = new Asset(String(name), type as Asset['type'], undefined, isObject(data) ? data : {});
    app.assets.add(Object.assign(asset, { id: Number(id) }));
  }
}

/** The game's own code is never run. An empty script of the same name shows our rules that it is there. */
function registerStandIns(app: Application, entities: StoredEntity[]): void {
  for (const { name } of entities.flatMap(({ scripts }) => scripts)) {
    if (app.scripts.has(name) || name in ScriptComponent.prototype) continue;
    const StandIn = class extends Script {
      static override scriptName = name;
    };
    app.scripts.addSchema(name, STAND_IN_SCHEMA as unknown as Parameters<typeof app.scripts.addSchema>[1]);
    app.scripts.add(StandIn as unknown as typeof ScriptType);
  }
}

function addComponents(entity: Entity, { components, scripts }: StoredEntity): void {
  for (const type of COMPONENTS) {
    try {
      if (isObject(components[type])) entity.addComponent(type, structuredClone(components[type]));
    } catch {
      // Another engine's data for a component is no mistake in setting up Fathom.
    }
  }
  if (scripts.length === 0) return;
  const table = Object.fromEntries(scripts.map((script) => [script.name, structuredClone(script)]));
  entity.addComponent('script', { order: Object.keys(table), scripts: table });
}

interface Added {
  readonly made: Map<GraphNode, StoredEntity>;
  /** Those that the scene starts with switched off. */
  readonly dormant: Set<GraphNode>;
}

export function addEntities(app: Application, stored: readonly StoredEntity[], enableAll: boolean): Added {
  const byId = new Map(stored.map((data) => [data.id, data]));
  const childIds = new Set(stored.flatMap(({ children }) => children));
  const made = new Map<Entity, StoredEntity>();
  const dormant = new Set<Entity>();
  const add = (id: string, parent: Entity): void => {
    const data = byId.get(id);
    if (!data) return;
    byId.delete(id);
    const entity = new Entity(data.name, app);
    setEntityId(entity, id);
    const [[x, y, z], [pitch, yaw, roll], [width, height, depth]] = data.transform;
    entity.setLocalPosition(x, y, z);
    entity.setLocalEulerAngles(pitch, yaw, roll);
    entity.setLocalScale(width, height, depth);
    entity.tags.add(data.tags);
    entity.enabled = data.enabled || enableAll;
    parent.addChild(entity);
    made.set(entity, data);
    if (!data.enabled || dormant.has(parent)) dormant.add(entity);
    for (const child of data.children) add(child, entity);
  };
  for (const { id } of stored) if (!childIds.has(id)) add(id, app.root);
  for (const [entity, data] of made) addComponents(entity, data);
  return { made, dormant };
}

export interface PlacedMistake extends Mistake {
  /** The stored entity's GUID. One that a script has made has none. */
  readonly id?: string;
  readonly position?: number[];
}

/** Copies of a template share a path, and are told apart by where they stand. */
function locate(app: Application, mistake: Mistake): PlacedMistake {
  const { entity, path } = mistake;
  if (!app.root.findOne((node) => node !== entity && node.name === entity.name && node.path === path))
    return mistake;
  const position = entity.getPosition().toArray() as number[];
  return { ...mistake, position: position.map((metres) => Math.round(metres * 100) / 100) };
}

export function createHeadlessApp(): Application {
  const size = { width: 1920, height: 1080 };
  // Older engines measure the canvas even where there is no page.
  const canvas = { id: 'check', ...size, getBoundingClientRect: () => size } as HTMLCanvasElement;
  return new Application(canvas, { graphicsDevice: new NullGraphicsDevice(canvas) });
}

/** The mistakes on the entities that start enabled, or with `dormant` on those that do not. */
export function rehearse(scene: StoredScene, config: JsonObject, dormant: boolean): PlacedMistake[] {
  const found: Mistake[] = [];
  const { warn } = console;
  mistakes.take = (mistake) => found.push(mistake);
  // The engine's own remarks are about the missing display and assets.
  console.warn = () => {};
  const app = createHeadlessApp();
  try {
    registerFathom(app);
    registerStandIns(app, scene.entities);
    listAssets(app, config);
    const added = addEntities(app, scene.entities, dormant);
    app.start();
    for (let frame = 0; frame < FRAMES; frame++) app.update(1 / 60);
    return found
      .filter(({ entity }) => added.dormant.has(entity) === dormant)
      .map((it) => ({ ...locate(app, it), id: added.made.get(it.entity)?.id }));
  } finally {
    app.destroy();
    console.warn = warn;
  }
}
