import { OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { Random } from '../../../src/math/random.ts';
import { createGame } from '../../support/game.mjs';

/** Five seconds of keys, changed at sixths of a second, which every common display rate has a frame at. */
function randomKeys(seed) {
  const random = new Random(seed);
  const plan = [];
  for (let left = 30; left > 0; left -= plan.at(-1).sixths) {
    const angle = (Math.floor(random.range(0, 8)) * Math.PI) / 4;
    const input = { x: Math.sin(angle), y: Math.cos(angle), sprint: random.next() < 0.3 };
    plan.push({ sixths: Math.min(left, Math.floor(random.range(2, 14))), input });
  }
  return plan;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'sharp turns under a following camera end alike at any rate (%i)',
  async (seed) => {
    const ends = [];
    for (const hz of [240, 30, 60, 144]) {
      const game = await createGame();
      game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
      const [player, camera] = [game.add('Player'), game.add('Camera', { camera: {} })];
      const walker = game.attach(player, WalkerController, { camera });
      game.attach(camera, OrbitCamera, { target: player });
      for (const { sixths, input } of randomKeys(seed)) {
        walker.setInput(input);
        game.run(sixths / 6, { hz });
      }
      ends.push(player.getPosition().clone());
    }
    expect(ends[0].length()).toBeGreaterThan(0.5);
    for (const end of ends) expect(end.distance(ends[0])).toBeLessThan(0.02);
  },
);
