import { Vec3 } from 'playcanvas';
import { drawnAt, isOrthographic } from '../camera/flat/support.mjs';
import { addMode } from '../camera/modes/support.mjs';
import { createStage } from '../camera/support.mjs';
import { addOverlay, drawnIn, nearest, only } from './support.mjs';

test('a mode is named with its share and with what it does', async () => {
  const stage = await createStage();
  const overlay = addOverlay(stage.game);
  const mode = addMode(stage, { distance: 9, blendIn: 1 }, stage.game.add('Vista'));
  stage.stand(0.1);
  mode.play();
  const causeAfter = (seconds) => (
    stage.stand(seconds),
    overlay.explain().causes.find((it) => it.stage === 'mode')
  );
  expect(causeAfter(0.5).weight).toBeCloseTo(0.5, 4);
  const { entities, effects } = causeAfter(1);
  expect(entities.map((it) => it.name)).toEqual(['Vista']);
  expect(effects).toEqual([{ what: 'distance', amount: expect.closeTo(4, 4), unit: 'm' }]);
});

test('the zones are drawn where the target stops, round the place that the framing gives it', async () => {
  const stage = await createStage();
  const zones = { deadWidth: 0.3, deadHeight: 0.2, softWidth: 0.5, softHeight: 0.4 };
  addMode(stage, { zones, frame: { shoulder: 0.5 }, autoFollow: 'off', playOnStart: true });
  addOverlay(stage.game, { draw: only('boom') });
  stage.move([3, 0, 0], 2);
  stage.stand(2);
  const corners = drawnIn(stage.game)
    .filter(({ at }) => at.distance(stage.eye) < 0.15)
    .map(({ at }) => stage.screen(at));
  const edges = (axis) =>
    [...new Set(corners.map((it) => Number(it[axis].toFixed(2))))].sort((a, b) => a - b);
  expect(edges('x')).toEqual([-0.6, -0.4, 0.2, 0.4]);
  expect(edges('y')).toEqual([-0.4, -0.2, 0.2, 0.4]);
  expect(stage.screen().x).toBeCloseTo(0.2, 2);
});

test('in an orthographic view the zones hold, and are drawn, just the same', async () => {
  const stage = await createStage();
  const zones = { deadWidth: 0.3, deadHeight: 0.2, softWidth: 0.5, softHeight: 0.4 };
  addMode(stage, { preset: 'isometric', yaw: 0, zones, playOnStart: true });
  addOverlay(stage.game, { draw: only('boom') });
  stage.stand(0.1);
  const { eye, camera } = stage;
  stage.move([2, 0, -1], 1);
  expect([isOrthographic(camera), stage.eye.distance(eye) < 1e-5]).toEqual([true, true]);
  stage.move([4, 0, -3], 2);
  stage.stand(2);
  const { x, y } = drawnAt(camera, stage.pivot);
  expect([x, y]).toEqual([expect.closeTo(0.3, 2), expect.closeTo(0.2, 2)]);
  const corners = drawnIn(stage.game)
    .map(({ at }) => drawnAt(camera, at))
    .filter(({ z }) => Math.abs(z + 0.99) < 1e-3);
  const edges = (axis) =>
    [...new Set(corners.map((it) => Number(it[axis].toFixed(2))))].sort((a, b) => a - b);
  expect([edges('x'), edges('y')]).toEqual([
    [-0.5, -0.3, 0.3, 0.5],
    [-0.4, -0.2, 0.2, 0.4],
  ]);
});

test("a mode's frustum starts where the camera is, for a subject in the middle of its trigger", async () => {
  const stage = await createStage();
  const collision = { type: 'box', halfExtents: new Vec3(3, 3, 3) };
  const trigger = stage.game.add('Room', { position: [0, 1.5, 0], collision });
  addMode(stage, { trigger, distance: 9, pitch: -40, yaw: 70, frame: { shoulder: 1 } });
  addOverlay(stage.game, { draw: only('paths') });
  stage.stand(1);
  expect(stage.distance).toBeGreaterThan(9);
  expect(nearest(drawnIn(stage.game), stage.eye.toArray())).toBeLessThan(1e-3);
});
