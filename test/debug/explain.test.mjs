import { Vec3 } from 'playcanvas';
import { CameraHint, CameraShot, CameraTunnel, LockOnTarget, OrbitCamera, ZoomZone } from 'playcanvas-fathom';
import { createStage } from '../camera/support.mjs';
import { addOverlay } from './support.mjs';

async function watchedStage(options) {
  const stage = await createStage(options);
  const overlay = addOverlay(stage.game);
  const named = (name) => overlay.explain().causes.find(({ entities }) => entities[0]?.name === name);
  return { stage, game: stage.game, overlay, named };
}

const amountOf = (cause, what) => cause.effects.find((it) => it.what === what)?.amount;

test('nothing acts on a camera at rest in the open', async () => {
  const { stage, overlay } = await watchedStage();
  stage.stand(0.5);
  expect(overlay.explain()).toMatchObject({ view: 'orbit', shot: null, causes: [], cuts: [] });
});

test('a wall is named with the metres that it costs, and stays listed for long enough to read', async () => {
  const { stage, game, named } = await watchedStage();
  const wall = game.box('Wall', [0, 2, 3.5], [3, 2, 0.5]);
  stage.stand(1);
  const lost = stage.distance - 5;
  expect(lost).toBeLessThan(-2);
  expect(named('Wall')).toMatchObject({ stage: 'boom', weight: null, age: 0 });
  expect(amountOf(named('Wall'), 'distance')).toBeCloseTo(lost, 2);
  wall.enabled = false;
  while (named('Wall').age === 0) game.step();
  stage.stand(2.5);
  expect(amountOf(named('Wall'), 'distance')).toBeCloseTo(lost, 1);
  stage.stand(1);
  expect(named('Wall')).toBeUndefined();
});

test('a low ceiling is named', async () => {
  const { stage, game, overlay } = await watchedStage({ rotation: [-40, 0, 0] });
  game.box('Roof', [0, 2.1, 0], [20, 0.5, 20]);
  stage.stand(1);
  const causes = overlay.explain().causes.filter(({ entities }) => entities[0]?.name === 'Roof');
  expect(causes.map((it) => it.stage)).toEqual(expect.arrayContaining(['pivot', 'duck']));
});

test('volumes are weighed after fading and priority, with what each asks for', async () => {
  const { stage, named } = await watchedStage();
  const hint = (name, properties, rest) =>
    stage.volume(CameraHint, { aim: 'none', ...properties }, { name, ...rest });
  hint('Low', { distance: 8 });
  // Half-way through its soft edge.
  const high = hint(
    'High',
    { distance: 3, priority: 1, blendDistance: 2, strength: 0.5 },
    { position: [6, 0, 0] },
  );
  stage.stand(3);
  expect([named('Low').weight, named('High').weight]).toEqual([0.75, 0.25]);
  expect(amountOf(named('Low'), 'wants distance')).toBe(8);
  expect(stage.distance).toBeCloseTo(0.75 * 8 + 0.25 * 3, 2);
  high.strength = 1;
  high.entity.setPosition(0, 0, 0);
  stage.stand(0.1);
  expect([named('Low').weight, named('High').weight]).toEqual([0, 1]);
});

test("a second camera's wishes are not put down to the one that is watched", async () => {
  const { stage, game, overlay } = await watchedStage();
  game.attach(game.add('Mirror', { camera: { priority: -1 } }), OrbitCamera, { target: stage.player });
  stage.volume(CameraHint, { aim: 'none', distance: 8 }, { name: 'Wide' });
  stage.stand(1);
  const named = overlay.explain().causes.filter(({ entities }) => entities[0]?.name === 'Wide');
  expect(named.map((it) => it.stage)).toEqual(['hints']);
});

test('a zoom zone is given the metres that it takes', async () => {
  const { stage, named } = await watchedStage();
  stage.volume(ZoomZone, { maxDistance: 3 }, { name: 'Cave' });
  stage.stand(2);
  expect(named('Cave')).toMatchObject({ stage: 'zoomZones', weight: 1 });
  expect(amountOf(named('Cave'), 'distance')).toBeCloseTo(-2, 2);
});

test("a tunnel's turn is accounted for in degrees, and counts for nothing once the player frees the view", async () => {
  const { stage, overlay, named } = await watchedStage();
  stage.stand(0.1);
  stage.volume(CameraTunnel, {}, { name: 'Passage', rotation: [0, 50, 0] });
  stage.stand(1 / 60);
  expect(amountOf(named('Passage'), 'wants yaw by')).toBeCloseTo(50, 1);
  let turned = stage.yaw;
  const after = () => {
    const turn = overlay.explain().causes.find((it) => it.stage === 'turn' && it.age === 0);
    turned += turn ? amountOf(turn, 'yaw') / 60 : 0;
  };
  stage.game.run(3, { after });
  expect(stage.yaw).toBeCloseTo(50, 1);
  expect(turned).toBeCloseTo(50, 0);
  stage.rig.rotate(20, 0);
  stage.stand(0.1);
  expect([overlay.explain().following, named('Passage').weight]).toEqual([0, 0]);
});

test('a locked target is named', async () => {
  const { stage, game, named } = await watchedStage();
  game.attach(game.add('Boss', { position: [2, 1, -8] }), LockOnTarget);
  stage.stand(0.1);
  stage.rig.lockOn();
  stage.stand(0.2);
  expect(named('Boss')).toMatchObject({ stage: 'lockFraming', weight: 1 });
});

test('the shot is named, and the last five cuts are kept with their reasons', async () => {
  const { stage, game, overlay } = await watchedStage();
  const shot = game.attach(game.add('Vista', { position: [9, 3, 0] }), CameraShot, {
    blendIn: 1,
    blendOut: 0,
  });
  stage.stand(0.1);
  shot.play();
  stage.stand(0.5);
  expect(overlay.explain()).toMatchObject({ view: 'shot', blending: true, cuts: [] });
  expect(overlay.explain().shot).toBe(shot.entity);
  stage.stand(1);
  shot.stop();
  stage.stand(1);
  stage.player.setPosition(300, 0, 0);
  stage.stand(2);
  const cuts = () =>
    overlay.explain().cuts.map((it) => [it.reason, it.entities[0]?.name, Math.round(it.age)]);
  expect(cuts()).toEqual([
    ['teleport', undefined, 2],
    ['shot', 'Vista', 3],
  ]);
  game.run(0.1, { before: () => stage.rig.snap() });
  expect(cuts().map(([reason]) => reason)).toEqual(Array(5).fill('snap'));
});

test('watching changes nothing that the camera does, and ends with the last overlay that needs it', async () => {
  const play = async (count) => {
    const stage = await createStage();
    for (let i = 0; i < 6; i++) stage.game.box('Pillar', [2 * i, 2, 2 - i], [0.4, 2, 0.4]);
    stage.volume(
      CameraHint,
      { focus: stage.game.add('Focus', { position: [9, 5, -9] }) },
      { position: [9, 0, 0] },
    );
    stage.volume(ZoomZone, {}, { position: [12, 0, -5], size: [2, 2, 2] });
    const overlays = Array.from({ length: count }, () => addOverlay(stage.game));
    return { stage, overlays, frames: stage.move([4, 0, -3], 3) };
  };
  const [plain, { stage, overlays, frames }] = [await play(0), await play(2)];
  expect(frames).toEqual(plain.frames);

  const watchers = ({ rig: { runtime } }) => [
    runtime.pipeline.watcher,
    runtime.state.causes,
    runtime.state.surroundings.onQuery,
  ];
  overlays[0].entity.destroy();
  stage.player.translate(new Vec3(300, 0, 0));
  stage.stand(0.1);
  expect(overlays[1].explain().cuts).toHaveLength(1);
  expect(watchers(stage)).not.toContain(null);
  overlays[1].visible = false;
  stage.stand(0.1);
  expect(watchers(stage)).toEqual([null, null, null]);
});

test("a shot's hand-over is not taken for automatic turning", async () => {
  const { stage, game, overlay } = await watchedStage();
  game.attach(game.add('Focus hint', { collision: { halfExtents: new Vec3(9, 9, 9) } }), CameraHint, {
    focus: game.add('Boss', { position: [0, 6, -20] }),
  });
  const shot = game.attach(game.add('Reveal', { position: [8, 3, 0], rotation: [-30, 90, 0] }), CameraShot);
  shot.play();
  const rates = [];
  const note = () => {
    const turning = overlay.explain()?.causes.filter((it) => ['turn', 'tilt'].includes(it.stage)) ?? [];
    rates.push(...turning.flatMap((it) => it.effects.map(({ amount }) => Math.abs(amount))));
  };
  game.run(3, { after: note });
  shot.stop();
  game.run(3, { after: note });
  expect(rates.length).toBeGreaterThan(0);
  expect(Math.max(...rates)).toBeLessThanOrEqual(stage.rig.follow.turnSpeed + 1);
});
