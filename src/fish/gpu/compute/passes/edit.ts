// What the CPU changes: the whole school at once, or single fish.
import { FISH } from '../records.ts';
import { main } from '../wgsl/common.ts';

/** Moves the school bodily, or gives all its fish one health. */
export const OVERRULE = /* wgsl */ `
var<storage, read_write> fish: array<Fish>;
var<storage, read_write> flocks: array<Flock>;
${main()}
  if (index < frame.flockCount) { flocks[index].position += frame.carried; }
  if (index >= frame.count) { return; }
  fish[index].position += frame.carried;
  fish[index].last += frame.carried;
  if (frame.heals != 0) { fish[index].health = frame.health; }
}`;

/** One thread for each word of each edited fish. `mask` has a bit for each word that counts. */
export const EDIT = /* wgsl */ `
const WORDS = ${FISH.size}u;
struct Edit { words: array<u32, WORDS>, fish: u32, mask: u32 }
struct Edits { count: u32, list: array<Edit> }
var<storage, read> edits: Edits;
var<storage, read_write> fish: array<u32>;
${main()}
  let edit = index / WORDS;
  let word = index % WORDS;
  if (edit >= edits.count || ((edits.list[edit].mask >> word) & 1) == 0) { return; }
  fish[edits.list[edit].fish * WORDS + word] = edits.list[edit].words[word];
}`;
