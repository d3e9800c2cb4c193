import { Entity, type GraphNode } from 'playcanvas';
import type { Host } from '../../core/host.ts';
import { BuiltInBody } from '../body/body-entity.ts';

/** Gives a character the built-in body for as long as it has no model of its own. */
export class StandIn<Settings> {
  private body: BuiltInBody | null = null;

  constructor(
    private readonly host: Host<Settings>,
    private readonly wearsBoots = false,
  ) {
    host.onEnd(() => this.dismiss());
  }

  /** Call once a frame, because a model may arrive at any time. Returns the body, if it is wanted. */
  update(): BuiltInBody | null {
    const { app, entity } = this.host;
    if (!app.systems.render || this.hasModel(entity)) this.dismiss();
    else this.body ??= new BuiltInBody(app, entity, this.wearsBoots);
    return this.body;
  }

  private hasModel(node: GraphNode): boolean {
    if (node === this.body?.root) return false;
    if (node instanceof Entity && (node.render || node.model)) return true;
    const { children } = node;
    for (let i = 0; i < children.length; i++) if (this.hasModel(children[i])) return true;
    return false;
  }

  dismiss(): void {
    this.body?.destroy();
    this.body = null;
  }
}
