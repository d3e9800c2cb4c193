import { KINDS } from '../../judge/levels.mjs';
import { playFlatModes } from './random-modes.mjs';

test.each(KINDS)(
  'among %s, as flat modes come and go, only faded solids hold the eye or hide the target',
  async (kind) => {
    const { faults, frames, cuts } = await playFlatModes(kind, 3, 12);
    expect(faults).toEqual([]);
    expect(cuts).toBeLessThanOrEqual(frames / 500);
  },
);
