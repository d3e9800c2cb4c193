import { Script, Vec3 } from 'playcanvas';
import { CameraShot, OrbitCamera, WalkerController } from 'playcanvas-fathom';
import { createStage, moves } from '../support.mjs';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { largest } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addShot, behind, film, flush, jolt, watch } from './support.mjs';

const shows = (stage, shot) => stage.eye.distance(shot.entity.getPosition()) < 1e-4;
const addTrigger = ({ game }, position, size) =>
  game.add('Trigger', { position, collision: { type: 'box', halfExtents: new Vec3(size) } });

describe('starting and stopping', () => {
  test('play and stop resolve when their blends end, and the events come in order', async () => {
    const stage = await createStage();
    const shot = addShot(stage, behind(90));
    const events = [];
    for (const name of ['start', 'arrive', 'stop']) shot.on(name, () => events.push(name));
    for (const [call, value] of [
      ['play', true],
      ['stop', undefined],
    ]) {
      const outcome = watch(shot[call]());
      stage.stand(59 / 60);
      await flush();
      expect(outcome.value).toBe('pending');
      stage.stand(1 / 60);
      await flush();
      expect(outcome.value).toBe(value);
      stage.stand(0.1);
    }
    expect(events).toEqual(['start', 'arrive', 'stop']);
  });

  const endings = {
    'the shot is destroyed': (_, shot) => shot.entity.destroy(),
    'the shot is disabled': (_, shot) => (shot.enabled = false),
    'the camera is destroyed': (stage) => stage.camera.destroy(),
    'the camera is disabled': (stage) => (stage.rig.enabled = false),
    'the app is destroyed': (stage) => stage.game.destroy(),
    'another shot takes over': (stage) => addShot(stage, behind(-90), { blendIn: 50 }).play(),
  };
  test.each(Object.keys(endings))('neither hangs when %s', async (ending) => {
    for (const call of ['play', 'stop']) {
      const stage = await createStage();
      const shot = addShot(stage, behind(90));
      if (call === 'stop') film(stage, 1.5, { script: { 0: () => shot.play() } });
      const outcome = watch(shot[call]());
      stage.stand(0.3);
      endings[ending](stage, shot);
      if (!ending.includes('app')) stage.game.run(1);
      await flush();
      expect(outcome.value).toBe(call === 'play' ? false : undefined);
    }
  });

  test('the highest priority is shown, and the one under it comes back', async () => {
    const stage = await createStage();
    const [high, low] = [addShot(stage, behind(90), { priority: 1, hold: 1 }), addShot(stage, behind(-90))];
    const outcomes = [watch(high.play()), watch(low.play())];
    stage.stand(1.95);
    expect(shows(stage, high)).toBe(true);
    stage.stand(1.1);
    await flush();
    expect([shows(stage, low), high.playing, ...outcomes.map((it) => it.value)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('an opening shot is there in the very first frame, and hands over after its hold', async () => {
    const stage = await createStage();
    const shot = addShot(stage, [9, 6, 9], { playOnStart: true, hold: 1 });
    stage.game.step();
    expect(shows(stage, shot)).toBe(true);
    expect(largest(moves(stage.stand(2.2)))).toBeLessThan(0.4);
    expect(stage.distance).toBeLessThan(5.5);
    expect(stage.cuts).toEqual([]);
  });

  test('an app event plays it, only once if it says so, and its listener ends with it', async () => {
    const stage = await createStage();
    const shot = addShot(stage, behind(90), { event: 'door:open', onlyOnce: true, hold: 0.1 });
    for (const expected of [true, false]) {
      stage.game.app.fire('door:open');
      expect(shot.playing).toBe(expected);
      stage.stand(2.5);
    }
    shot.entity.destroy();
    expect(stage.game.app.hasEvent('door:open')).toBe(false);
  });

  test.each(PHYSICS)('it plays while the subject is in its trigger, %s', async (_, ammo) => {
    const stage = await createStage({ ammo });
    const trigger = addTrigger(stage, [0, 1, -8], [2, 2, 4]);
    const shot = addShot(stage, [6, 3, -8], { trigger });
    stage.move([0, 0, -2], 1.9);
    expect(shot.playing).toBe(false);
    stage.move([0, 0, -2], 2);
    expect(shows(stage, shot)).toBe(true);
    stage.move([0, 0, -2], 2.5);
    expect([shot.playing, trigger.collision.enabled]).toEqual([false, false]);
    shot.trigger = null;
    stage.game.step();
    expect(trigger.collision.enabled).toBe(true);
  });

  test('a fast subject cannot skip a thin trigger', async () => {
    const stage = await createStage();
    const shot = addShot(stage, [6, 3, -8], {
      trigger: addTrigger(stage, [0, 1, -5.5], [2, 2, 0.05]),
      hold: 5,
    });
    stage.move([0, 0, -30], 0.5, { hz: 30 });
    expect(shot.playing).toBe(true);
  });

  test('it can be played from the initialize of a script that starts before it and the camera', async () => {
    let outcome;
    class Director extends Script {
      static scriptName = 'director';
      initialize() {
        outcome = watch(shot.play());
      }
    }
    const game = await createGame();
    const scene = game.add('Scene');
    scene.enabled = false;
    game.attach(game.add('Director', { parent: scene }), Director);
    const shot = game.attach(game.add('Shot', { parent: scene, position: [4, 4, 4] }), CameraShot);
    game.add('Player', { parent: scene, tags: ['player'] });
    const camera = game.add('Camera', { parent: scene, camera: {} });
    game.attach(camera, OrbitCamera);
    scene.enabled = true;
    game.run(1.1);
    await flush();
    expect([outcome.value, camera.getPosition().toArray()]).toEqual([true, [4, 4, 4]]);
  });

  test('it works before the player exists, and hands over to one that comes later', async () => {
    const stage = await createStage({ rig: { target: null } });
    const shot = addShot(stage, [9, 6, 9], { playOnStart: true });
    stage.stand(0.5);
    expect(shows(stage, shot)).toBe(true);
    expect(takeWarnings()).toEqual([expect.stringMatching(/target is empty/)]);
    stage.rig.target = stage.player;
    expect(largest(moves(film(stage, 2, { script: { 0.5: () => shot.stop() } })))).toBeLessThan(0.4);
    expect(stage.distance).toBeLessThan(5.5);
    expect(stage.cuts).toEqual([]);
  });

  test('with no camera it warns, and resolves', async () => {
    const game = await createGame();
    const outcome = game.attach(game.add('Shot'), CameraShot).play();
    game.step();
    expect(await outcome).toBe(false);
    expect(takeWarnings()).toEqual([expect.stringMatching(/no running OrbitCamera/)]);
  });

  test('a position that is not a number stops it, with one warning', async () => {
    const stage = await createStage();
    const shot = addShot(stage, behind(90));
    const script = { 0: () => shot.play(), 0.5: () => shot.entity.setPosition(NaN, 0, 0) };
    expect(largest(moves(film(stage, 2, { script }).slice(1)))).toBeLessThan(0.3);
    expect(shot.playing).toBe(false);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Shot".*not a number/)]);
  });
});

describe('what it shows', () => {
  const points = ({ game }, places) => places.map((position) => game.add('Point', { position }));
  const cutTo = (stage, ...rest) => {
    const shot = addShot(stage, ...rest);
    shot.blendIn = 0;
    shot.play();
    stage.game.step();
    return shot;
  };

  test('an animated entity, roll and all, with no lag', async () => {
    const stage = await createStage();
    const { entity } = cutTo(stage, [5, 3, 0]);
    stage.game.run(1, {
      before: () => (entity.translate(0.05, 0, 0.05), entity.rotateLocal(0.3, 0.5, 0.4)),
      after() {
        expect(stage.eye.distance(entity.getPosition())).toBeLessThan(1e-5);
        expect(stage.camera.up.distance(entity.up)).toBeLessThan(1e-5);
      },
    });
  });

  test('an entity that it looks at', async () => {
    const stage = await createStage();
    const [lookAt] = points(stage, [[-7, 1, -9]]);
    cutTo(stage, [5, 3, 0], { lookAt, lookOffset: new Vec3(0, 2, 0) });
    lookAt.translate(3, 0, 20);
    stage.game.step();
    expect(stage.screen(new Vec3(-4, 3, 11)).extent).toBeLessThan(1e-4);
  });

  test.each(['move', 'zoom'])('a group, fitted by "%s" as it spreads and loses a member', async (fit) => {
    const stage = await createStage();
    const group = points(stage, [
      [-4, 1, 0],
      [5, 2, -3],
      [0, 6, 2],
    ]);
    cutTo(stage, [0, 14, 30], { group, framing: { fit, padding: 0.5 } });
    const widest = () => largest(group.map((it) => stage.screen(it.getPosition()).extent));
    for (const change of [
      () => {},
      () => group[0].translate(-15, 0, 0),
      () => (group.shift().enabled = false),
    ]) {
      change();
      stage.game.step();
      expect(widest()).toBeLessThan(0.99);
      expect(widest()).toBeGreaterThan(0.7);
    }
  });

  const RAIL = [
    [6, 3, 0],
    [8, 3, -10],
    [3, 5, -18],
    [6, 3, -30],
  ];

  test('a timed rail passes each waypoint, facing forward, with no corner', async () => {
    const jolts = [];
    for (const hz of [120, 240]) {
      const stage = await createStage();
      cutTo(stage, [0, 9, 0], { waypoints: points(stage, RAIL), rail: { duration: 3 } });
      const frames = film(stage, 3.2, { hz });
      for (const point of RAIL)
        expect(Math.min(...frames.map((it) => it.eye.distance(new Vec3(point))))).toBeLessThan(0.1);
      expect(frames.every((it) => it.forward.z < -0.6)).toBe(true);
      jolts.push(jolt(frames));
    }
    expect(jolts[1] / jolts[0]).toBeLessThan(0.6);
  });

  test('a rail that follows the subject stays abreast of it', async () => {
    const stage = await createStage();
    const waypoints = points(stage, [
      [6, 3, 0],
      [6, 3, -30],
    ]);
    cutTo(stage, [0, 9, 0], { waypoints, watchSubject: true, rail: { drive: 'nearest', lead: 2 } });
    stage.move([0, 0, -5], 2);
    stage.stand(3);
    expect(stage.eye.distance(new Vec3(6, 3, -12))).toBeLessThan(0.01);
    expect(stage.screen().extent).toBeLessThan(1e-3);
  });
});

test.each(['lookAt', 'group'])('a change to its %s is blended to, with no second arrival', async (name) => {
  const stage = await createStage();
  const [left, right] = [-3, 3].map((x) => stage.game.add('Actor', { position: [x, 1.5, -6] }));
  const shot = addShot(stage, [0, 4, 6], name === 'group' ? { group: [left, right] } : { lookAt: left });
  let arrivals = 0;
  shot.on('arrive', () => arrivals++);
  shot.play();
  stage.stand(1.5);
  const change = () => (name === 'group' ? (left.enabled = false) : (shot.lookAt = right));
  const frames = film(stage, 1.5, { script: { 0.2: change } });
  expect(jolt(frames)).toBeLessThan(1);
  expect(jolt(frames, 'forward')).toBeLessThan(0.1);
  expect(stage.screen(right.getPosition()).extent).toBeLessThan(1e-3);
  expect([arrivals, stage.cuts]).toEqual([1, []]);
});

test('it watches a walker at the shoulders, as the orbit does', async () => {
  const stage = await createStage({ rig: { autoPivotHeight: true, pivotOffset: new Vec3(0, 0.75, 0) } });
  stage.game.attach(stage.player, WalkerController);
  const { eye } = stage.stand(1).at(-1);
  addShot(stage, [2, eye.y, 0], { watchSubject: true }).play();
  stage.stand(1.5);
  expect(eye.y).toBeGreaterThan(1.2);
  expect(stage.pitch).toBeCloseTo(0, 1);
});
