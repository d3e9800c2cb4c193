import { Vec3 } from 'playcanvas';
import { FishSchool } from 'playcanvas-fathom';
import { inputLayerOf } from '../../src/input/input-runtime.ts';
import { CONTROL_NAMES } from '../../src/input/control-names.ts';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addOverlay } from './support.mjs';

async function createTank(sliders) {
  const game = await createGame();
  const collision = { type: 'box', halfExtents: new Vec3(5, 5, 5) };
  const schools = [['small'], ['small'], []].map((tags) =>
    game.attach(game.add('Fish', { collision, tags }), FishSchool, { count: 10 }),
  );
  const controls = { previous: 'PadUp', next: 'PadDown', less: 'PadLeft', more: 'PadRight' };
  const overlay = addOverlay(game, { sliders, controls });
  game.step();
  const press = (names, dt) => {
    const { state } = inputLayerOf(game.app);
    for (const name of names.split(' ')) {
      for (const level of [1, 0]) {
        state.set(CONTROL_NAMES.indexOf(name), level);
        state.latch();
        game.step(dt);
      }
    }
  };
  return { game, schools, overlay, press };
}

test('a gamepad moves the chosen sliders, within their ranges, on every entity that they name', async () => {
  const { schools, overlay, press } = await createTank([
    { target: 'small', attribute: 'count', min: 8, max: 48 },
    { attribute: 'flocking.cohesion' },
  ]);
  press('PadDown PadLeft PadLeft PadRight PadRight PadRight PadDown PadRight');
  expect(schools.map((it) => [it.count, it.flocking.cohesion, it.getFlock(13)])).toEqual([
    [14, 1.5, 0],
    [14, 1.5, 0],
    [10, 1.5, -1],
  ]);
  press('PadLeft');
  const changed = { fathomFishSchool: { count: 14 } };
  expect(overlay.changes()).toEqual({ Fish: changed, 'Fish (2)': changed });
});

test('a school that joins is tuned too, without rebuilding the slider that a player may be dragging', async () => {
  const { game, schools, overlay, press } = await createTank([{ attribute: 'count', min: 8, max: 48 }]);
  const { list } = overlay.runtime.sliders;
  const late = game.attach(game.add('Late', { collision: {} }), FishSchool, { count: 10 });
  schools[0].entity.destroy();
  game.run(1);
  press('PadDown PadRight');
  expect(late.count).toBe(12);
  expect(overlay.runtime.sliders.list === list).toBe(true);
});

test('the keys toggle and freeze it, even while the game is paused', async () => {
  const { overlay, press } = await createTank([]);
  press('Backslash Backquote', 0);
  expect([overlay.frozen, overlay.visible]).toEqual([true, false]);
  press('Backquote', 0);
  expect(overlay.visible).toBe(true);
});

test.each([
  [[{ target: 'Fsh', attribute: 'count' }], 'sliders[0].target is "Fsh", but no entity'],
  [
    [{ attribute: 'count' }, { attribute: 'cohesion' }],
    'sliders[1].attribute is "cohesion", which no script',
  ],
  [[{ attribute: 'constructor' }], 'sliders[0].attribute is "constructor"'],
  [[null], 'sliders[0].attribute is ""'],
  [[{ attribute: 'count', min: 5, max: NaN }], 'sliders[0].min is 5 and max is NaN'],
  ['count', 'sliders is not a list'],
])('the sliders %j give one warning', async (sliders, warning) => {
  const { game, press } = await createTank(sliders);
  press('PadDown PadRight');
  game.run(1);
  expect(takeWarnings()).toEqual([expect.stringContaining(`DebugOverlay on "Overlay": ${warning}`)]);
});
