import { Vec3 } from 'playcanvas';
import { createWalker } from '../character/walker/support.mjs';
import { addOverlay, drawnIn, only } from '../debug/support.mjs';
import { createGame } from '../support/game.mjs';
import { addZone, push } from './support.mjs';

test.each([
  ['to a landing', { landing: [12, 0, -9], height: 6 }],
  ['of a tilted pad', { rotation: [0, 0, 30] }],
])('the arc %s is the way that the feet go, under any gravity', async (_, properties) => {
  const { game, play, walker } = await createWalker({ properties: { jumping: { gravity: 10 } } });
  addZone(game, [0, 0, 0], [0.5, 0.1, 0.5], properties);
  addOverlay(game, { draw: only('paths') });
  const ends = drawnIn(game).filter((it) => it.color !== '1,1,1');
  const path = play({}, 3);
  expect(walker.grounded).toBe(true);
  const missBy = (at, others) => Math.min(...others.map((it) => it.distance(at)));
  const drawn = ends.map((it) => it.at);
  expect(Math.max(...path.map((it) => missBy(it, drawn)))).toBeLessThan(0.5);
  expect(Math.max(...drawn.map((it) => missBy(it, path)))).toBeLessThan(0.6);
});

test('the arrows of a push point its way, and grow with its speed', async () => {
  const game = await createGame();
  addZone(game, [0, 0, 0], [2, 2, 2], push([0, 0, -1], 40, { rotation: [0, 90, 0] }));
  addOverlay(game, { draw: only('paths') });
  const [tail, tip] = drawnIn(game).map((it) => it.at);
  expect(tip.sub(tail).distance(new Vec3(-10, 0, 0))).toBeLessThan(1e-4);
});
