// How often a blend between two places that a player can reach finds no way and cuts, and what finding one costs.
import { blendsThrough } from '../test/camera/shots/random-blends.mjs';
import { KINDS } from '../test/judge/levels.mjs';
import { verdict } from './measure.mjs';

const first = Number(process.env.FIRST_SEED ?? 100);
const total = { blends: 0, cuts: 0, longest: 0 };
for (const kind of KINDS) {
  const tally = { blends: 0, cuts: 0 };
  for (let seed = first; seed < first + 6; seed++) {
    const { blends, cuts, longest } = await blendsThrough(kind, seed);
    tally.blends += blends;
    tally.cuts += cuts.length;
    total.longest = Math.max(total.longest, longest);
    if (process.env.WHY) for (const cut of cuts) console.log(kind, seed, JSON.stringify(cut));
  }
  console.log(`${kind}: ${tally.cuts} of ${tally.blends} blends were cut.`);
  total.blends += tally.blends;
  total.cuts += tally.cuts;
}
console.log(`The longest frame took ${total.longest.toFixed(1)} ms.`);
verdict('Blends that were cut', (100 * total.cuts) / total.blends, { atMost: 1, unit: '%' });
