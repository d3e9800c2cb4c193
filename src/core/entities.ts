import { Entity, type AppBase, type GraphNode } from 'playcanvas';

/**
 * The engine has no flag for this, but it drops a destroyed entity from its index of ids.
 * An entity enters that index when its id is first read, as `resolveEntity` and any component do.
 */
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

function isIndexed(entity: Entity): boolean {
  // Older engines have only getGuid, at which newer ones warn.
  const id = entity.guid ?? entity.getGuid();
  return (entity as unknown as { _app: AppBase })._app.getEntityFromIndex(id) === entity;
}
