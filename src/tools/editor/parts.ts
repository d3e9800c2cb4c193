import type { Part } from './part.ts';

/** In the order of their sections in the panel. */
export const PARTS: readonly Part[] = [
  // One line for each part.
];
