import { Vec3, type AppBase, type CollisionComponent, type Entity, type Mesh, type Quat } from 'playcanvas';

/** Bullet's world: null without Ammo, and before the app starts. */
export const dynamicsWorldOf = (app: AppBase): unknown => app.systems.rigidbody?.dynamicsWorld ?? null;

/**
 * Makes the game's raycasts pass through what `stops` refuses, unless their `filterTags` name `tag`.
 * Returns the function that stops it.
 */
export function filterRaycasts(app: AppBase, tag: string, stops: (entity: Entity) => boolean): () => void {
  const system = app.systems.rigidbody;
  if (!system) return () => {};
  const { raycastFirst, raycastAll } = system;
  system.raycastAll = (from, to, options) => {
    const hits = raycastAll.call(system, from, to, options);
    return options?.filterTags?.flat().includes(tag) ? hits : hits.filter((it) => stops(it.entity));
  };
  system.raycastFirst = (from, to, options) => {
    const hit = raycastFirst.call(system, from, to, options);
    if (!hit || stops(hit.entity)) return hit;
    return system.raycastAll(from, to, { ...options, sort: true })[0] ?? null;
  };
  return () => void Object.assign(system, { raycastFirst, raycastAll });
}

/** Whether Ammo has made a body for the entity. */
export const hasAmmoBody = (entity: Entity): boolean => !!entity.rigidbody?.body;

/** Seconds in one of Bullet's steps. */
export const physicsStepOf = (app: AppBase): number => app.systems.rigidbody?.fixedTimeStep ?? 0;

/** Where Bullet has a body's centre of mass, which is up to a step ahead of the entity. False if it has no body. */
export function readBodyPose(entity: Entity, position: Vec3, rotation: Quat): boolean {
  const transform = entity.rigidbody?.body?.getWorldTransform();
  if (!transform) return false;
  const origin = transform.getOrigin();
  position.set(origin.x(), origin.y(), origin.z());
  const turn = transform.getRotation();
  rotation.set(turn.x(), turn.y(), turn.z(), turn.w());
  return true;
}

/** The meshes of a mesh collider's render asset. */
export const renderMeshesOf = (collision: CollisionComponent): Mesh[] | null | undefined =>
  collision.render?.meshes;

/** Gives a mesh collider meshes that come from no asset. */
export function giveMeshes(collision: CollisionComponent, meshes: Mesh[]): void {
  collision.render = { meshes } as never;
}
