import { Vec3 } from 'playcanvas';
import { solidsFor } from '../../src/collision/scene/scene-solids.ts';
import { Random } from '../../src/math/random.ts';
import { createGame } from '../support/game.mjs';
import { overlap, probeOf, sweep } from './ask.mjs';
import { hostOn } from './host.mjs';

test.each([30, 400])('focusing changes no answer among %i solids that come, go and move', async (count) => {
  const random = new Random(count);
  const spot = (half) => [0, 0, 0].map(() => random.range(-half, half));
  const twins = [await createGame(), await createGame()];
  const [plain, focused] = twins.map((game) => solidsFor(hostOn(game)));
  const solids = Array.from({ length: count }, (_, i) => {
    const [position, size] = [spot(12), spot(1.5).map((it) => Math.abs(it) + 0.1)];
    return twins.map((game) =>
      game.box(`Box ${i}`, position, size, { type: i % 3 ? 'static' : 'kinematic' }),
    );
  });
  let hits = 0;
  for (let round = 0; round < 60; round++) {
    const centre = spot(round % 2 ? 0.3 : 6);
    focused.focus(probeOf(centre, centre, { radius: 5 }));
    const position = new Vec3(spot(5));
    for (const it of solids[(round * 3) % count]) it.setPosition(position);
    for (const it of solids[(round * 7) % count]) it.enabled = !it.enabled;
    for (const game of twins) game.step();
    if (round % 3) focused.focus(probeOf(centre, centre, { radius: 5 }));
    for (let i = 0; i < 20; i++) {
      const [from, to, options] = [spot(7), spot(7), { radius: random.range(0, 1) }];
      const expected = sweep(plain, from, to, options)?.distance;
      expect(sweep(focused, from, to, options)?.distance).toEqual(expected && expect.closeTo(expected, 3));
      expect(overlap(focused, from, options).length).toBe(overlap(plain, from, options).length);
      if (expected) hits++;
    }
  }
  expect(hits).toBeGreaterThan(50);
});
