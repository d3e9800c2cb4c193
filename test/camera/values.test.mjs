// What the game sets is what is on screen, and what Fathom does never finds its way back into it.
import { Script, Vec3 } from 'playcanvas';
import { CameraHint, CameraShot, OrbitCamera, registerFathom, WalkerController } from 'playcanvas-fathom';
import { drawnLens } from '../judge/view.mjs';
import { createGame } from '../support/game.mjs';
import { takeWarnings } from '../support/warnings.mjs';
import { addShot } from './shots/support.mjs';
import { createStage } from './support.mjs';

describe("a walker's pivot", () => {
  async function watchWalker(options) {
    const game = await createGame();
    registerFathom(game.app);
    game.box('Floor', [0, -0.5, 0], [50, 0.5, 50]);
    game.attach(game.add('Walker'), WalkerController);
    const camera = game.add('Camera', { camera: {}, script: {} });
    const rig = camera.script.create(OrbitCamera, options);
    return { rig, height: () => (game.run(2), camera.getPosition().y) };
  }

  test.each([0.74, 0.75, 0.76])('is at %d when it is given that', async (y) => {
    const given = await watchWalker({ properties: { pivotOffset: new Vec3(0, y, 0) } });
    expect(given.height()).toBeCloseTo(y, 1.5);
    const later = await watchWalker();
    expect(later.height()).toBeCloseTo(1.5, 1);
    later.rig.pivotOffset = new Vec3(0.5, y, 0);
    expect([later.height(), later.rig.autoPivotHeight]).toEqual([expect.closeTo(y, 1.5), false]);
  });

  test('heeds an edit in place, goes back to the shoulders when asked, and stays there when moved sideways', async () => {
    const { rig, height } = await watchWalker();
    height();
    rig.pivotOffset.y = 1;
    expect(height()).toBeCloseTo(1, 1);
    rig.autoPivotHeight = true;
    expect(height()).toBeCloseTo(1.5, 1);
    rig.pivotOffset = new Vec3(0.5, 1, 0);
    rig.enabled = false;
    rig.enabled = true;
    expect(height()).toBeCloseTo(1.5, 1);
  });

  test('given before the first frame counts for a stored camera and for a clone', async () => {
    const { rig, height } = await watchWalker({
      attributes: { pivotOffset: [0, 0.75, 0], autoPivotHeight: true },
    });
    rig.pivotOffset = new Vec3(0, 2.5, 0);
    const clone = rig.entity.clone();
    rig.entity.parent.addChild(clone);
    expect([height(), clone.getPosition().y]).toEqual([expect.closeTo(2.5, 1), expect.closeTo(2.5, 1)]);
  });

  test('of a stored camera stays at the shoulders while the game slides it sideways', async () => {
    const { rig, height } = await watchWalker({
      attributes: { pivotOffset: [0, 0.75, 0], autoPivotHeight: true },
    });
    for (const x of [0.2, 0.4, 0.4]) rig.pivotOffset = new Vec3(x, 0.75, 0);
    expect(height()).toBeCloseTo(1.5, 1);
  });

  const OLD = { firstPerson: 'KeyV PadY', freeCamera: '' };
  const NEW = { firstPerson: 'None', freeCamera: 'None' };
  test.each([
    ['format 1 at its default', { pivotOffset: [0, 0.75, 0], controls: OLD }, 1.5],
    ['format 1 with a height', { pivotOffset: [0, 1.1, 0], controls: OLD }, 1.1],
    [
      'format 1 at its default, parsed again',
      { pivotOffset: [0.3, 0.75, 0], autoPivotHeight: true, controls: OLD },
      1.5,
    ],
    [
      'format 1 with a height, parsed again',
      { pivotOffset: [0, 1.1, 0], autoPivotHeight: true, controls: OLD },
      1.1,
    ],
    [
      'format 1, then set by hand',
      { pivotOffset: [0, 0.75, 0], autoPivotHeight: false, controls: OLD },
      0.75,
    ],
    ['format 2 on automatic', { pivotOffset: [0, 1.1, 0], autoPivotHeight: true, controls: NEW }, 1.5],
    ['format 2 with a height', { pivotOffset: [0, 0.75, 0], autoPivotHeight: false, controls: NEW }, 0.75],
  ])('stored in %s plays as it was meant', async (_, attributes, expected) => {
    expect((await watchWalker({ attributes })).height()).toBeCloseTo(expected, 1);
  });
});

describe('the field of view', () => {
  const sprint = (stage, seconds, options) => stage.move([0, 0, -9], seconds, options).at(-1).fov;

  test('that a game eases ends at its goal, with the sprint on top', async () => {
    const stage = await createStage();
    const { camera } = stage.camera;
    const before = () => (camera.fov += (70 - camera.fov) * 0.1);
    expect([sprint(stage, 5, { before }), camera.fov, stage.rig.fov]).toEqual(
      [76, 70, 76].map((it) => expect.closeTo(it, 2)),
    );
  });

  test('that is saved in a sprint is restored without it', async () => {
    const stage = await createStage();
    sprint(stage, 3);
    const saved = stage.camera.camera.fov;
    stage.camera.camera.fov = 30;
    sprint(stage, 1);
    stage.camera.camera.fov = saved;
    expect(stage.stand(4).at(-1).fov).toBeCloseTo(60, 2);
  });

  test("and the near clip are the game's once the target has died", async () => {
    const stage = await createStage();
    sprint(stage, 3);
    stage.player.destroy();
    Object.assign(stage.camera.camera, { fov: 30, nearClip: 0.5 });
    stage.game.step();
    expect(drawnLens(stage.camera.camera)).toEqual({ fov: 30, nearClip: 0.5 });
  });

  test('that is drawn is the one that picks', async () => {
    const stage = await createStage();
    sprint(stage, 3);
    const { camera } = stage.camera;
    stage.game.app.graphicsDevice.clientRect = { width: 1920, height: 1080 };
    stage.game.app.fire('prerender');
    const top = camera.screenToWorld(960, 0, 10);
    expect([drawnLens(camera).fov, stage.screen(top).y]).toEqual([
      expect.closeTo(66, 2),
      expect.closeTo(1, 2),
    ]);
  });

  test("of a camera that is cloned during a shot is the game's", async () => {
    const stage = await createStage();
    addShot(stage, [4, 2, 0], { fov: 20, blendIn: 0 }).play();
    expect([stage.stand(0.5).at(-1).fov, stage.camera.clone().camera.fov]).toEqual([20, 60]);
  });
});

test('a near clip that is saved in a tight spot is restored whole', async () => {
  const stage = await createStage({ lens: { nearClip: 0.3 } });
  const walls = [-0.8, 0.8].map((x) => stage.game.box('Wall', [x, 2, 0], [0.5, 2, 9]));
  stage.stand(1);
  const saved = stage.camera.camera.nearClip;
  expect(saved).toBeLessThan(0.29);
  expect(stage.camera.clone().camera.nearClip).toBe(0.3);
  for (const wall of walls) wall.destroy();
  stage.stand(2);
  stage.camera.camera.nearClip = saved;
  stage.stand(0.1);
  expect(drawnLens(stage.camera.camera).nearClip).toBeCloseTo(0.3, 5);
});

describe("the player's zoom", () => {
  test.each([
    ['setting the same distance', (rig) => (rig.distance = 5), 5],
    ['setting another', (rig) => (rig.distance = 3), 3],
    ['resetView', (rig) => rig.resetView(), 5],
    ['snap', (rig) => rig.snap(), 9],
    ['strafing', (rig) => rig.lockOn(), 9],
  ])('after %s', async (_, act, distance) => {
    const stage = await createStage();
    stage.rig.zoom(1.8);
    stage.stand(1);
    act(stage.rig);
    expect(stage.stand(1).at(-1).distance).toBeCloseTo(distance, 2);
  });

  test.each([
    ['a distance', (rig) => (rig.distance = 4), 4],
    ['resetView', (rig) => rig.resetView(), 5],
  ])('is undone by %s later in the same frame, and not by one before it', async (_, act, distance) => {
    const stage = await createStage();
    stage.stand(0.2);
    stage.rig.zoom(2);
    act(stage.rig);
    expect(stage.stand(1).at(-1).distance).toBeCloseTo(distance, 2);
    act(stage.rig);
    stage.rig.zoom(2);
    expect(stage.stand(1).at(-1).distance).toBeCloseTo(2 * distance, 2);
  });

  test('works in a game that animates its distance', async () => {
    const stage = await createStage();
    const before = () => (stage.rig.distance += (4 - stage.rig.distance) * 0.2);
    stage.stand(0.2, { before });
    stage.rig.zoom(1.5);
    expect(stage.stand(1, { before }).at(-1).distance).toBeCloseTo(6, 2);
  });
});

test('swapShoulder takes a centred camera left, right and back', async () => {
  const stage = await createStage();
  const sides = [1, 2, 3].map(() => (stage.rig.swapShoulder(), stage.stand(2).at(-1).eye.x));
  expect(sides).toEqual([-0.5, 0.5, 0].map((it) => expect.closeTo(it, 3)));
});

test("a delegate's goals count inside a hint that sets the distance and the lens", async () => {
  const stage = await createStage();
  stage.volume(CameraHint, { aim: 'none', distance: 3, fov: 40 });
  stage.rig.delegate = { afterDetectors: (goals) => Object.assign(goals, { distanceScale: 2, extraFov: 5 }) };
  expect(stage.stand(5).at(-1)).toMatchObject({ distance: expect.closeTo(6, 2), fov: expect.closeTo(45, 2) });
});

test('an entity that was dead when it was given is a mistake, and endless nonsense stops warning', async () => {
  const stage = await createStage();
  const focus = stage.game.add('Boss', { light: {} });
  focus.destroy();
  stage.volume(CameraHint, { focus, aim: 'none' });
  stage.stand(0.1);
  expect(takeWarnings()).toEqual([expect.stringMatching(/focus refers to an entity that was destroyed/)]);
  stage.stand(1, { before: () => (stage.rig.reducedMotion += 'x') });
  expect(takeWarnings()).toHaveLength(8);
});

describe('a clone', () => {
  test.each([true, false])(
    'keeps the values that code gave, and follows its own target (enabled: %s)',
    async (enabled) => {
      const game = await createGame();
      const root = game.add('Rig');
      root.enabled = enabled;
      const target = game.add('Hero', { parent: root });
      const outside = game.add('Statue');
      const camera = game.add('Camera', { parent: root, camera: {} });
      const rig = game.attach(camera, OrbitCamera, {
        target,
        distance: 3,
        pivotOffset: new Vec3(0, 2, 0),
        follow: { lag: 0 },
      });
      game.attach(game.add('Shot', { parent: root }), CameraShot, { group: [target, outside] });
      game.run(0.1);
      const clone = root.clone();
      clone.setPosition(100, 0, 0);
      game.app.root.addChild(clone);
      clone.enabled = true;
      const [hero, { script }, shot] = clone.children;
      const copy = script.fathomOrbitCamera;
      game.run(0.5);
      expect(copy.entity.getPosition().toArray()).toEqual([100, 2, 3].map((it) => expect.closeTo(it, 3)));
      expect(shot.script.fathomCameraShot.group.map((it) => it.guid)).toEqual([hero.guid, outside.guid]);
      copy.pivotOffset.y = copy.follow.lag = 1;
      expect([rig.pivotOffset.y, rig.follow.lag]).toEqual([2, 0]);
    },
  );

  test('does not keep a later registerFathom from reading stored values', async () => {
    const { game, camera } = await createStage();
    camera.clone();
    registerFathom(game.app);
    const { script } = game.add('Stored', { script: {} });
    expect(script.create('fathomOrbitCamera', { enabled: false, attributes: { distance: 2 } }).distance).toBe(
      2,
    );
  });

  test("leaves the game's own scripts to the engine", async () => {
    class Own extends Script {
      static scriptName = 'own';
      size = 1;
    }
    const { game, camera } = await createStage();
    game.app.scripts.add(Own);
    game.attach(camera, Own, { size: 2 });
    expect(camera.clone().script.own.size).toBe(1);
  });
});
