// Targets and habits that a game really has, other than a character who simply walks.
import { StandardMaterial, Vec3 } from 'playcanvas';
import { CameraHint, DiverController, OrbitCamera, ZoomZone } from 'playcanvas-fathom';
import { Random } from '../../src/math/random.ts';
import { largest, last, range } from '../support/numbers.mjs';
import { createStage } from './support.mjs';
import { drawnLens } from '../judge/view.mjs';

const steepHint = (stage, properties, shape) =>
  stage.volume(CameraHint, { aim: 'direction', overridePitch: true, pitch: -50, ...properties }, shape);

test("a target moved in the app's update event holds still on uneven frames", async () => {
  const stage = await createStage({ rig: { autoFollow: false } });
  stage.game.step();
  stage.game.app.on('update', (dt) => stage.player.translate(10 * dt, 0, 0));
  const random = new Random(2);
  const pixels = Array.from(
    { length: 200 },
    () => (stage.game.step(random.range(0.008, 0.033)), stage.screen().x * 960),
  );
  expect(range(pixels.slice(100))).toBeLessThan(0.05);
});

test('a target with a 50 Hz step of its own is followed alike at any display rate', async () => {
  const play = async (hz) => {
    const stage = await createStage();
    return last(
      stage.stand(3, {
        hz,
        before: (time) => stage.player.setPosition((Math.floor(time * 50) * 4) / 50, 0, 0),
      }),
    );
  };
  const [usual, fast] = [await play(50), await play(240)];
  expect(usual.yaw).toBeLessThan(-60);
  expect(fast.yaw).toBeCloseTo(usual.yaw, -0.5);
  expect(fast.fov).toBe(60);
});

test('standing on a moving platform is standing', async () => {
  const stage = await createStage({ floor: false });
  const platform = stage.game.box('Platform', [0, -0.5, 0], [3, 0.5, 3], { type: 'kinematic' });
  stage.stand(0.1);
  const frames = stage.move([8, 0, 0], 4, { before: (_, dt) => platform.translate(8 * dt, 0, 0) });
  expect(largest(frames.map((it) => it.yaw))).toBeLessThan(0.01);
  expect(last(frames).fov).toBe(60);
});

test.each([1, 1.2, 1.4])(
  'reset goes behind a ball that has rolled for %f s, however it lies',
  async (seconds) => {
    const stage = await createStage({ at: [0, 0.5, 0], rig: { autoFollow: false } });
    stage.move([4, 0, 0], seconds, { before: (_, dt) => stage.player.rotate(0, 0, -458 * dt) });
    stage.stand(0.5);
    stage.rig.resetView();
    expect(last(stage.stand(2)).yaw).toBeCloseTo(-90, 1);
  },
);

test.each([1 / 60, 0])('a short move and snap is a settled cut, with a dt of %f', async (dt) => {
  const stage = await createStage();
  stage.stand(0.1);
  stage.player.translate(3, 0, 0);
  stage.rig.snap();
  stage.game.step(dt);
  expect([stage.eye.x, stage.distance, drawnLens(stage.camera.camera).fov]).toEqual(
    [3, 5, 60].map((it) => expect.closeTo(it, 3)),
  );
});

test('a character that is disabled, moved and enabled is cut to', async () => {
  const stage = await createStage({ floor: false });
  stage.game.attach(stage.player, DiverController);
  stage.stand(0.1);
  stage.player.enabled = false;
  stage.player.setPosition(500, 0, 0);
  stage.player.enabled = true;
  expect(stage.stand(0.1)[0].distance).toBeCloseTo(5, 2);
  expect(stage.cuts).toEqual(['teleport']);
});

test('a character tagged player takes over from a bystander who started first', async () => {
  const stage = await createStage({ floor: false, rig: { target: null } });
  stage.game.attach(stage.game.add('Bystander', { position: [50, 0, 0] }), DiverController);
  stage.stand(0.1);
  stage.player.tags.add('player');
  stage.game.attach(stage.player, DiverController);
  expect(last(stage.stand(0.1)).distance).toBeCloseTo(5, 2);
});

test('a car that the target has left is solid again', async () => {
  const stage = await createStage();
  stage.player.reparent(stage.game.box('Car', [0, 1, 0], [1, 1, 2], { type: 'kinematic' }));
  stage.player.setLocalPosition(0, 0, 0);
  stage.stand(0.1);
  stage.player.reparent(stage.game.app.root);
  stage.player.setPosition(0, 0, -5);
  expect(last(stage.stand(1)).eye.z).toBeLessThan(-2.1);
});

test('two cameras share one fade, and a camera that is switched off has no say', async () => {
  const material = new StandardMaterial();
  const stage = await createStage({ rig: { distance: 0.7 } });
  const [body] = stage.game.add('Body', { parent: stage.player, render: { type: 'box', material } }).render
    .meshInstances;
  const other = stage.game.attach(stage.game.add('Other', { camera: {} }), OrbitCamera, {
    target: stage.player,
    distance: 0.3,
  });
  stage.stand(0.1);
  expect(body.material.opacity).toBe(0);
  stage.rig.distance = 5;
  stage.stand(0.5);
  other.entity.camera.enabled = false;
  stage.stand(0.1);
  expect([body.material, material.opacity]).toEqual([material, 1]);
});

test("the player's zoom and shoulder outlast disabling the script", async () => {
  const stage = await createStage({ rig: { framing: { shoulder: 1 } } });
  stage.rig.zoom(2);
  stage.rig.swapShoulder();
  const { eye } = last(stage.stand(2));
  stage.rig.enabled = false;
  stage.rig.enabled = true;
  expect(stage.stand(0.1)[0].eye.distance(eye)).toBeLessThan(1e-3);
});

test('while the game is paused the view can swing past a wall and back, and zoom', async () => {
  const stage = await createStage();
  stage.game.box('Wall', [1.5, 3, 0], [0.5, 3, 1]);
  stage.stand(0.1);
  for (const turn of [...Array(9).fill(10), ...Array(9).fill(-10)]) {
    stage.rig.rotate(turn, 0);
    stage.game.step(0);
  }
  expect(stage.distance).toBeCloseTo(5, 3);
  stage.rig.zoom(1.5);
  stage.game.step(0);
  expect(stage.distance).toBeCloseTo(7.5, 3);
});

describe("a volume's view does not become the player's own", () => {
  test.each([
    ['a nudge of the pitch', (rig) => rig.rotate(0, -0.2), -0.2],
    ['setting the yaw', (rig) => (rig.yaw = 0), 0],
    ['pitching part of the way back', (rig) => rig.rotate(0, 30), 0],
    ['pitching past where they had it', (rig) => rig.rotate(0, 55), 5],
  ])('through %s', async (_, act, pitch) => {
    const stage = await createStage();
    steepHint(stage);
    stage.stand(0.1);
    act(stage.rig);
    expect(last(stage.move([0, 0, -4], 7)).pitch).toBeCloseTo(pitch, 1);
  });

  test('through zooming inside a zone', async () => {
    const stage = await createStage({ rig: { distance: 10, autoFollow: false } });
    stage.volume(ZoomZone, { maxDistance: 3 });
    stage.stand(0.1);
    stage.rig.zoom(0.9);
    expect(last(stage.stand(1)).distance).toBeCloseTo(2.7, 2);
    stage.move([0, 0, -4], 4);
    expect(last(stage.stand(2)).distance).toBeCloseTo(10, 2);
  });
});

test('a teleport ends free look, so that a hint acts at once and lets go at once', async () => {
  const stage = await createStage();
  steepHint(stage, {}, { position: [100, 0, 0] });
  for (const [x, pitch] of [
    [100, -50],
    [0, 0],
  ]) {
    stage.rig.rotate(20, 0);
    stage.stand(0.1);
    stage.player.setPosition(x, 0, 0);
    expect(stage.stand(0.1)[0].pitch).toBeCloseTo(pitch, 2);
  }
});

test('an outranked volume neither locks the view nor holds the zoom', async () => {
  const stage = await createStage();
  steepHint(stage, { lock: true });
  steepHint(stage, { priority: 1, pitch: 0 });
  stage.volume(ZoomZone, { maxDistance: 3 });
  stage.volume(ZoomZone, { minDistance: 4, maxDistance: 15, priority: 1 });
  stage.stand(0.1);
  stage.rig.rotate(30, 0);
  stage.rig.zoom(2);
  expect(last(stage.stand(1))).toMatchObject({ yaw: expect.closeTo(30, 2), distance: expect.closeTo(10, 2) });
});

test("a disabled volume does not block the game's raycasts, until its script is removed", async () => {
  const stage = await createStage({ ammo: true, floor: false });
  const zone = stage.volume(ZoomZone, {}, { position: [20, 0, 0] });
  const blocks = () => (
    stage.game.step(),
    !!stage.game.app.systems.rigidbody.raycastFirst(new Vec3(), new Vec3(20, 0, 0))
  );
  expect([true, false, true, false].map((enabled) => ((zone.enabled = enabled), blocks()))).not.toContain(
    true,
  );
  zone.entity.script.destroy(ZoomZone);
  expect(blocks()).toBe(true);
});
