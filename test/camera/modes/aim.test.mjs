import { Vec3 } from 'playcanvas';
import { CameraHint, LockOnTarget, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createGame } from '../../support/game.mjs';
import { hold, tap } from '../../support/keys.mjs';
import { DEGREES, largest, last } from '../../support/numbers.mjs';
import { createStage, turns } from '../support.mjs';
import { addMode, apart, cues, jolt } from './support.mjs';

/** Puts a small mark under the crosshair, so many metres beyond the pivot. Returns how far off it the view is. */
function mark(stage, metres) {
  const { forward } = stage.camera;
  const point = stage.eye.addScaled(forward, stage.pivot.sub(stage.eye).dot(forward) + metres);
  stage.game.solid(
    'Mark',
    { type: 'sphere', radius: 0.1 },
    { position: point.clone().addScaled(forward, 0.1).toArray() },
  );
  return () =>
    Math.acos(Math.min(1, point.clone().sub(stage.eye).normalize().dot(stage.camera.forward))) * DEGREES;
}

/** Aims, swaps shoulders and lets go. Returns each frame, with how far the crosshair is off until it is back. */
function aimAndLeave(stage, off = () => 0, { hz = 60, velocity = [0, 0, 0] } = {}) {
  const mode = addMode(stage, { preset: 'aim' });
  const script = { 0.5: () => mode.play(), 1.5: () => stage.rig.swapShoulder(), 2.5: () => mode.stop() };
  const offs = [];
  const cue = cues(script);
  const frames = stage.move(velocity, 4, { hz, before: (...time) => (offs.push(off()), cue(...time)) });
  return Object.assign(frames, { off: largest(offs.slice(0, 2.9 * hz)) });
}

describe.each([3, 50])('what is under the crosshair at %i m stays there', (metres) => {
  test.each([
    ['level', { rotation: [0, 25, 0] }, 60],
    ['looking down, at 30 Hz', { rotation: [-20, -140, 0], floor: false }, 30],
    [
      'looking up from a shoulder, at 144 Hz',
      { rotation: [12, 179, 0], rig: { framing: { shoulder: -0.8 } } },
      144,
    ],
  ])('%s', async (_, options, hz) => {
    const stage = await createStage(options);
    stage.stand(1);
    expect(aimAndLeave(stage, mark(stage, metres), { hz }).off).toBeLessThan(0.05);
  });

  test.each([
    ['a wall at the shoulder', [0.9, 2, 0], [0.5, 2, 4]],
    ['a wall close behind', [0, 2, 1.9], [9, 2, 0.5]],
    ['a low ceiling', [0, 2.4, 0], [9, 0.5, 9]],
  ])('with %s', async (_, position, size) => {
    const stage = await createStage({ floor: false });
    stage.game.box('Wall', position, size);
    stage.stand(3);
    expect(aimAndLeave(stage, mark(stage, metres)).off).toBeLessThan(0.5);
  });
});

test('a view that has swung along a wall keeps its aim too', async () => {
  const stage = await createStage();
  stage.game.box('Wall', [0, 2, 0.85], [9, 2, 0.5]);
  stage.game.box('Roof', [0, 2.4, 0], [9, 0.5, 9]);
  stage.stand(4);
  expect(Math.abs(stage.yaw)).toBeGreaterThan(20);
  const off = mark(stage, 3);
  addMode(stage, { preset: 'aim' }).play();
  const offs = [];
  stage.stand(2, { before: () => offs.push(off()) });
  expect(largest(offs)).toBeLessThan(0.5);
  expect(stage.rig.getMoveYaw(0, 1)).toBeCloseTo(stage.yaw, 1);
});

test('a wall that comes to squeeze the eye, and a hint, leave the aim alone', async () => {
  const stage = await createStage();
  addMode(stage, { preset: 'aim' }).play();
  stage.stand(1);
  const off = mark(stage, 5);
  stage.volume(CameraHint, { aim: 'direction', lock: true }, { rotation: [0, 90, 0] });
  const wall = stage.game.box('Wall', [2, 2, 2], [0.5, 2, 3], { type: 'kinematic' });
  const offs = [];
  stage.stand(2, { before: (time) => (offs.push(off()), wall.setPosition(Math.max(0.85, 2 - time), 2, 2)) });
  expect(stage.eye.x).toBeLessThan(0.3);
  expect(largest(offs)).toBeLessThan(0.1);
});

test('walking past pillars at the shoulder, toward a near wall, does not turn the aim', async () => {
  const stage = await createStage();
  for (const z of [-3, -7, -11]) stage.game.box('Pillar', [0.85, 2, z], [0.5, 2, 0.6]);
  stage.game.box('Wall', [0, 2, -18], [9, 2, 0.5]);
  addMode(stage, { preset: 'aim' }).play();
  stage.stand(1);
  const { yaw } = stage;
  const frames = stage.move([0, 0, -3], 5);
  expect(Math.min(...frames.map((it) => it.eye.x))).toBeLessThan(0.3);
  expect(largest(frames.map((it) => it.yaw - yaw))).toBeLessThan(0.2);
});

test('it is over the shoulder, with a narrower lens, a slower look and no lag', async () => {
  const stage = await createStage();
  addMode(stage, { preset: 'aim' }).play();
  stage.stand(1);
  const { screen, fov, distance } = last(stage.stand(0.1));
  expect(screen.x).toBeLessThan(-0.25);
  expect(fov).toBeLessThan(52);
  expect(distance).toBeLessThan(2.5);
  const running = stage.move([5, 0, -2], 3);
  expect(largest(running.map((it) => it.screen.x - screen.x))).toBeLessThan(1e-4);
  expect(largest(turns(running))).toBeLessThan(1e-4);
  const { yaw } = stage;
  stage.rig.rotate(20);
  expect(last(stage.stand(0.1)).yaw - yaw).toBeCloseTo(11, 3);
});

test('in first person it narrows the lens, and the view stays', async () => {
  const stage = await createStage();
  stage.rig.firstPerson = true;
  stage.stand(1);
  const frames = aimAndLeave(stage, mark(stage, 3));
  expect(frames.off).toBeLessThan(0.01);
  expect(frames[120].fov).toBeLessThan(52);
});

test('it holds under a twisted up', async () => {
  const stage = await createStage({ floor: false, rotation: [-10, 30, 0] });
  stage.stand(0.1);
  stage.rig.twistTo(new Vec3(1, 0, 0), 0);
  stage.stand(1);
  expect(aimAndLeave(stage, mark(stage, 4)).off).toBeLessThan(0.05);
});

test('leaving keeps where the player aimed, and gives back their zoom', async () => {
  const stage = await createStage();
  const mode = addMode(stage, { preset: 'aim' });
  stage.stand(0.1);
  stage.rig.zoom(1.4);
  stage.stand(0.1);
  mode.play();
  stage.stand(1);
  stage.rig.rotate(100, 10);
  stage.rig.zoom(3);
  stage.stand(0.5);
  const off = mark(stage, 20);
  mode.stop();
  stage.stand(2);
  expect(off()).toBeLessThan(0.05);
  expect(stage.distance).toBeCloseTo(7, 3);
});

test('aiming again and again at the ground moves nothing', async () => {
  const stage = await createStage({ rotation: [-25, 10, 0] });
  stage.stand(1);
  const { eye } = stage;
  for (let i = 0; i < 3; i++) aimAndLeave(stage);
  expect(stage.eye.distance(eye)).toBeLessThan(0.005);
});

test('looking straight down, the view does not spin', async () => {
  const stage = await createStage({ rotation: [-84, 0, 0] });
  stage.stand(1);
  expect(largest(aimAndLeave(stage).map((it) => it.yaw))).toBeLessThan(30);
});

test('on the run it has no step in velocity, and 30 and 144 Hz agree', async () => {
  const run = async (hz) => {
    const stage = await createStage({ rotation: [-12, 0, 0] });
    stage.stand(0.1);
    return aimAndLeave(stage, undefined, { hz, velocity: [0, 0, -4] });
  };
  const [slow, fast, fastest] = [await run(30), await run(144), await run(288)];
  expect(apart(slow, fast)).toBeLessThan(0.02);
  expect(jolt(fastest, 288)).toBeLessThan(jolt(fast, 144) * 0.6);
});

test.each([
  ['an aim', (game, rig, on) => (on ? hold(game.app, 'MouseRight') : tap(game.app, 'MouseRight'))],
  ['setting strafing', (game, rig, on) => (rig.strafing = on)],
])('%s makes a walker face the view', async (_, set) => {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [60, 0.5, 60]);
  const walker = game.attach(game.add('Walker'), WalkerController);
  const rig = game.attach(game.add('Camera', { camera: {} }), OrbitCamera, { autoFollow: false });
  addMode({ game }, { preset: 'aim' });
  hold(game.app, 'KeyD');
  const facing = (on) => (
    set(game, rig, on),
    game.run(1),
    [rig.strafing, Math.round(-walker.entity.forward.z) + 0]
  );
  expect([true, false].map(facing)).toEqual([
    [true, 1],
    [false, 0],
  ]);
});

describe('aim assist', () => {
  async function range(aiming, position = [-0.5, 1.6, -15]) {
    const stage = await createStage();
    const enemy = stage.game.attach(stage.game.add('Enemy', { position }), LockOnTarget);
    addMode(stage, { preset: 'aim', aiming }).play();
    stage.stand(1);
    return Object.assign(stage, { enemy });
  }
  const sweep = (stage, rate, seconds) =>
    stage.stand(seconds, { before: (_, dt) => stage.rig.rotate(rate * dt) });

  test('friction slows the look over a target in sight, and nowhere else', async () => {
    const stage = await range({ friction: 0.6 });
    const speeds = turns(sweep(stage, 20, 3)).map((it) => it * 60);
    expect(Math.min(...speeds)).toBeCloseTo(11 * 0.4, 1);
    expect(last(speeds)).toBeCloseTo(11, 1);
    stage.game.box('Wall', [0, 2, -10], [9, 2, 0.5]);
    expect(Math.max(...turns(sweep(stage, -20, 2))) * 60).toBeCloseTo(-11, 1);
  });

  test('pull keeps a strafing player on the target, but leaves one who rests alone', async () => {
    const stage = await range({ pull: 20 });
    sweep(stage, 1, 0.1);
    expect(largest(turns(stage.stand(1)))).toBeLessThan(1e-6);
    stage.move([2, 0, 0], 2);
    expect(stage.screen(new Vec3(-0.5, 1.6, -15)).extent).toBeLessThan(0.04);
  });

  test('pull never turns against the hand', async () => {
    const stage = await range({ pull: 90 });
    expect(Math.max(...turns(sweep(stage, -2, 1)))).toBeLessThan(0);
  });
});
