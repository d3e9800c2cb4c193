// Under Ammo a volume's collider is a trigger, which stops the game's raycasts. So volumes switch it off.
import type { CollisionComponent, ComponentSystem, Entity, GraphNode, Script } from 'playcanvas';
import { aroundCloning, isBeingDestroyed } from '../../core/engine-internals.ts';

/** Who wants each collider off. One that the designer had switched off is not listed, and so stays off. */
const holders = new WeakMap<CollisionComponent, Set<object>>();
const heldWhileDisabled = new WeakMap<Entity, CollisionComponent[]>();
/** For each system with colliders that are held off: how many, and the way to stop watching it clone. */
const watches = new WeakMap<ComponentSystem, { count: number; stop?: () => void }>();

export function isHeldOff(collision: CollisionComponent): boolean {
  return holders.has(collision);
}

export function holdOff(collision: CollisionComponent, holder: object): void {
  if (collision.enabled && !holders.has(collision)) {
    holders.set(collision, new Set());
    countHeld(collision.system, 1);
    collision.enabled = false;
  }
  holders.get(collision)?.add(holder);
}

/** Switches the collider on again once its last holder lets go. */
export function letGo(collision: CollisionComponent, holder: object): void {
  const others = holders.get(collision);
  if (!others?.delete(holder) || others.size > 0) return;
  holders.delete(collision);
  countHeld(collision.system, -1);
  if (collision.entity.collision === collision && !isGoing(collision.entity)) collision.enabled = true;
}

/** Keeps a disabled volume's colliders off, or switching it off would switch a trigger on. */
export function holdWhileDisabled(script: Script, colliders: readonly CollisionComponent[]): void {
  const { entity } = script;
  const held = colliders.filter(isHeldOff);
  for (const collision of held) holdOff(collision, entity);
  heldWhileDisabled.set(entity, [...(heldWhileDisabled.get(entity) ?? []), ...held]);
  script.off('destroy', releaseOwn, script).on('destroy', releaseOwn, script);
}

export function releaseDisabled(entity: Entity): void {
  for (const collision of heldWhileDisabled.get(entity) ?? []) letGo(collision, entity);
  heldWhileDisabled.delete(entity);
}

function releaseOwn(this: Script): void {
  releaseDisabled(this.entity);
}

function isGoing(node: GraphNode | null): boolean {
  return !!node && (isBeingDestroyed(node) || isGoing(node.parent));
}

function countHeld(system: ComponentSystem, change: number): void {
  const watch = watches.get(system) ?? { count: 0 };
  watches.set(system, watch);
  if (watch.count === 0)
    watch.stop = aroundCloning(system, (original, clone) => () => switchCloneOn(original, clone));
  if ((watch.count += change) === 0) watch.stop?.();
}

/** A clone of a collider that is held off gets the state that the designer gave the original. */
function switchCloneOn(original: Entity, { collision }: Entity): void {
  if (collision && original.collision && isHeldOff(original.collision)) collision.enabled = true;
}
