import { KINDS } from '../../judge/levels.mjs';
import { describeFault, describeState } from '../../judge/recorder.mjs';
import { randomShow } from './random-show.mjs';
import { flush } from './support.mjs';
import { blendsThrough } from './random-blends.mjs';

const SEEDS = Number(process.env.SEEDS ?? 2);

test.each(KINDS)('random shots and shakes in "%s" never jump unannounced or enter a wall', async (kind) => {
  let [plays, blocked] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const show = await randomShow(kind, seed);
    await flush();
    const faults = show.recorder.faults.filter((it) =>
      ['notClear', 'crossings', 'nonFinite'].includes(it.kind),
    );
    expect([seed, ...faults.map(describeFault), ...show.jumps.map(describeState)]).toEqual([seed]);
    expect(show.pending).toBe(0);
    plays += show.plays;
    blocked += show.cuts.filter((it) => it === 'blocked').length;
  }
  expect(plays).toBeGreaterThan(0);
  // In the open, cutting everything would pass the rest.
  if (['clutter', 'slabs', 'ceilings'].includes(kind)) expect(blocked).toBeLessThan(plays / 2);
});

test('blends between places that a player can reach find a way through rooms and caves', async () => {
  const total = { blends: 0, cuts: 0, inWall: 0 };
  for (const kind of ['rooms', 'caves', 'doors']) {
    for (let seed = 0; seed < SEEDS; seed++) {
      const { blends, cuts, inWall } = await blendsThrough(kind, seed, 6);
      total.blends += blends;
      total.cuts += cuts.length;
      total.inWall += inWall;
    }
  }
  expect(total.blends).toBeGreaterThan(30 * SEEDS);
  expect(total.cuts / total.blends).toBeLessThanOrEqual(0.01);
  expect(total.inWall).toBe(0);
});
