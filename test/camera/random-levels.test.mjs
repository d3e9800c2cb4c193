// To look into a failure: TRACE=rooms:3 DURATION=10 npm run bench levels
import { KINDS } from '../judge/levels.mjs';
import { Measures, missedBars } from '../judge/measures.mjs';
import { orbitCamera } from '../judge/orbit-driver.mjs';
import { play } from '../judge/play.mjs';
import { randomScenario } from '../judge/random-scenario.mjs';
import { describeFault } from '../judge/recorder.mjs';
import { watchConsole } from '../support/warnings.mjs';

const SEEDS = 8;
const runs = [];

beforeAll(async () => {
  watchConsole();
  for (const kind of KINDS) {
    for (let seed = 0; seed < SEEDS; seed++) {
      const scenario = randomScenario(kind, seed, { seconds: 10 });
      runs.push({ kind, seed, ...(await play(scenario, orbitCamera(), { ammo: seed % 4 === 3 })) });
    }
  }
}, 120_000);

/** The first of these faults in each run on a kind of level. */
const firstFaults = (kind, ...names) =>
  runs.flatMap((run) => {
    const fault = run.kind === kind && run.faults.find((it) => names.includes(it.kind));
    return fault ? `${kind}:${run.seed} ${describeFault(fault)}` : [];
  });

const total = () => Measures.total(runs.map((it) => it.measures));

describe.each(KINDS)('among %s', (kind) => {
  test('the camera is always clear, finite and level, and passes through nothing', () => {
    expect(firstFaults(kind, 'notClear', 'crossings', 'nonFinite', 'rolled')).toEqual([]);
  });

  test('the target is never hidden for long', () => {
    expect(firstFaults(kind, 'hiddenByWallTooLong', 'hiddenByThinTooLong')).toEqual([]);
  });

  test('the pivot never leaves the screen', () => {
    expect(firstFaults(kind, 'offScreen')).toEqual([]);
  });
});

test.each([
  ['rooms', 227],
  ['doors', 233],
  ['clutter', 225],
])('in %s %i, where the boom closes to almost nothing, the pivot stays on screen', async (kind, seed) => {
  const { measures } = await play(randomScenario(kind, seed), orbitCamera());
  expect(measures.offScreen).toBe(0);
});

test('over all levels, the camera keeps its distance and its framing', () => {
  expect(missedBars(total())).toEqual([]);
});

test('over all levels, at most 1 frame in 500 has a cut or a big move', () => {
  expect(total().joltRate).toBeLessThanOrEqual(1);
});
