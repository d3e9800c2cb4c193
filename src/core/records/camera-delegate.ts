import type { Quat, Vec3 } from 'playcanvas';
import type { Gait } from './target.ts';

/** What the camera follows. Angles are in degrees, about the context's `up`. */
export interface CameraSubject {
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
  readonly yaw: number;
  readonly pitch: number;
  /** The heading at which its present turn will end. */
  readonly predictedYaw: number;
  readonly gait: Gait;
  readonly grounded: boolean;
  readonly swimming: boolean;
  readonly flying: boolean;
  /** The move under way, such as "loop"; null when there is none. */
  readonly stunt: string | null;
}

/** What a delegate or a custom camera may know about a frame. */
export interface CameraContext {
  /** Seconds; 0 while the game is paused. */
  readonly dt: number;
  /** The orbit starts afresh in this frame, as after a teleport, so drop any smoothing of your own. */
  readonly snapping: boolean;
  readonly reducedMotion: boolean;
  /** False when the game wants no automatic turning or zooming. */
  readonly autoFollow: boolean;
  readonly subject: CameraSubject;
  readonly up: Readonly<Vec3>;
  /** The point that the camera orbits. */
  readonly pivot: Readonly<Vec3>;
  /** The orbit's angles so far, in degrees. */
  readonly yaw: number;
  readonly pitch: number;
}

/** What the solvers will aim for. They ease toward it, so a sudden edit still makes a smooth move. */
export interface CameraGoals {
  /** The yaw that following turns to, in degrees. Hints and tunnels come before it. */
  heading: number;
  /** From 0, which ignores `heading`, to 1, which goes all the way. */
  headingWeight: number;
  /** Degrees added to the player's pitch, because the subject climbs or dives. */
  tilt: number;
  /** From 0, which stops all automatic turning, to 1. The player's look input takes it to 0. */
  following: number;
  /** From 0 to 1: how far the player's look input is ignored. */
  lock: number;
  /** Multiplies the distance. */
  distanceScale: number;
  /** Degrees added to the field of view. */
  extraFov: number;
}

/** The view that the camera would take in an empty level. */
export interface CameraOrbit {
  /** In degrees. */
  yaw: number;
  pitch: number;
  fov: number;
  /** Metres that the eye is behind the pivot, to its right and above it, in the view's own axes. */
  distance: number;
  side: number;
  rise: number;
}

/** A point of view, in world space. */
export interface CameraPose {
  readonly position: Vec3;
  readonly rotation: Quat;
  /** In degrees. */
  fov: number;
}

/**
 * Edits the camera's work in place, after any of its stages. An edit holds for this frame only: the next frame
 * is worked out afresh. The records are reused, so copy what you keep.
 */
export interface CameraDelegate {
  afterDetectors?(goals: CameraGoals, context: CameraContext): void;
  /** Edits are not smoothed, but walls are still avoided. */
  afterSolvers?(orbit: CameraOrbit, context: CameraContext): void;
  /** The orbit's own pose, before any shot is mixed in. */
  afterConstraints?(pose: CameraPose, context: CameraContext): void;
  afterBlender?(pose: CameraPose, context: CameraContext): void;
  afterShake?(pose: CameraPose, context: CameraContext): void;
}
