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

/** Reports a second script that moves a camera's entity. */
export function checkCameraDrivers(entity: Entity, report: Report): void {
  const holdsCamera = (script: { enabled: boolean; camera?: unknown }): boolean =>
    script.enabled && script.camera === entity;
  const rival =
    DRIVERS.find((name) => entity.script?.get(name)?.enabled) ??
    REMOTE_DRIVERS.find((name) => (entity.root as Entity).findScripts(name).some(holdsCamera));
  if (rival) report('script', `"${rival}" also drives this camera`, 'Remove or disable one of the two');
}
