import { AnimStateGraph, AnimTrack, Curve, Vec3 } from 'playcanvas';
import {
  CameraHint,
  CameraMode,
  CameraShot,
  DiverController,
  OrbitCamera,
  WalkerController,
  ZoomZone,
} from 'playcanvas-fathom';
import { hold, tap } from '../../support/keys.mjs';
import { changes, largest, last } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { flush, watch } from '../shots/support.mjs';
import { createStage, turns } from '../support.mjs';
import { addMode, apart, cues, jolt } from './support.mjs';

async function settled(options) {
  const stage = await createStage(options);
  stage.stand(0.1);
  return stage;
}

test('a mode changes only what it names, and gives back the view that the player had', async () => {
  const stage = await createStage({ rotation: [-10, 30, 0] });
  const mode = addMode(stage, { distance: 14, pitch: -60, yaw: -90, follow: { lag: 0.5 } });
  stage.stand(0.1);
  stage.rig.zoom(0.5);
  stage.stand(2);
  mode.play();
  stage.stand(1);
  expect([stage.distance, stage.pitch, stage.yaw, stage.rig.fov].map(Math.round)).toEqual([14, -60, -90, 60]);
  stage.rig.rotate(40, 10);
  stage.rig.zoom(1.2);
  stage.stand(1);
  expect([stage.distance, stage.pitch, stage.yaw].map(Math.round)).toEqual([17, -50, -50]);
  mode.stop();
  stage.stand(1);
  expect(stage.distance).toBeCloseTo(2.5, 4);
  expect(stage.pitch).toBeCloseTo(-10, 4);
  expect(stage.yaw).toBeCloseTo(30, 4);
  expect([stage.rig.distance, stage.rig.follow.lag]).toEqual([5, 0.1]);
});

describe('values', () => {
  test('the player keeps what a mode does not name', async () => {
    const stage = await settled();
    const mode = addMode(stage, { fov: 30 });
    mode.play();
    stage.stand(1);
    stage.rig.rotate(40, -20);
    stage.rig.zoom(2);
    mode.stop();
    stage.stand(2);
    expect([stage.distance, stage.pitch, stage.yaw, stage.rig.fov].map(Math.round)).toEqual([
      10, -20, 40, 60,
    ]);
  });

  test("one of the camera's own settings is mixed, and edits to either side apply in play", async () => {
    const stage = await settled({ rig: { autoFollow: false } });
    const trail = () => -last(stage.move([2, 0, 0], 4)).eye.x + stage.player.getPosition().x;
    const mode = addMode(stage, { follow: { lag: 0.4 }, playOnStart: true });
    expect(trail()).toBeCloseTo(0.8, 2);
    mode.follow.lag = 0.2;
    expect(trail()).toBeCloseTo(0.4, 2);
    mode.follow.lag = -1;
    stage.rig.follow.lag = 0.3;
    expect(trail()).toBeCloseTo(0.6, 2);
  });

  test.each([
    ['free', 75, -40],
    ['turn', 75, -50],
    ['steps', 45, -50],
    ['fixed', 0, -50],
  ])(
    'with a freedom of %s, a look and a step leave a yaw of %i and a pitch of %i',
    async (freedom, ...angles) => {
      const stage = await settled();
      addMode(stage, { yaw: 0, pitch: -50, look: { freedom }, playOnStart: true });
      stage.stand(1);
      stage.rig.rotate(30, 10);
      stage.stand(0.1);
      tap(stage.game.app, 'KeyU');
      stage.stand(2);
      expect(stage.yaw).toBeCloseTo(angles[0], 2);
      expect(stage.pitch).toBeCloseTo(angles[1], 2);
    },
  );

  test('the way back is the short one, however often the player has gone round', async () => {
    const stage = await settled({ rotation: [0, 170, 0] });
    const mode = addMode(stage, { yaw: -170, playOnStart: true });
    const travel = (frames) => turns(frames).reduce((sum, it) => sum + Math.abs(it), 0);
    expect(travel(stage.stand(1))).toBeCloseTo(20, 0);
    stage.stand(1.2, { before: () => stage.rig.rotate(10) });
    mode.stop();
    expect(travel(stage.stand(1))).toBeCloseTo(20, 0);
  });

  test('a view that the game sets under a fixed mode is the one that the player gets back', async () => {
    const stage = await settled();
    const mode = addMode(stage, { yaw: 0, pitch: -50, look: { freedom: 'fixed' }, playOnStart: true });
    stage.stand(1);
    stage.rig.rotateTo(120, -10);
    expect(stage.stand(1).map((it) => [it.yaw, it.pitch].map((it) => Math.round(it) + 0))).toEqual(
      Array(60).fill([0, -50]),
    );
    mode.stop();
    stage.stand(1);
    expect([stage.yaw, stage.pitch].map(Math.round)).toEqual([120, -10]);
  });

  test.each(['fixed', 'free'])("a view saved under a %s mode is the player's own", async (freedom) => {
    const properties = { yaw: 90, pitch: -50, look: { freedom }, playOnStart: true };
    const stage = await settled({ rotation: [-10, 30, 0] });
    addMode(stage, properties);
    stage.stand(1);
    const loaded = await settled();
    const mode = addMode(loaded, properties);
    loaded.stand(1);
    loaded.rig.restoreView(stage.rig.saveView());
    loaded.stand(1);
    expect([loaded.yaw, loaded.pitch].map(Math.round)).toEqual([90, -50]);
    mode.stop();
    loaded.stand(1);
    expect([loaded.yaw, loaded.pitch].map(Math.round)).toEqual([30, -10]);
  });

  test('a senseless value is reported once, and left automatic', async () => {
    const stage = await settled();
    addMode(stage, { distance: NaN, playOnStart: true });
    stage.stand(1);
    expect(stage.distance).toBeCloseTo(5, 6);
    expect(takeWarnings()).toEqual([expect.stringContaining('distance')]);
  });
});

describe('layers', () => {
  test('the highest priority wins, then the latest, and what it does not name shows through', async () => {
    const stage = await settled();
    const high = addMode(stage, { distance: 12, priority: 1 });
    const [first, second] = [7, 9].map((distance) => addMode(stage, { distance, fov: distance * 10 }));
    const after = (action) => (action(), stage.stand(1), [stage.distance, stage.rig.fov].map(Math.round));
    expect(after(() => high.play())).toEqual([12, 60]);
    expect(after(() => (first.play(), second.play()))).toEqual([12, 90]);
    expect(after(() => first.play())).toEqual([12, 70]);
    expect(after(() => (second.priority = 2))).toEqual([9, 90]);
    expect(after(() => second.stop())).toEqual([12, 70]);
    expect(after(() => high.stop())).toEqual([7, 70]);
  });

  test.each([0, 1, -1])(
    'one mode goes straight to the next, of priority %i, with no dip',
    async (priority) => {
      const stage = await settled();
      const from = addMode(stage, { distance: 12, fov: 90, playOnStart: true });
      const to = addMode(stage, { distance: 13, priority });
      stage.stand(1);
      to.play();
      from.stop();
      const frames = stage.stand(1);
      expect(Math.min(...changes(frames.map((it) => it.distance)))).toBeGreaterThan(-1e-9);
      expect(largest(changes(frames.map((it) => it.fov)))).toBeLessThan(1);
      expect([stage.distance, stage.rig.fov].map(Math.round)).toEqual([13, 60]);
    },
  );

  test('nothing of one preset shows through another', async () => {
    const stage = await settled();
    addMode(stage, { preset: 'chase', handheld: { amount: 5 }, playOnStart: true });
    const aim = addMode(stage, { preset: 'aim' });
    stage.stand(1.5);
    aim.play();
    stage.stand(1);
    expect(largest(turns(stage.stand(1)))).toBeLessThan(1e-6);
    expect(Math.abs(stage.pitch)).toBeLessThan(1);
  });

  test.each([
    ['auto', 3, 90],
    ['off', 12, 0],
  ])('with volumes %s, a zone and a hint leave %i m and %i°', async (volumes, distance, yaw) => {
    const stage = await settled();
    addMode(stage, { distance: 12, yaw: 0, look: { freedom: 'fixed' }, volumes, playOnStart: true });
    stage.stand(1);
    const zone = stage.volume(ZoomZone, { maxDistance: 3 });
    const hint = stage.volume(CameraHint, { aim: 'direction' }, { rotation: [0, 90, 0] });
    stage.stand(4);
    expect(stage.distance).toBeCloseTo(distance, 2);
    expect(stage.yaw).toBeCloseTo(yaw, 1);
    zone.enabled = hint.enabled = false;
    stage.stand(4);
    expect(stage.distance).toBeCloseTo(12, 2);
    expect(stage.yaw).toBeCloseTo(0, 1);
  });

  test('a shot goes over a mode, and hands nothing over to one that is fixed', async () => {
    const stage = await settled();
    addMode(stage, { distance: 12, yaw: 20, pitch: -50, look: { freedom: 'fixed' }, playOnStart: true });
    const place = stage.game.add('Shot', { position: [6, 2, 0], rotation: [0, 90, 0] });
    const shot = stage.game.attach(place, CameraShot);
    shot.play();
    stage.stand(2);
    expect(stage.eye.distance(place.getPosition())).toBeLessThan(1e-4);
    shot.stop();
    stage.stand(1.5);
    expect([stage.distance, stage.pitch, stage.yaw].map(Math.round)).toEqual([12, -50, 20]);
  });
});

describe('blends', () => {
  async function show(hz, velocity, easing = 'auto') {
    const stage = await settled({ rotation: [-15, 0, 0] });
    const far = addMode(stage, { distance: 14, pitch: -60, yaw: 100, follow: { lag: 0.3 }, easing });
    const near = addMode(stage, { distance: 3, frame: { shoulder: 0.6 }, blendIn: 0.5, blendOut: 2, easing });
    const script = {
      0.5: () => far.play(),
      1: () => far.stop(),
      [7 / 6]: () => far.play(),
      1.5: () => (far.stop(), near.play()),
      [11 / 6]: () => near.stop(),
      2.5: () => far.play(),
      3: () => far.entity.destroy(),
    };
    return stage.move(velocity, 5, { hz, before: cues(script) });
  }

  test.each(['smooth', 'easeIn', 'easeOut'])(
    '%s has no step in velocity, however it is interrupted',
    async (easing) => {
      const [slow, fast] = [await show(144, [0, 0, 0], easing), await show(288, [0, 0, 0], easing)];
      expect(jolt(fast, 288)).toBeLessThan(jolt(slow, 144) * 0.6);
    },
  );

  test.each([[[0, 0, 0]], [[3, 0, -4]]])(
    '30 and 144 Hz agree within 2 cm at a velocity of %j',
    async (velocity) => {
      expect(apart(await show(30, velocity), await show(144, velocity))).toBeLessThan(0.02);
    },
  );

  test.each([
    ['smooth', 0.156],
    ['linear', 0.25],
    ['easeIn', 0.016],
    ['easeOut', 0.367],
    ['custom', 0.8],
  ])('a quarter of the way through, %s has done %f', async (easing, share) => {
    const stage = await settled();
    const blendCurve = new Curve([0, 0, 0.25, 0.8, 1, 1]);
    addMode(stage, { fov: 70, blendIn: 1, easing, blendCurve }).play();
    stage.stand(0.25);
    expect((stage.rig.fov - 60) / 10).toBeCloseTo(share, 2);
  });

  test('reduced motion halves the speed of a swing', async () => {
    const fastest = async (reducedMotion) => {
      const stage = await settled({ rig: { reducedMotion } });
      addMode(stage, { yaw: 120 }).play();
      return largest(turns(stage.stand(2)));
    };
    expect((await fastest('on')) / (await fastest('off'))).toBeCloseTo(0.5, 2);
  });

  test('a change of target leaves a blend its time', async () => {
    const stage = await settled();
    const outcome = watch(addMode(stage, { distance: 9, blendIn: 2 }).play());
    stage.stand(0.5);
    stage.rig.switchTarget(stage.game.add('Other', { position: [5, 0, 0] }), 0.5);
    stage.stand(1);
    await flush();
    expect([outcome.value, stage.cuts]).toEqual(['pending', []]);
  });

  test('a blend of 0 is a declared cut, and a mode that opens the scene has none', async () => {
    const stage = await createStage();
    const mode = addMode(stage, { distance: 12, blendOut: 0, playOnStart: true });
    stage.game.step();
    expect([Math.round(stage.distance), stage.cuts]).toEqual([12, []]);
    mode.stop();
    stage.game.step();
    expect([Math.round(stage.distance), stage.cuts]).toEqual([5, ['snap']]);
  });

  test('promises and events follow the blend', async () => {
    const stage = await settled();
    const mode = addMode(stage, { distance: 9, blendIn: 0.5, blendOut: 0.5 });
    const events = [];
    for (const name of ['start', 'arrive', 'stop']) mode.on(name, () => events.push(name));
    const after = async (seconds, outcome) => (stage.stand(seconds), await flush(), outcome.value);
    const arrival = watch(mode.play());
    expect([mode.playing, await after(0.4, arrival), await after(0.2, arrival)]).toEqual([
      true,
      'pending',
      true,
    ]);
    const leaving = watch(mode.stop());
    expect([mode.playing, await after(0.4, leaving), await after(0.2, leaving)]).toEqual([
      false,
      'pending',
      undefined,
    ]);
    expect(events).toEqual(['start', 'arrive', 'stop']);
    const dropped = watch(mode.play());
    mode.entity.destroy();
    expect(await after(0.1, dropped)).toBe(false);
  });
});

describe('starts', () => {
  const playingAfter = (stage, mode) => (action) => (action(), stage.stand(0.1), mode.playing);

  test('with none it plays at once, on any entity, and again after the camera is switched off and on', async () => {
    const stage = await createStage();
    const mode = stage.game.attach(stage.camera, CameraMode, { distance: 9 });
    stage.stand(0.1);
    stage.rig.enabled = false;
    stage.stand(0.1);
    stage.rig.enabled = true;
    stage.stand(0.1);
    expect([mode.playing, Math.round(stage.distance)]).toEqual([true, 9]);
  });

  test('a trigger plays it for as long as the subject is inside', async () => {
    const stage = await settled();
    const collision = { type: 'box', halfExtents: new Vec3(2, 2, 2) };
    const trigger = stage.game.add('Room', { position: [5, 0, 0], collision });
    const after = playingAfter(stage, addMode(stage, { trigger, playOnStart: true }));
    expect([0, 5, 9].map((x) => after(() => stage.player.setPosition(x, 0, 0)))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each([
    ['up', ['up', 'up', 'up'], [true, false, true]],
    ['down', ['up', 'up', 'down'], [true, true, false]],
  ])('with a stop event of "%s", %j leave it %j', async (stopEvent, events, playing) => {
    const stage = await settled();
    const after = playingAfter(stage, addMode(stage, { event: 'up', stopEvent, playOnStart: true }));
    expect(events.map((name) => after(() => stage.game.app.fire(name)))).toEqual(playing);
  });

  test.each([
    ['MouseRight', {}, [true, false, true, false]],
    ['PadLT', {}, [true, false, true, false]],
    ['Touch5', {}, [true, true, false, false]],
    ['KeyB', { play: 'KeyB', toggle: true }, [true, true, false, false]],
    ['MouseRight', { enabled: false }, [false, false, false, false]],
  ])('pressing %s twice with controls of %j leaves an aim %j', async (name, controls, playing) => {
    const stage = await settled();
    const after = playingAfter(stage, addMode(stage, { preset: 'aim', controls, playOnStart: true }));
    let release;
    const press = () => (release = hold(stage.game.app, name));
    stage.stand(0.1);
    expect([press, () => release(), press, () => release()].map(after)).toEqual(playing);
  });

  test("the player's own blend keeps its time in slow motion, and a menu lets the button go", async () => {
    const stage = await settled();
    const mode = addMode(stage, { distance: 3, blendIn: 0.3, controls: { play: 'KeyB' } });
    hold(stage.game.app, 'KeyB');
    stage.game.app.timeScale = 0.1;
    stage.game.run(0.04, { hz: 600 });
    expect(stage.distance).toBeCloseTo(3, 3);
    stage.rig.controls.enabled = false;
    stage.stand(0.1);
    expect(mode.playing).toBe(false);
  });

  test("a button that is also one of the camera's is reported", async () => {
    const stage = await settled();
    addMode(stage, { controls: { play: 'KeyX' } });
    stage.stand(0.1);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/controls.play shares KeyX with controls.swapShoulder/),
    ]);
  });

  test('a control that the camera gives up as the mode takes it is no clash', async () => {
    const stage = await settled();
    stage.rig.controls.swapShoulder = 'F2';
    stage.stand(0.1);
    stage.rig.controls.swapShoulder = 'None';
    addMode(stage, { controls: { play: 'F2' } });
    stage.stand(0.1);
    expect(takeWarnings()).toEqual([]);
  });

  test("aim's button is reported if the camera's own character uses it, and only then", async () => {
    const stage = await settled();
    addMode(stage, { preset: 'aim' });
    stage.game.attach(stage.game.add('Stranger', { position: [9, 3, 0] }), DiverController);
    stage.game.attach(stage.player, WalkerController, {
      controls: { crouch: 'Touch3', dash: 'Touch4', descend: 'Touch6' },
    });
    stage.stand(0.1);
    expect(takeWarnings()).toEqual([]);
    stage.game.attach(stage.player, DiverController);
    stage.stand(0.1);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/controls.play shares PadLT with controls.grab of the character "Player"/),
    ]);
  });

  test('a state of the anim graph plays it, and one that the graph lacks is reported', async () => {
    const stage = await settled();
    const { anim } = stage.game.add('Model', { parent: stage.player, anim: { activate: true } });
    const states = ['START', 'Idle', 'Draw bow'].map((name) => ({ name, speed: 1, loop: true }));
    const layers = [{ name: 'Base', states, transitions: [{ from: 'START', to: 'Idle' }] }];
    anim.loadStateGraph(new AnimStateGraph({ layers, parameters: {} }));
    for (const { name } of states.slice(1)) anim.assignAnimation(name, new AnimTrack(name, 1, [], [], []));
    const after = playingAfter(stage, addMode(stage, { animState: 'Draw bow, Sneak', playOnStart: true }));
    const seen = ['Idle', 'Draw bow', 'Idle'].map((name) => after(() => anim.baseLayer.play(name)));
    expect(seen).toEqual([false, true, false]);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Sneak".*Idle, Draw bow/s)]);
  });

  test('of two cameras it takes the one that it names, is on, or that follows it', async () => {
    const stage = await settled();
    const { game } = stage;
    const rival = game.add('Rival', { position: [50, 0, 0] });
    const camera = game.add('Second', { camera: { fov: 60 } });
    const rig = game.attach(camera, OrbitCamera, { target: rival });
    for (const [properties, entity] of [[{ camera }], [{}, camera], [{}, rival]]) {
      const mode = addMode(stage, { fov: 30, playOnStart: true, ...properties }, entity);
      stage.stand(1);
      expect([stage.rig.fov, rig.fov]).toEqual([60, 30]);
      mode.enabled = false;
      stage.stand(1);
    }
  });

  test('with no camera, play() says so and resolves to false', async () => {
    const stage = await settled();
    stage.camera.destroy();
    const outcome = watch(addMode(stage).play());
    stage.game.step();
    await flush();
    expect([outcome.value, takeWarnings()]).toEqual([
      false,
      [expect.stringContaining('no running OrbitCamera')],
    ]);
  });
});

test.each([
  [false, 0, 0],
  [true, 80, 0],
])(
  'with handOver %s, a mode at a yaw of 80 leaves the yaw and the pitch at %i and %i',
  async (handOver, ...angles) => {
    const stage = await settled();
    const mode = addMode(stage, { preset: 'topDown', yaw: 80, handOver });
    mode.play();
    stage.stand(1.5);
    mode.stop();
    stage.stand(1.5);
    expect([stage.yaw, stage.pitch]).toEqual(angles.map((it) => expect.closeTo(it, 2)));
  },
);
