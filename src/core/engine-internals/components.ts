import type { Component, ComponentSystem, Entity, Script } from 'playcanvas';

/** Every entity that has the system's component, in the scene or not. */
export function entitiesOf(system: ComponentSystem | undefined): Entity[] {
  return Object.values<{ entity: Entity }>((system?.store ?? {}) as never).map((it) => it.entity);
}

/** Calls `added` after a component is added, and `removing` before one goes. Returns the function that stops it. */
export function watchComponents<Kind extends Component>(
  system: ComponentSystem | undefined,
  added: (entity: Entity) => void,
  removing: (entity: Entity, component: Kind) => void,
): () => void {
  const handles = [system?.on('add', added), system?.on('beforeremove', removing)];
  return () => handles.forEach((it) => it?.off());
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** The engine fires no event when an entity or a component is switched on or off or gets new meshes, but it does call these. */
const SWITCHES = [
  'onEnable',
  'onDisable',
  'addToLayers',
  'removeFromLayers',
  'addModelToLayers',
  'removeModelFromLayers',
];
/** With or without Ammo, these run when a rigidbody is switched or changes its type or group. */
const BODY_SWITCHES = ['enableSimulation', 'disableSimulation', 'teleport'];

/** Tells a listener when a component is switched on or off or gets new meshes, and when a body is changed or a static one teleported. */
export class SwitchWatcher {
  private readonly patches: Methods = {};
  private readonly patched = new Map<Component, string[]>();

  constructor(listener: (entity: Entity) => void) {
    for (const name of [...SWITCHES, ...BODY_SWITCHES]) {
      this.patches[name] = function (this: Component, ...args) {
        // Some games teleport their other bodies in every frame.
        if (name !== 'teleport' || this.entity.rigidbody?.type === 'static') listener(this.entity);
        return (Object.getPrototypeOf(this) as Methods)[name].apply(this, args);
      };
    }
  }

  watch(component: Component | undefined): void {
    if (!component || this.patched.has(component)) return;
    const names =
      component === component.entity.rigidbody ? BODY_SWITCHES : SWITCHES.filter((it) => it in component);
    this.patched.set(component, names);
    for (const name of names) Reflect.set(component, name, this.patches[name]);
  }

  unwatch(component: Component): void {
    // Deleting in reverse order keeps the object fast.
    for (const name of [...(this.patched.get(component) ?? [])].reverse()) {
      Reflect.deleteProperty(component, name);
    }
    this.patched.delete(component);
  }

  stop(): void {
    for (const component of this.patched.keys()) this.unwatch(component);
  }
}

/** Calls `before` whenever a system is about to clone a component, and what that returns once it has. Returns the way to stop. */
export function aroundCloning(
  system: ComponentSystem | undefined,
  before: (original: Entity, clone: Entity) => () => void,
): (() => void) | undefined {
  const clone = system?.cloneComponent.bind(system);
  if (!system || !clone) return;
  system.cloneComponent = (original, copy) => {
    const after = before(original, copy);
    const component = clone(original, copy);
    after();
    return component;
  };
  return () => Reflect.deleteProperty(system, 'cloneComponent');
}

/** Calls back once the whole tree that a cloned script component is in has been cloned. */
export function whenTreeCloned(
  { script }: Entity,
  done: (cloneOf: (original: Entity) => Entity | undefined) => void,
): void {
  if (!script) return;
  // In older engines a clone shares its stored attributes, so pointing them at its own entities spoils the next copy.
  const stored = script['_attributeDataMap'];
  for (const [name, values] of stored) stored.set(name, { ...values });
  const RESOLVE = 'resolveDuplicatedEntityReferenceProperties';
  script[RESOLVE] = (original: unknown, clones: Record<string, Entity>) => {
    Reflect.deleteProperty(script, RESOLVE);
    script[RESOLVE](original, clones);
    done((it) => clones[it.guid ?? it.getGuid()]);
  };
}

/** Stops the engine from applying a script's stored attributes as it starts. */
export function dropStoredAttributes(script: Script): void {
  script.entity.script?.['_attributeDataMap']?.delete((script.constructor as typeof Script).scriptName ?? '');
}
