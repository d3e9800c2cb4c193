import { flag } from '../core/attributes/declare.ts';

/** For every script that takes its shape from a collision component. */
export const keepColliderField = {
  /** Leaves the collision component on, for use as a trigger too. Triggers block the game's raycasts. */
  keepCollider: flag(false),
};
