import { AT, LAYOUT, SLOTS } from './frame.ts';

export const FORMAT = 'fathom-replay';
/** Real seconds in a frame beyond which a file is senseless. */
const LONGEST_FRAME = 3600;
/** The frames that a recorder keeps: 36 s at 240 frames a second. */
export const MOST_FRAMES = 8640;

/** A spell of play, as plain JSON. What its numbers mean may change from one version to the next. */
export interface Recording {
  format: string;
  layout: string;
  words: string[];
  /** So many of the first frames only bring the camera to where it was, and are not shown. */
  leadIn: number;
  frames: number[][];
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Takes the object or its text. Returns it, or else what is wrong with it. */
export function readRecording(given: unknown): Recording | string {
  const recording = { ...((typeof given === 'string' ? parse(given) : given) as Recording) };
  const { format, layout, words, leadIn, frames } = recording;
  if (format !== FORMAT) return 'is not a recording';
  if (layout !== LAYOUT) return 'is a recording from another version of Fathom';
  const isSound = (frame: number[]): boolean =>
    Array.isArray(frame) &&
    frame.length === SLOTS &&
    [...frame].every(Number.isFinite) &&
    frame.slice(AT.time, AT.time + 2).every((it) => it >= 0 && it <= LONGEST_FRAME) &&
    frame.slice(AT.words, AT.lockPlace).every((it) => typeof words[it] === 'string');
  const isWhole =
    Array.isArray(words) &&
    Array.isArray(frames) &&
    frames.length <= MOST_FRAMES &&
    Number.isInteger(leadIn) &&
    leadIn >= 0 &&
    leadIn < frames.length &&
    [...frames].every(isSound);
  return isWhole ? recording : 'is a damaged recording';
}
