import type { AppBase, Entity } from 'playcanvas';
import type { CollisionWorld } from '../collision-world.ts';
import type { Host } from '../../core/host.ts';
import { whileUsed } from '../../core/while-used.ts';
import { SceneMirror } from './scene-mirror.ts';

const mirrorFor = whileUsed((app) => new SceneMirror(app));

/** The app's collision world, which mirrors the scene for as long as any host that asked for it runs. */
export function solidsFor<Settings>(host: Host<Settings>): CollisionWorld {
  return mirrorFor(host).world;
}

/**
 * Makes Fathom read the colliders on and below `entity` again at once; without one, the whole scene's.
 * Call it after moving or resizing a static collider, or editing its mesh, if that cannot wait.
 */
export function refreshSolids(app: AppBase, entity?: Entity): void {
  mirrorFor.running(app)?.refresh(entity ?? app.root);
}
