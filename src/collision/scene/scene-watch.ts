import type { AppBase, Entity, GraphNode } from 'playcanvas';
import { findTagged, TAG_PREFIX, TAG_SOLID } from './tags.ts';
import {
  announceReshaping,
  entitiesOf,
  listenToParent,
  SwitchWatcher,
  watchComponents,
} from '../../core/engine-internals.ts';

const SYSTEMS = ['collision', 'rigidbody', 'render', 'model'] as const;

/** Notices whatever may change which entities are solid, at no cost in a frame where nothing does. */
export class SceneWatch {
  /** Each of these nodes, and all below it, needs another look. */
  readonly changed = new Set<GraphNode>();
  private readonly endings: (() => void)[];
  private readonly nodes = new Set<GraphNode>();
  private readonly switches: SwitchWatcher;
  private readonly onReparent: (this: GraphNode) => void;
  private readonly change: (node: GraphNode) => void;

  constructor(app: AppBase, onChange: () => void) {
    const { changed } = this;
    const change = (this.change = (node) => {
      changed.add(node);
      onChange();
    });
    this.onReparent = function () {
      change(this);
    };
    this.switches = new SwitchWatcher(change);
    this.endings = SYSTEMS.map((id) =>
      watchComponents(app.systems[id], change, (entity, component) => {
        change(entity);
        this.switches.unwatch(component);
      }),
    );
    this.endings.push(announceReshaping(app));
    // An entity outside the scene is watched too, so that its arrival is noticed.
    for (const id of SYSTEMS) for (const entity of entitiesOf(app.systems[id])) this.watch(entity);
    changed.add(app.root);
  }

  /** Listens to an entity that could be solid, and to its ancestors, whose tags and places bear on it. */
  watch(entity: Entity): void {
    const { collision, rigidbody, render, model } = entity;
    if (!collision && !render && !model) return;
    this.switches.watch(collision);
    this.switches.watch(rigidbody);
    if (findTagged(entity, TAG_SOLID)) {
      this.switches.watch(render);
      this.switches.watch(model);
    }
    for (let node: GraphNode | null = entity; node; node = node.parent) {
      if (!this.nodes.has(node)) this.listen(node, 'on');
    }
  }

  stop(): void {
    for (const ending of this.endings) ending();
    for (const node of this.nodes) this.listen(node, 'off');
    this.switches.stop();
  }

  private listen(node: GraphNode, how: 'on' | 'off'): void {
    this.nodes[how === 'on' ? 'add' : 'delete'](node);
    node.tags[how]('add', this.onTag, this);
    node.tags[how]('remove', this.onTag, this);
    node[how]('destroy', this.onDestroy, this);
    listenToParent(node, how, this.onReparent);
  }

  private onTag(tag: string, node: GraphNode): void {
    if (tag.startsWith(TAG_PREFIX)) this.change(node);
  }

  private onDestroy(node: GraphNode): void {
    this.listen(node, 'off');
  }
}
