import type { Vec3 } from 'playcanvas';
import type { Host } from '../core/host.ts';
import type { Choices } from './choices.ts';
import type { CameraState } from './state.ts';

export type BehaviourClass<Made extends Behaviour = Behaviour> = new (rig: Rig) => Made;

/** The camera, as its behaviours see it. */
export interface Rig {
  readonly state: CameraState;
  readonly host: Host<unknown>;
  readonly choices: Choices;
  use<Made extends Behaviour>(Class: BehaviourClass<Made>): Made;
}

/**
 * One thing that the camera does. It keeps its own state, and joins a slot by having the method of that name.
 * The slots run in the order below. Within a slot, a behaviour runs after those that it uses.
 */
export abstract class Behaviour {
  /** What `explain()` calls it. Without one here or in `debug/behaviour-names.ts`, that is the slot's name. */
  declare readonly name?: string;

  constructor(protected readonly rig: Rig) {}

  /** This camera's instance of another behaviour, which is added if need be. */
  protected use<Made extends Behaviour>(Class: BehaviourClass<Made>): Made {
    return this.rig.use(Class);
  }

  /** The whole world has moved, as when a large one shifts its origin. Move every place that is remembered. */
  shift?(by: Readonly<Vec3>): void;

  /** Takes look input and news from the scene, whether or not there is a target. */
  input?(state: CameraState): void;
  /** Forgets what was asked for in the last frame. */
  begin?(state: CameraState): void;

  /** Finds out what the target is doing, and sets the goals. */
  detect?(state: CameraState): void;
  afterDetectors?(state: CameraState): void;

  /** Starts the orbit from the player's look and zoom. */
  control?(state: CameraState): void;
  /** Adjusts it for the target's motion and the lie of the land. */
  follow?(state: CameraState): void;
  /** Makes wishes that depend on the orbit so far. */
  suggest?(state: CameraState): void;
  /** Settles the distance and the field of view. */
  zoom?(state: CameraState): void;
  /** Fits something besides the target on screen. */
  compose?(state: CameraState): void;
  /** Settles the yaw and the pitch. */
  aim?(state: CameraState): void;
  /** Moves the eye without turning the view. */
  offset?(state: CameraState): void;
  afterSolvers?(state: CameraState): void;

  /** Bends the orbit for this frame alone. `restore` undoes that. */
  lean?(state: CameraState): void;
  /** The same, for a boom with too little room. */
  makeRoom?(state: CameraState): void;
  /** Fits the orbit into the level, as the pose. It moves the eye and never turns the view. */
  avoid?(state: CameraState): void;
  afterConstraints?(state: CameraState): void;

  /** Mixes the pose with shots. From here on, the slots run without a target too. */
  blend?(state: CameraState): void;
  afterBlender?(state: CameraState): void;
  shake?(state: CameraState): void;
  afterShake?(state: CameraState): void;
  /** Keeps what is shown off something other than a solid. */
  repel?(state: CameraState): void;
  /** Has the last word. */
  finish?(state: CameraState): void;

  /** Takes back a turn that was for this frame alone. */
  restore?(state: CameraState): void;
  /** Sets the next frame up. */
  prepare?(state: CameraState): void;
  /** Fires events, once the entity has moved. */
  announce?(state: CameraState): void;
}
