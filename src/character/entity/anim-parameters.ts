import type { AnimComponent, Entity, GraphNode } from 'playcanvas';
import { parameterOf } from '../../core/engine-internals.ts';

/** The first enabled anim component on or under a node. That of a hidden model does not play. */
function findAnim(node: GraphNode): AnimComponent | null {
  if (!node.enabled) return null;
  const { anim } = node as Entity;
  if (anim?.enabled) return anim;
  const { children } = node;
  for (let i = 0; i < children.length; i++) {
    const found = findAnim(children[i]);
    if (found) return found;
  }
  return null;
}

/** Frames between searches for an anim component, while there is none. A model may arrive at any time. */
const SEARCH_INTERVAL = 10;

/** Sets those of a character's anim parameters that the user's state graph has, and passes over the rest. */
export class AnimParameters {
  /** What `find` found. */
  anim: AnimComponent | null = null;
  /** The last one found, which is taken up again as soon as it is back. */
  private known: AnimComponent | null = null;
  private framesToSearch = 0;

  constructor(private readonly entity: Entity) {}

  /** Call once a frame. Returns whether there is a state graph to set anything in. */
  find(): boolean {
    const { anim, known, entity } = this;
    const model = known?.entity;
    if (model?.enabled && model.anim === known && known?.enabled && model.root === entity.root) {
      this.anim = known;
      return true;
    }
    if (!anim && this.framesToSearch-- > 0) return false;
    this.framesToSearch = SEARCH_INTERVAL;
    this.anim = findAnim(entity);
    this.known = this.anim ?? known;
    return this.anim !== null;
  }

  /** Makes the next `find` search at once. */
  hurry(): void {
    this.framesToSearch = 0;
  }

  /** The value takes the parameter's own type, so a graph may hold a flag as a float. */
  set(name: string, value: number | boolean): void {
    const parameter = this.anim && parameterOf(this.anim, name);
    if (parameter?.type === 'FLOAT') parameter.value = Number(value);
    else if (parameter?.type === 'INTEGER') parameter.value = Math.round(Number(value));
    else if (parameter?.type === 'BOOLEAN') parameter.value = Boolean(value);
  }

  /** For one frame only, or a trigger that no transition took would fire much later. */
  trigger(name: string): void {
    const { anim } = this;
    if (anim && parameterOf(anim, name)?.type === 'TRIGGER') anim.setTrigger(name, true);
  }
}
