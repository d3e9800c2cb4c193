import type { Entity } from 'playcanvas';
import type { Report } from '../../core/report.ts';

/** Scripts that move the entity they are on: the cameras that come with the engine, and our characters. */
const DRIVERS = [
  'orbitCamera',
  'cameraControls',
  'flyCamera',
  'followCamera',
  'trackingCamera',
  'firstPersonCamera',
  'fathomDiverController',
  'fathomWalkerController',
];
/** The engine's characters, which move the entity in their `camera` attribute. */
const REMOTE_DRIVERS = ['firstPersonController', 'thirdPersonController'];

/** The search of the whole scene is made once, so that switching a camera on costs nothing in a large level. */
const searched = new WeakSet<Entity>();

/** Reports a second script that moves a camera's entity. */
export function checkCameraDrivers(entity: Entity, report: Report): void {
  const holdsCamera = (script: { enabled: boolean; camera?: unknown }): boolean =>
    script.enabled && script.camera === entity;
  const rival =
    DRIVERS.find((name) => entity.script?.get(name)?.enabled) ??
    REMOTE_DRIVERS.find(
      (name) => !searched.has(entity) && (entity.root as Entity).findScripts(name).some(holdsCamera),
    );
  searched.add(entity);
  if (rival) report('script', `"${rival}" also drives this camera`, 'Remove or disable one of the two');
}
