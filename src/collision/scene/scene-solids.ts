import type { AppBase, Entity } from 'playcanvas';
import type { CollisionWorld } from '../collision-world.ts';
import type { Host } from '../../core/host.ts';
import { whileUsed } from '../../core/while-used.ts';
import { SceneMirror } from './scene-mirror.ts';

export const mirrorFor = whileUsed((app) => new SceneMirror(app));
const mirrors = new WeakMap<object, SceneMirror>();

/** The app's collision world. It is kept while a script that asked for it exists, so switching one off and on costs nothing. */
export function solidsFor<Settings>(host: Host<Settings>): CollisionWorld {
  const mirror = mirrors.get(host.life) ?? mirrorFor(host.life);
  mirrors.set(host.life, mirror);
  return mirror.serve(host);
}

/**
 * Makes Fathom read the colliders on and below `entity` again at once; without one, the whole scene's.
 * Call it after moving or resizing a static collider, or editing its mesh, if that cannot wait.
 */
export function refreshSolids(app: AppBase, entity?: Entity): void {
  mirrorFor.running(app)?.refresh(entity ?? app.root);
}
