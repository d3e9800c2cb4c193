import type { Entity, Vec3 } from 'playcanvas';
import { perApp } from '../per-app.ts';

/** What an orbit camera tells other features. */
export interface CameraRecord {
  readonly entity: Entity;
  /** The entity that it follows, or will in its next frame. */
  readonly target: Entity | null;
  readonly framesShown: number;
  /** Degrees a second by which the view turns by itself. */
  readonly turnRate: number;
  /** The target should face `lockPoint`, or else the view, instead of the way that it moves. */
  readonly strafing: boolean;
  readonly lockPoint: Readonly<Vec3> | null;
  /** The heading, in degrees, that pushing a movement stick away means. */
  moveYaw(x: number, y: number): number;
}

/** The orbit cameras that are running in an app, oldest first. */
export const cameraRecordsOf = perApp((): CameraRecord[] => []);
