// The grid's entries, and the lists that a search of them keeps in the working space.
import { GridEntry, Limit } from '../layout';
import { gather, Lanes } from './lanes';
import { SCRATCH } from './slots';

export const ENTRY_BYTES = GridEntry.SLOTS * 4;
/** The most rows, each way, that one walk may cover. */
export const MAX_ROWS = 4;

/** The place of each run's first entry, and the place after its last. One that passes the end of the list is split in two. */
export const RUNS = SCRATCH;
/** For each four bits, the offsets of the entries whose bits are set. */
export const PICKS = RUNS + MAX_ROWS * MAX_ROWS * 16;
/** Runs of at most eight entries: the place of the first, and the end of the whole run. */
export const CHUNKS = PICKS + 16 * 16;
/** The addresses of the entries that may be near, and their squared distances from each of the group. */
export const NEAR = CHUNKS + 128 * 8;
export const DISTANCES = NEAR + Limit.Near * 4;
/** Forces that wait to be handed to their fish: each is three floats and the fish's address. */
export const FOUND = DISTANCES + Limit.Near * 16;
export const FOUND_END = FOUND + 128 * 16;

/** One slot of each of a group's entries. */
export function column(group: usize, slot: i32): Lanes {
  const at = group + slot * 4;
  return gather(at, at + ENTRY_BYTES, at + 2 * ENTRY_BYTES, at + 3 * ENTRY_BYTES);
}
