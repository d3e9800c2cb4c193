import { Vec3 } from 'playcanvas';
import { createStage, moves } from '../support.mjs';
import { PAGES, samplesIn } from '../../docs/pages.mjs';
import { runSample } from '../../docs/reader.mjs';
import { largest, range } from '../../support/numbers.mjs';

const examples = samplesIn(PAGES['docs/extending.md']).map(({ code }) => code);

const CHECKS = {
  'const casting'(stage) {
    const free = stage.stand(1).at(-1).distance;
    stage.game.app.fire('cast:start');
    expect(stage.stand(3).at(-1).distance / free).toBeCloseTo(1.5, 1);
    expect(range(stage.move([3, 0, 0], 2).map((it) => it.yaw))).toBeLessThan(0.01);
    stage.game.app.fire('cast:end');
    expect(stage.stand(5).at(-1).distance / free).toBeCloseTo(1, 1);
  },
  'class Car'(stage) {
    stage.player.setEulerAngles(0, 90, 0);
    const { yaw, fov } = stage.move([0, 0, -25], 4).at(-1);
    expect(yaw).toBeCloseTo(90, 0);
    expect(fov).toBeGreaterThan(79.9);
  },
  'const sway'(stage) {
    expect(range(stage.stand(7).map((it) => it.pitch))).toBeCloseTo(4, 1);
  },
  'const map'(stage) {
    const before = stage.stand(1).at(-1);
    stage.game.app.fire('map:open');
    expect(largest(moves(stage.stand(1)))).toBeLessThan(1.5);
    expect(stage.eye.distance(new Vec3(0, 30, 0))).toBeLessThan(1e-4);
    stage.game.app.fire('map:close');
    expect(stage.stand(1).at(-1).eye.distance(before.eye)).toBeLessThan(1e-3);
    expect(stage.cuts).toEqual([]);
  },
};

test('every example in docs/extending.md has a check', () => {
  expect(examples.map((code) => Object.keys(CHECKS).find((it) => code.includes(it)))).toEqual(
    Object.keys(CHECKS),
  );
});

test.each(Object.keys(CHECKS))('the example with "%s" does what it says', async (marker) => {
  const stage = await createStage();
  const { game, rig, player } = stage;
  runSample(
    examples.find((it) => it.includes(marker)),
    { app: game.app, rig, player },
  );
  CHECKS[marker](stage);
});
