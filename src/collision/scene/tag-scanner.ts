import { Entity, type AppBase, type GraphNode } from 'playcanvas';

/** The engine announces no new tag or entity, so each frame looks at this many more of the scene's nodes. */
const NODES_A_FRAME = 24;

/** Keeps one record for each entity of the scene that passes a test. */
export class TagScanner<Item extends { readonly entity: Entity }> {
  readonly found: Item[] = [];
  private readonly known = new Set<GraphNode>();
  /** The first `waiting` are the nodes that this round of the scene has yet to visit. */
  private readonly stack: (GraphNode | null)[] = [];
  private waiting = 0;
  private scanned = false;

  constructor(
    private readonly app: AppBase,
    private readonly passes: (node: GraphNode) => boolean,
    private readonly create: (entity: Entity) => Item,
  ) {}

  /** Looks at the whole scene at once. */
  scanAll(): void {
    this.scanned = true;
    for (const node of this.app.root.find(this.passes)) this.notice(node);
  }

  /** Call once a frame. */
  advance(): void {
    const { stack, found, app } = this;
    if (!this.scanned) this.scanAll();
    for (let i = found.length - 1; i >= 0; i--) {
      const { entity } = found[i];
      if (this.passes(entity) && entity.root === app.root) continue;
      this.known.delete(entity);
      found.splice(i, 1);
    }
    if (this.waiting === 0) stack[this.waiting++] = app.root;
    for (let visits = 0; visits < NODES_A_FRAME && this.waiting > 0; visits++) {
      const node = stack[--this.waiting] as GraphNode;
      stack[this.waiting] = null;
      if (this.passes(node)) this.notice(node);
      const { children } = node;
      for (let i = 0; i < children.length; i++) stack[this.waiting++] = children[i];
    }
  }

  private notice(node: GraphNode): void {
    if (this.known.has(node) || !(node instanceof Entity) || node.root !== this.app.root) return;
    this.known.add(node);
    this.found.push(this.create(node));
  }
}
