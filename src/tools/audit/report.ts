// What an audit gives. It is plain data, and the same for the same level and seed.
import type { Triangles } from './level.ts';

/** Each kind of finding, with the words for it. */
export const KINDS = {
  crushed: 'The camera is crushed close to the character',
  hidden: 'The camera loses sight of the character',
  cut: 'The camera cuts',
  jolt: 'The camera jolts',
  pump: 'The camera pumps in and out',
  swing: 'The camera swings fast',
  fight: 'Volumes fight over the camera',
  unreached: 'The player never gets here',
  stuck: 'The character gets stuck',
  fall: 'The character falls out of the world',
} as const;
export type Kind = keyof typeof KINDS;

/** A stored entity. Its path is the designer's own text. */
export interface Named {
  readonly id: string;
  readonly path: string;
}

/** A volume to add under the scene's root, with a box collider and one script. All is in world space. */
export interface NewVolume {
  readonly name: string;
  readonly position: number[];
  /** Degrees about Y. */
  readonly yaw: number;
  readonly halfExtents: number[];
  readonly script: string;
  /** Those that differ from the defaults. */
  readonly attributes: Record<string, unknown>;
  /** For a tunnel: each becomes a child, listed in its `waypoints`. */
  readonly waypoints?: number[][];
}

/** A change to the scene. It has just one of `volume`, `tag` and `setting`. */
export interface Change {
  readonly kind: 'zoomZone' | 'tunnel' | 'hint' | 'tag' | 'priority';
  /** What to do, as a sentence. */
  readonly description: string;
  readonly volume?: NewVolume;
  readonly tag?: { readonly name: string; readonly entities: Named[] };
  readonly setting?: {
    readonly entity: Named;
    readonly script: string;
    readonly attribute: string;
    readonly value: number;
  };
}

/** A change that the bot has played, with the seconds for which the camera suffered there without and with it. */
export interface Fix extends Change {
  readonly before: number;
  readonly after: number;
}

/** The numbers of one frame of a `Replay`: the eye, its rotation as a quaternion, its vertical field of view, the character's origin, and 1 if the camera suffers. */
export const REPLAY_SLOTS = 12;
export const REPLAY_RATE = 30;
export type Replay = number[];

export interface Finding {
  readonly kind: Kind;
  readonly position: number[];
  /** From 0 to 1. */
  readonly severity: number;
  /** Metres round `position` that it covers. */
  readonly radius: number;
  /** One sentence, with its figures. */
  readonly message: string;
  /** The solids or volumes behind it. */
  readonly entities: Named[];
  readonly fix: Fix | null;
  /** The worst of the bot's runs there, and the same run with the fix. */
  readonly replay: Replay | null;
  readonly replayFixed: Replay | null;
}

/** Metres along a side of a cell of the map. */
export const MAP_CELL = 2;

/** A cube of the level that the player can get to. */
export interface Cell {
  /** Its middle's x and z, and the height at which the character is in it. */
  readonly position: number[];
  readonly swims: boolean;
  /** Seconds that the bot spent there, and for which the camera suffered. */
  readonly played: number;
  readonly suffered: number;
}

export interface Report {
  readonly level: string;
  readonly seed: number;
  readonly start: number[];
  /** What the scene lacks, and so was played with Fathom's defaults. */
  readonly madeUp: ('character' | 'camera')[];
  /** For drawing it: metres from its origin up to its soles and its crown, and its radius. */
  readonly character: { readonly bottom: number; readonly top: number; readonly radius: number };
  /** Seconds in all. */
  readonly played: number;
  readonly suffered: number;
  /** Worst first. */
  readonly findings: Finding[];
  readonly cells: Cell[];
  /** The solids, in world space. */
  readonly geometry: Triangles;
}

export interface Progress {
  readonly stage: 'surveying' | 'playing' | 'proving';
  readonly done: number;
  readonly total: number;
}
