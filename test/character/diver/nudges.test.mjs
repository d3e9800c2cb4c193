import { DiverController, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../../support/game.mjs';

describe.each([
  ['a walker', WalkerController, 0, { y: 1 }],
  ['a diver', DiverController, 5, { swim: 1 }],
])('%s whom the game moves', (_, Controller, height, forward) => {
  async function createScene() {
    const game = await createGame();
    game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
    game.box('Wall', [6, 10, 0], [0.05, 10, 200]);
    const entity = game.add('Player', { position: [0, height, 0] });
    const controller = game.attach(entity, Controller);
    const rig = game.attach(game.add('Camera', { camera: {} }), OrbitCamera, { autoFollow: false });
    game.run(0.5);
    return { game, entity, controller, rig };
  }

  test.each([60, 144])('drifts in a wind at %i Hz, at its own pace and with no cut', async (hz) => {
    const ends = [];
    for (const wind of [0, 1.2]) {
      const { game, entity, controller, rig } = await createScene();
      controller.setInput(forward);
      game.run(2, { hz, before: () => entity.translate(wind / hz, 0, 0) });
      expect(rig.cuts).toBe(0);
      ends.push(entity.getPosition().clone());
    }
    expect(ends[1].x - ends[0].x).toBeCloseTo(2.4, 1);
    expect(ends[1].z).toBeCloseTo(ends[0].z, 1);
  });

  test.each([30, 240])('is not blown through a thin wall at %i Hz', async (hz) => {
    const { game, entity, rig } = await createScene();
    game.run(4, { hz, before: () => entity.translate(2.7 / hz, 0, 0) });
    expect(entity.getPosition().x).toBeGreaterThan(5);
    expect(entity.getPosition().x).toBeLessThan(5.8);
    expect(rig.cuts).toBe(0);
  });

  test('is followed over a short hop, and cut to after a long one', async () => {
    const { game, entity, rig } = await createScene();
    const cutsAfter = (metres) => {
      entity.translate(-metres, 0, 0);
      game.run(0.5);
      return rig.cuts;
    };
    expect([cutsAfter(1.5), cutsAfter(10)]).toEqual([0, 1]);
  });
});
