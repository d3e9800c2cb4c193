// What an audit is given. It is plain data, so that it can be posted to a worker.
import type { StoredEntity } from '../check/stored-scene.ts';

export interface Triangles {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

export interface Level {
  readonly name: string;
  readonly entities: readonly StoredEntity[];
  /** By the entity's id, in its own space: the meshes of its mesh collider. */
  readonly colliderMeshes: Readonly<Record<string, readonly Triangles[] | undefined>>;
  /** The same for an entity under the tag `fathom-solid` that draws an asset. */
  readonly drawnMeshes: Readonly<Record<string, readonly Triangles[] | undefined>>;
  /** Where the player starts, in place of where the scene's character stands; then more places that the game can put them. */
  readonly starts: readonly (readonly number[])[];
}

/** Why a level cannot be audited. */
export class Refusal extends Error {
  constructor(
    readonly problem: string,
    readonly fix: string,
  ) {
    super(`${problem}. ${fix}.`);
  }
}

/** The most that an audit takes on. Each is stated in the manual. */
export const AUDIT_LIMITS = {
  triangles: 3_000_000,
  entities: 100_000,
  /** Metres along a side of the box round the level's solids. */
  side: 1000,
} as const;
