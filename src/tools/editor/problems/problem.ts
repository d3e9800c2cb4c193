import type { Build } from '../../check/excuses.ts';
import type { StoredScene } from '../../check/stored-scene.ts';

/** A mistake, in the form that can leave the worker. */
export interface Problem {
  /** The entity's GUID. */
  readonly id?: string;
  readonly path: string;
  /** The script's title, or a component. */
  readonly part: string;
  /** The script's name in the entity's data. */
  readonly script?: string;
  readonly attribute: string;
  readonly problem: string;
  readonly fix: string;
}

export interface Question {
  readonly scene: StoredScene;
  /** The assets and the templates. Left out where they are as in the last question, since copying them is slow. */
  readonly project?: Build;
}
