import type { Entity } from 'playcanvas';
import { Twist } from './twist.ts';

/** Kept by entity, so that up outlasts any one controller or camera. An entity never twisted has none. */
export const twists = new WeakMap<Entity, Twist>();

export function twistOf(entity: Entity): Twist {
  let twist = twists.get(entity);
  if (!twist) twists.set(entity, (twist = new Twist()));
  return twist;
}
