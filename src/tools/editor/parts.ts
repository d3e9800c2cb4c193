import { addPart } from './add/part.ts';
import { inspectorPart } from './inspector/part.ts';
import { installPart } from './install/part.ts';
import type { Part } from './part.ts';
import { problemsPart } from './problems/part.ts';

/** In the order of their sections in the panel. */
export const PARTS: readonly Part[] = [
  installPart,
  addPart,
  // Problems comes last, since it grows and shrinks.
  problemsPart,
  inspectorPart,
];
