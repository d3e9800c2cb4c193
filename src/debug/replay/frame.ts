// One frame of a recording: a row of numbers, so that keeping it makes no garbage.
import type { Quat, Vec3 } from 'playcanvas';

/** How many numbers each field has. A file names them, so one from a Fathom with other fields is refused. */
const FIELDS = Object.entries({
  /** The game's seconds, the player's, and the game's so far. */
  time: 3,
  /** `Flag` bits. */
  flags: 1,
  /** The followed entity, and then its `Target`. */
  place: 3,
  turn: 4,
  axes: 4,
  position: 3,
  velocity: 3,
  groundNormal: 3,
  heading: 3,
  size: 3,
  /** Indices into the recording's words: the gait, the stunt, the mount, the lock, and the modes and shots. */
  words: 5,
  lockPlace: 3,
  /** What a diver's own delegate reads: its rotation, its speed, how fast it pitches, and its boosts. */
  diver: 7,
  look: 5,
  /** The shoulder's sign and side. */
  shoulder: 2,
  /** What the camera remembers for longer than a lead-in lasts, as the frame began. */
  memory: 8,
  /** The same for its modes. */
  modeMemory: 15,
  /** How far ahead the boom watches a wall. */
  watch: 1,
  /** What was shown: the eye, its rotation, the field of view, and the metres from the character's chest. */
  eye: 3,
  rotation: 4,
  fov: 1,
  distance: 1,
});

export const LAYOUT = FIELDS.map(([name, size]) => `${name}:${size}`).join();
const startOf = (name: string): number =>
  FIELDS.slice(
    0,
    FIELDS.findIndex(([it]) => it === name),
  ).reduce((sum, [, size]) => sum + size, 0);

/** Where each field starts. */
export const AT = {
  time: startOf('time'),
  flags: startOf('flags'),
  place: startOf('place'),
  turn: startOf('turn'),
  axes: startOf('axes'),
  position: startOf('position'),
  velocity: startOf('velocity'),
  groundNormal: startOf('groundNormal'),
  heading: startOf('heading'),
  size: startOf('size'),
  words: startOf('words'),
  lockPlace: startOf('lockPlace'),
  diver: startOf('diver'),
  look: startOf('look'),
  shoulder: startOf('shoulder'),
  memory: startOf('memory'),
  modeMemory: startOf('modeMemory'),
  watch: startOf('watch'),
  eye: startOf('eye'),
  rotation: startOf('rotation'),
  fov: startOf('fov'),
  distance: startOf('distance'),
};
export const SLOTS = AT.distance + 1;

export const Flag = {
  STEERED: 1 << 0,
  GROUNDED: 1 << 1,
  LEDGE: 1 << 2,
  SWIMMING: 1 << 3,
  FLYING: 1 << 4,
  SUBMERGED: 1 << 5,
  SURFACED: 1 << 6,
  DIVER: 1 << 7,
  PITCHING: 1 << 8,
  RIDING: 1 << 9,
  HOLDING: 1 << 10,
  RESET: 1 << 11,
  SWAP_SHOULDER: 1 << 12,
  LOCK_ON: 1 << 13,
  LOCK_HELD: 1 << 14,
  SWITCH_VIEW: 1 << 15,
  FIRST_PERSON: 1 << 16,
  STRAFES: 1 << 17,
  /** What the game did to the camera before the frame. */
  TELEPORTED: 1 << 18,
  SNAPPED: 1 << 19,
  AIMED: 1 << 20,
  ZOOMED: 1 << 21,
  /** It is the camera's first. */
  OPENING: 1 << 22,
  /** The view is one that a replay cannot show, such as the free camera's. */
  FOREIGN: 1 << 23,
  /** How the camera fared. It is not judged in a shot, or in the character's eyes. */
  JUDGED: 1 << 24,
  CRUSHED: 1 << 25,
  HIDDEN: 1 << 26,
  CUT: 1 << 27,
  /** A shot opens the scene, with no blend. */
  OPENING_SHOT: 1 << 28,
  /** Another controller has taken the entity over. */
  HANDED_OVER: 1 << 29,
} as const;

export type Frame = ArrayLike<number>;

export const has = (frame: Frame, flag: number): boolean => (frame[AT.flags] & flag) !== 0;

export function putVector(frame: Float64Array, at: number, { x, y, z }: Readonly<Vec3>): void {
  frame[at] = x;
  frame[at + 1] = y;
  frame[at + 2] = z;
}

export function putRotation(frame: Float64Array, at: number, { x, y, z, w }: Readonly<Quat>): void {
  frame[at] = x;
  frame[at + 1] = y;
  frame[at + 2] = z;
  frame[at + 3] = w;
}

export const takeVector = (frame: Frame, at: number, out: Vec3): Vec3 =>
  out.set(frame[at], frame[at + 1], frame[at + 2]);

export const takeRotation = (frame: Frame, at: number, out: Quat): Quat =>
  out.set(frame[at], frame[at + 1], frame[at + 2], frame[at + 3]);
