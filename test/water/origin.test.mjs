import { LAYERID_WORLD, Script, Vec3 } from 'playcanvas';
import { WaterVolume } from 'playcanvas-fathom';
import { createGame } from '../support/game.mjs';

const SPOTS = [new Vec3(1.3, 0, 2.1), new Vec3(-7.7, 0, 4.4), new Vec3(3.9, 0, -8.2)];

function addWater(game, parent, position, halfExtents) {
  const shape = halfExtents ? { collision: { halfExtents } } : {};
  return game.attach(game.add('Water', { parent, position, ...shape }), WaterVolume, {
    waves: { height: 1 },
  });
}

/** The phase of each wave that the shader draws at a point, as its sine. */
function drawnWaves({ app }, { x, z }) {
  const { meshInstances } = app.scene.layers.getLayerById(LAYERID_WORLD);
  const surface = meshInstances.find((it) => it.getParameter('water_wave0'));
  const [fromX, fromZ] = surface.getParameter('water_origin')?.data ?? [0, 0];
  return [0, 1, 2].map((index) => {
    const [, perX, perZ, phase] = surface.getParameter(`water_wave${index}`).data;
    return Math.sin(perX * (x - fromX) + perZ * (z - fromZ) - phase);
  });
}

describe.each([
  ['a sea', null],
  ['a pool', [10, 2, 10]],
])('%s', (_, halfExtents) => {
  async function play(when, by) {
    const game = await createGame();
    const level = game.add('Level');
    const water = addWater(game, level, [0, 0, 0], halfExtents);
    game.run(1);
    class Shifter extends Script {
      static scriptName = 'shifter';
      [when]() {
        level.translate(...by);
      }
    }
    game.attach(game.add('Game'), Shifter);
    return [1, 2, 3].flatMap(() => {
      game.step();
      const spots = SPOTS.map((it) => it.clone().add(level.getPosition()));
      return spots.flatMap((it) => [water.heightAt(it) - it.y, ...drawnWaves(game, it)]);
    });
  }

  test.each([
    ['update', [1000, 0, 0]],
    ['postUpdate', [-333, 50, 7001]],
  ])('keeps its waves through shifts of the origin in %s by %j', async (when, by) => {
    expect(await play(when, by)).toEqual((await play(when, [0, 0, 0])).map((it) => expect.closeTo(it, 2)));
  });
});

test('stretches of a river still meet when one is moved ahead, and when one is made after a shift', async () => {
  const game = await createGame();
  const level = game.add('Level');
  const stretches = [0, 20, 40].map((x) => addWater(game, level, [x, 0, 0], [10.5, 2, 5]));
  const heights = (x, ...waters) => waters.map((it) => it.heightAt(new Vec3(x, 0, 1)));
  game.run(0.5);
  game.step(0);
  const [before] = heights(50, stretches[2]);
  stretches[0].entity.translate(60, 0, 0);
  game.step(0);
  expect(heights(50, stretches[2], stretches[0])).toEqual([before, before]);
  level.translate(-1000, 0, 0);
  game.step(0);
  const added = addWater(game, level, [50, 0, 0], [5, 2, 5]);
  expect(heights(-950, stretches[2], added)).toEqual([expect.closeTo(before, 6), expect.closeTo(before, 6)]);
});
