import { KINDS } from '../../judge/levels.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { playAtRandom } from './random-play.mjs';
import { apart } from './support.mjs';

test.each(KINDS)(
  'among %s, as modes and targets change, the eye is clear and the target in sight',
  async (kind) => {
    const runs = [await playAtRandom(kind, 0), await playAtRandom(kind, 1, { hz: 30 })];
    expect(runs.flatMap((it) => it.faults)).toEqual([]);
    for (const { changes, cuts } of runs) {
      expect(changes).toBeGreaterThan(5);
      expect(cuts).toBeLessThanOrEqual(2);
    }
    // A door may close on the second target, who does not open it.
    expect(takeWarnings().filter((it) => !it.includes('is inside a solid'))).toEqual([]);
  },
);

test.each([0, 1, 2, 3, 4, 6, 9].map((seed) => [seed, seed > 3]))(
  'in the open, as modes change, 30 and 144 Hz agree within 2 cm (seed %i, changing targets: %s)',
  async (seed, switching) => {
    const run = (hz) => playAtRandom('open', seed, { hz, switching });
    const [slow, fast] = [await run(30), await run(144)];
    expect([...slow.faults, ...fast.faults]).toEqual([]);
    expect(apart(slow.frames, fast.frames)).toBeLessThan(0.02);
  },
);

test.each([
  ['a wall sweeps the eye aside while it aims', 'clutter', 73004],
  ['the boom rushes in past a door', 'doors', 91005],
  ['a flat view starts while the boom lets out', 'ceilings', 92086],
])('the target stays on screen when %s', async (_, kind, seed) => {
  expect((await playAtRandom(kind, seed, { hz: 30 })).faults).toEqual([]);
  expect(takeWarnings().filter((it) => !it.includes('is inside a solid'))).toEqual([]);
});
