import { Entity, type GraphNode } from 'playcanvas';
import { isIndexed } from './engine-internals.ts';

/** The engine has no flag for this. It knows only of an entity that has a component or went through `resolveEntity`. */
export function isDestroyed(entity: Entity): boolean {
  return entity.parent === null && !isIndexed(entity);
}

export function resolveEntity(reference: unknown): 'entity' | 'gone' | 'other' {
  if (!(reference instanceof Entity)) return 'other';
  return isIndexed(reference) || reference.parent !== null ? 'entity' : 'gone';
}

/** Whether `node` is `root` or lies below it. The simulation holds entities as plain objects. */
export function isWithin(node: object | null, root: object | null): boolean {
  while (node && node !== root) node = (node as GraphNode).parent;
  return node !== null;
}

/** Sorts nodes as the Editor's hierarchy lists them, which does not change when one is switched off and on. */
export function byHierarchy(a: GraphNode, b: GraphNode): number {
  const placeOf = (node: GraphNode): number[] =>
    node.parent ? [...placeOf(node.parent), node.parent.children.indexOf(node)] : [];
  const [first, second] = [placeOf(a), placeOf(b)];
  const fork = first.findIndex((it, depth) => it !== second[depth]);
  return fork < 0 ? first.length - second.length : first[fork] - (second[fork] ?? -1);
}
