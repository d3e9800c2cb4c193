import type { AppBase, Component, Entity, EventHandle, GraphNode } from 'playcanvas';
import { findTagged, TAG_PREFIX, TAG_SOLID } from './tags.ts';

type Methods = Record<string, (...args: unknown[]) => unknown>;

const SYSTEMS = ['collision', 'rigidbody', 'render', 'model'] as const;
/** The engine fires no event when an entity is switched on or off, but it does call these. */
const SWITCHES = ['onEnable', 'onDisable'];
/** With or without Ammo, these run when a rigidbody is switched or changes its type or group. */
const BODY_SWITCHES = ['enableSimulation', 'disableSimulation', 'teleport'];

/** Notices whatever may change which entities are solid, at no cost in a frame where nothing does. */
export class SceneWatch {
  /** Each of these nodes, and all below it, needs another look. */
  readonly changed = new Set<GraphNode>();
  private readonly handles: EventHandle[] = [];
  private readonly nodes = new Set<GraphNode>();
  private readonly tapped = new Map<Component, string[]>();
  private readonly taps: Methods = {};
  private readonly onReparent: (this: GraphNode) => void;

  constructor(app: AppBase) {
    const { changed } = this;
    this.onReparent = function () {
      changed.add(this);
    };
    for (const name of [...SWITCHES, ...BODY_SWITCHES]) {
      this.taps[name] = function (this: Component, ...args) {
        // Other bodies are followed anyway, and some games teleport them in every frame.
        if (name !== 'teleport' || this.entity.rigidbody?.type === 'static') changed.add(this.entity);
        return (Object.getPrototypeOf(this) as Methods)[name].apply(this, args);
      };
    }
    for (const id of SYSTEMS) {
      const system = app.systems[id];
      if (!system) continue;
      this.handles.push(
        system.on('add', (entity: Entity) => changed.add(entity)),
        system.on('beforeremove', (entity: Entity, component: Component) => {
          changed.add(entity);
          this.untap(component);
        }),
      );
      // An entity outside the scene is watched too, so that its arrival is noticed.
      for (const { entity } of Object.values<{ entity: Entity }>(system.store as never)) this.watch(entity);
    }
    changed.add(app.root);
  }

  /** Listens to an entity that could be solid, and to its ancestors, whose tags and places bear on it. */
  watch(entity: Entity): void {
    const { collision, rigidbody, render, model } = entity;
    if (!collision && !render && !model) return;
    this.tap(collision, SWITCHES);
    this.tap(rigidbody, BODY_SWITCHES);
    if (findTagged(entity, TAG_SOLID)) {
      this.tap(render, SWITCHES);
      this.tap(model, SWITCHES);
    }
    for (let node: GraphNode | null = entity; node; node = node.parent) {
      if (!this.nodes.has(node)) this.listen(node, 'on');
    }
  }

  stop(): void {
    for (const handle of this.handles) handle.off();
    for (const node of this.nodes) this.listen(node, 'off');
    for (const component of this.tapped.keys()) this.untap(component);
  }

  private listen(node: GraphNode, how: 'on' | 'off'): void {
    this.nodes[how === 'on' ? 'add' : 'delete'](node);
    node.tags[how]('add', this.onTag, this);
    node.tags[how]('remove', this.onTag, this);
    node[how]('destroy', this.onDestroy, this);
    node[how]('insert', this.onReparent, node);
    node[how]('remove', this.onReparent, node);
  }

  private onTag(tag: string, node: GraphNode): void {
    if (tag.startsWith(TAG_PREFIX)) this.changed.add(node);
  }

  private onDestroy(node: GraphNode): void {
    this.listen(node, 'off');
  }

  private tap(component: Component | undefined, names: string[]): void {
    if (!component || this.tapped.has(component)) return;
    this.tapped.set(component, names);
    for (const name of names) (component as unknown as Methods)[name] = this.taps[name];
  }

  private untap(component: Component): void {
    // Deleting in reverse order keeps the object fast.
    for (const name of [...(this.tapped.get(component) ?? [])].reverse()) {
      delete (component as unknown as Methods)[name];
    }
    this.tapped.delete(component);
  }
}
