import type { AppBase, Entity, Vec3 } from 'playcanvas';
import { perApp } from '../per-app.ts';

/** What an orbit camera tells other features. */
export interface CameraRecord {
  readonly entity: Entity;
  /** The entity that it follows, or will in its next frame. */
  readonly target: Entity | null;
  /** Says which player's devices work it. */
  readonly host: {
    readonly attributes: { readonly settings: { readonly controls: { readonly devices: string } } };
  };
  readonly framesShown: number;
  /** Degrees a second by which the view turns by itself. */
  readonly turnRate: number;
  /** The target should face `lockPoint`, or else the view, instead of the way that it moves. */
  readonly strafing: boolean;
  readonly lockPoint: Readonly<Vec3> | null;
  /** How many cutscenes and free cameras have taken the controls from its player. */
  readonly pauses: number;
  /** The heading, in degrees, that pushing a movement stick away means. */
  moveYaw(x: number, y: number): number;
  /** After `moveYaw`: the share of the stick's tilt that moves the character. */
  readonly stick: { readonly share: number };
}

/** The orbit cameras that are running in an app, in the order of the hierarchy. */
export const cameraRecordsOf = perApp((): CameraRecord[] => []);

/** A camera's pause holds every character but another camera's, as in split screen. */
export function isPaused(app: AppBase, character: Entity): boolean {
  const cameras = cameraRecordsOf(app);
  let paused = false;
  let anothers = false;
  for (let i = 0; i < cameras.length; i++) {
    const pausing = cameras[i].pauses > 0;
    const own = cameras[i].target === character;
    if (pausing && own) return true;
    paused ||= pausing;
    anothers ||= own;
  }
  return paused && !anothers;
}
