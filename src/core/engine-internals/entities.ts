import * as engine from 'playcanvas';
import type {
  AppBase,
  Component,
  ComponentSystem,
  Entity,
  EventHandle,
  GraphNode,
  Script,
  ScriptComponent,
} from 'playcanvas';

/** Runs `work` after the components that joined this part of the frame earlier. */
export function onFrame(
  app: AppBase,
  part: 'update' | 'animationUpdate' | 'postUpdate',
  work: (dt: number) => void,
): EventHandle {
  return app.systems.on(part, work);
}

export function isLastListener(app: AppBase, event: string, handle: EventHandle): boolean {
  return app['_callbacks'].get(event)?.at(-1) === handle;
}

/** Changes whenever a node's world transform may have, provided that the transform is read in between. */
export const moveCount = (node: GraphNode): number => node['_aabbVer'];

const changeListeners = new WeakMap<GraphNode, Set<() => void>>();
const call = (listener: () => void): void => listener();
const tellOfChange = (node: GraphNode): void => changeListeners.get(node)?.forEach(call);

function tellOfMove(this: GraphNode): void {
  Object.getPrototypeOf(this)._dirtifyWorldInternal.call(this);
  tellOfChange(this);
}

/** Starts or stops calling `listener` whenever the node's `moveCount` changes, and for `announceReshaping`. */
export function listenToChanges(node: GraphNode, how: 'add' | 'delete', listener: () => void): void {
  const listeners = changeListeners.get(node) ?? new Set();
  changeListeners.set(node, listeners);
  listeners[how](listener);
  if (listeners.size > 0) node['_dirtifyWorldInternal'] = tellOfMove;
  else Reflect.deleteProperty(node, '_dirtifyWorldInternal');
}

/** With or without Ammo, each setter of a collider's shape calls one of these. */
const RESHAPERS = ['recreatePhysicalShapes', 'doRecreatePhysicalShape', 'changeType'];

/** Lets `listenToChanges` hear of a new shape for a node's collider too. Returns the function that stops it. */
export function announceReshaping({ systems: { collision: system } }: AppBase): () => void {
  const names = system ? RESHAPERS : [];
  for (const name of names) {
    Reflect.set(system as object, name, (...args: Component[]) => {
      tellOfChange(args[0].entity);
      Object.getPrototypeOf(system)[name].apply(system, args);
    });
  }
  return () => names.forEach((name) => Reflect.deleteProperty(system as object, name));
}

/** The engine's own `has` makes garbage. */
export const hasTag = (node: GraphNode, tag: string): boolean => node.tags['_list'].includes(tag);

/** The node's own switch. `enabled` also asks its ancestors, and lags while a tree is being switched on. */
export const isSwitchedOn = (node: GraphNode): boolean => node['_enabled'];

export const isBeingDestroyed = (node: GraphNode): boolean => (node as Entity)['_destroying'] === true;

/** Starts or stops calling `listener`, with the node as `this`, when it gains or loses its parent. */
export function listenToParent(node: GraphNode, how: 'on' | 'off', listener: () => void): void {
  node[how]('insert', listener, node);
  node[how]('remove', listener, node);
}

export const entityWithId = (app: AppBase, id: string): GraphNode | undefined => app.getEntityFromIndex(id);

/** An entity enters the app's index when its id is first read, as here, and leaves it when destroyed. */
export function isIndexed(entity: Entity): boolean {
  // Older engines have only getGuid, at which newer ones warn.
  return entityWithId(entity['_app'], entity.guid ?? entity.getGuid()) === entity;
}

export const idOf = (entity: Entity): string => entity.guid ?? entity.getGuid();

export function setEntityId(entity: Entity, id: string): void {
  if ('guid' in Object.getPrototypeOf(entity)) Object.assign(entity, { guid: id });
  else entity.setGuid(id);
}

/** A script's attributes as its scene or template stored them, with ids in place of entities and assets. */
export function storedAttributesOf(script: Script): Record<string, unknown> | undefined {
  const name = (script.constructor as typeof Script).scriptName ?? '';
  return script.entity.script?.['_attributeDataMap']?.get(name);
}

/** Whether a scene or a template made the script. One that code creates with `attributes` has stored ones too. */
export const isFromScene = (script: Script): boolean =>
  ((script.constructor as typeof Script).scriptName ?? '') in (script.entity.script?.['_scriptsData'] ?? {});

function destroyByEitherName(this: ScriptComponent, name: unknown): boolean {
  const meant = this.scripts.find((it) => it.constructor.name.toLowerCase() === `${name}`.toLowerCase());
  return Object.getPrototypeOf(this).destroy.call(
    this,
    this.get(name as string) || !meant ? name : meant.constructor,
  );
}

/** Lets the entity's scripts be destroyed by the name of their class too, as `@playcanvas/react` does it. */
export function answerToClassNames({ script }: Entity): void {
  if (script) script.destroy = destroyByEitherName;
}

/** Older engines file a script under a name that only creating or loading one gives its class. */
export function nameForRegistry(Class: { readonly scriptName: string }): void {
  Object.assign(Class, { __name: Class.scriptName });
}

/** Stops the engine from applying the stored attributes again. */
export function markInitialized(script: Script): void {
  script['_initialized'] = true;
}

/**
 * Makes an app of an event handler that has `AppBase`'s prototype, a device, a root and a scene. `AppBase`'s own
 * constructor would make it the engine's current app, and nothing gives that place back to the Editor's viewport.
 */
export function animateApp(app: AppBase, Systems: readonly (new (app: AppBase) => ComponentSystem)[]): void {
  const { root } = app;
  const systems = (app.systems = new engine.ComponentSystemRegistry());
  const fire = (events: string[], value: unknown): void => events.forEach((it) => systems.fire(it, value));
  Object.defineProperty(app, 'stats', { value: { frame: {} } });
  app._entityIndex = {};
  app['_initDefaultMaterial']();
  root['_enabledInHierarchy'] = true;
  for (const System of Systems) systems.add(new System(app));
  app.start = () => {
    fire(['initialize'], root);
    app.fire('initialize');
    fire(['postInitialize', 'postPostInitialize'], root);
  };
  app.update = (dt) => {
    fire(['update', 'animationUpdate', 'postUpdate'], dt);
    app.fire('update', dt);
  };
  app.destroy = () => {
    root.destroy();
    systems.destroy();
    app.fire('destroy', app);
  };
}

/** Leaves every asset as if it were still loading. */
export function holdAssetLoading(app: AppBase): void {
  app.assets.load = () => {};
}
