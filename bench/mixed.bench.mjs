// The camera while modes and targets change at random, on seeds that the tests do not use.
import { playAtRandom } from '../test/camera/modes/random-play.mjs';
import { apart } from '../test/camera/modes/support.mjs';
import { KINDS } from '../test/judge/levels.mjs';
import { verdict } from './measure.mjs';

const first = Number(process.env.FIRST ?? 73001);
const seeds = Array.from({ length: Number(process.env.SEEDS ?? 10) }, (_, i) => first + i);
const GROUPS = {
  'In the open, modes': { kinds: ['open'], switching: false },
  'In the open, modes and targets': { kinds: ['open'], switching: true },
  'Among walls, modes and targets': { kinds: KINDS, switching: true },
};

const faults = [];
for (const [name, { kinds, switching }] of Object.entries(GROUPS)) {
  const [runs, gaps] = [[], []];
  for (const kind of kinds)
    for (const seed of seeds) {
      const slow = await playAtRandom(kind, seed, { hz: 30, switching });
      const fast = await playAtRandom(kind, seed, { hz: 144, switching });
      runs.push(slow, fast);
      gaps.push(apart(slow.frames, fast.frames));
    }
  const sum = (count) => runs.reduce((total, it) => total + count(it), 0);
  faults.push(...runs.flatMap((it) => it.faults));
  gaps.sort((a, b) => a - b);
  console.log(
    `${name}: ${sum((it) => it.frames.length)} frames, ${sum((it) => it.changes)} changes, ${sum((it) => it.cuts)} cuts.`,
    `Neither target is on screen in ${sum((it) => it.empty)} of ${sum((it) => it.travelling)} frames between two.`,
    `30 and 144 Hz agree within 2 cm in ${gaps.filter((it) => it < 0.02).length} of ${gaps.length} runs:`,
    `median ${gaps[gaps.length >> 1].toFixed(3)} m, worst ${gaps.at(-1).toFixed(2)} m.`,
  );
}
for (const fault of faults) console.log(fault);
verdict('Frames in a solid, or that lose the target', faults.length, { atMost: 0 });
