// The player's hand always means what it did, and nothing depends on speed, time scale or who started first.
import { Vec3 } from 'playcanvas';
import {
  CameraHint,
  CameraShake,
  CameraShot,
  CameraTunnel,
  OrbitCamera,
  TwistZone,
  ZoomZone,
} from 'playcanvas-fathom';
import { addWalker } from '../character/walker/support.mjs';
import { createGame } from '../support/game.mjs';
import { hold, tap } from '../support/keys.mjs';
import { largest, range } from '../support/numbers.mjs';
import { addShot } from './shots/support.mjs';
import { createStage, moves } from './support.mjs';

const boxOf = (...half) => ({ type: 'box', halfExtents: new Vec3(half) });

async function createField() {
  const game = await createGame();
  game.box('Floor', [0, -0.5, 0], [200, 0.5, 200]);
  return game;
}

function addPlayer(game, { position = [0, 0, 0], rig, ...rest } = {}) {
  const player = addWalker(game, { position, ...rest });
  const camera = game.add('Camera', { camera: {} });
  return { ...player, camera, rig: game.attach(camera, OrbitCamera, rig ?? { target: player.entity }) };
}

describe('a held stick', () => {
  const place = { position: [0, 2, -20], collision: boxOf(30, 3, 10) };
  const VIEWS = {
    'a shot that watches from the side': (game) =>
      game.attach(game.add('Shot', { position: [5, 4, -18] }), CameraShot, {
        trigger: game.add('Trigger', place),
        watchSubject: true,
      }),
    'a shot that it walks under': (game) =>
      game.attach(game.add('Shot', { position: [0.3, 5, -20] }), CameraShot, {
        trigger: game.add('Trigger', place),
        watchSubject: true,
      }),
    'a rail': (game) =>
      game.attach(game.add('Shot'), CameraShot, {
        trigger: game.add('Trigger', place),
        watchSubject: true,
        waypoints: [-5, -35].map((z) => game.add('Waypoint', { position: [-6, 3, z] })),
        rail: { drive: 'nearest' },
      }),
    'a locked side-on hint': (game) =>
      game.attach(
        game.add('Hint', { ...place, collision: boxOf(10, 3, 30), rotation: [0, 90, 0] }),
        CameraHint,
        { aim: 'direction', lock: true },
      ),
  };

  test.each(Object.keys(VIEWS).flatMap((name) => [30, 144].map((hz) => [name, hz])))(
    'goes straight through %s at %i Hz, and on while the view comes round',
    async (name, hz) => {
      const game = await createField();
      const { play, camera } = addPlayer(game);
      VIEWS[name](game);
      const looks = [];
      const path = play({ y: 1 }, 14, { hz, after: () => looks.push(camera.forward.x) });
      expect(range(looks)).toBeGreaterThan(0.5);
      expect(range(path.map((it) => it.x))).toBeLessThan(0.3);
      expect(path.at(-1).z).toBeLessThan(-45);
    },
  );

  test('takes its meaning from the shot once it has been let go', async () => {
    const game = await createField();
    const { play } = addPlayer(game);
    game.attach(game.add('Shot', { position: [9, 3, 0], rotation: [0, 90, 0] }), CameraShot).play();
    play({ y: 1 }, 2);
    const from = play({ y: 0 }, 1).at(-1);
    const step = play({ y: 1 }, 2).at(-1).sub(from).normalize();
    expect(step.x).toBeLessThan(-0.99);
  });

  test('is still steered by a locked tunnel', async () => {
    const game = await createField();
    const { play } = addPlayer(game);
    game.attach(
      game.add('Tunnel', { collision: boxOf(50, 3, 50), position: [0, 0, -70], rotation: [0, 40, 0] }),
      CameraTunnel,
      { lock: true },
    );
    const path = play({ y: 1 }, 9);
    expect(path.at(-1).sub(path.at(-20)).normalize().x).toBeCloseTo(-Math.sin((40 * Math.PI) / 180), 1);
  });
});

test('no key changes the view of a camera at its defaults', async () => {
  const stage = await createStage();
  const { eye } = stage.stand(0.2).at(-1);
  for (const key of ['KeyV', 'PadY', 'KeyX', 'Backquote']) {
    tap(stage.game.app, key);
    expect(stage.stand(0.5).at(-1).eye).toEqual(eye);
  }
});

describe.each([
  ['ZoomZone', (game, entity) => game.attach(entity, ZoomZone), 'enter'],
  ['TwistZone', (game, entity) => game.attach(entity, TwistZone), 'enter'],
  [
    'shot',
    (game, trigger) => game.attach(game.add('Shot', { position: [0, 9, 0] }), CameraShot, { trigger }),
    'start',
  ],
])('a %s', (_, attach, event) => {
  const count = (game, options) => {
    const entries = [];
    attach(game, game.add('Shape', options)).on(event, () => entries.push(event));
    return entries;
  };

  test.each([20, 60])(
    '0.2 m thick notices a target at 60 m/s and %i Hz, but not a teleport across it',
    async (hz) => {
      const stage = await createStage();
      const entries = count(stage.game, { position: [0, 0, -40.47], collision: boxOf(5, 5, 0.1) });
      stage.move([0, 0, -60], 1.5, { hz });
      expect(entries).toHaveLength(1);
      stage.stand(1);
      stage.player.setPosition(0, 0, 0);
      stage.stand(0.5);
      expect(entries).toHaveLength(1);
    },
  );

  test('that stops above the floor notices a walker, but not one that passes under it', async () => {
    const game = await createField();
    const { play } = addPlayer(game);
    const low = count(game, { position: [0, 1.3, -12], collision: boxOf(5, 1, 1) });
    const high = count(game, { position: [0, 3.5, -5], collision: boxOf(5, 1, 1) });
    play({ y: 1 }, 4);
    expect([low.length, high.length]).toEqual([1, 0]);
  });
});

test.each([0, 0.1, 1])(
  "at a time scale of %d, the camera answers the player's hand as fast",
  async (timeScale) => {
    const stage = await createStage({ rig: { controls: { freeCamera: 'Backquote' } } });
    const { app } = stage.game;
    const run = (seconds) => {
      for (let frame = 0; frame < seconds * 60; frame++) stage.game.step(timeScale / 60);
    };
    stage.stand(0.2);
    app.timeScale = timeScale;
    tap(app, 'KeyU');
    run(1);
    expect(stage.yaw).toBeCloseTo(45, 1);
    const { eye } = stage;
    tap(app, 'Backquote');
    run(0.5);
    const release = hold(app, 'KeyW');
    run(1);
    release();
    expect(stage.eye.distance(eye)).toBeCloseTo(7.2, 0);
    tap(app, 'Backquote');
    run(1);
    expect(stage.eye.distance(eye)).toBeLessThan(0.01);
  },
);

test.each([10, 60])(
  'a camera under a turning parent starts from the heading that it was given, at %i Hz',
  async (hz) => {
    const game = await createField();
    const target = game.add('Carousel', { rotation: [0, 30, 0] });
    const rig = game.attach(
      game.add('Camera', { parent: target, rotation: [-10, 20, 0], camera: {} }),
      OrbitCamera,
      { target },
    );
    game.run(1, { hz, before: (_, dt) => target.rotate(0, 180 * dt, 0) });
    expect([rig.yaw, rig.pitch]).toEqual([expect.closeTo(50, 3), expect.closeTo(-10, 3)]);
  },
);

test('with no target set, the camera waits for a player who is switched off, and goes back to one who returns', async () => {
  const game = await createField();
  const { entity, camera, rig } = addPlayer(game, { rig: {} });
  addWalker(game, { position: [50, 0, 0] });
  const watched = (seconds) => (game.run(seconds), Math.round(camera.getPosition().x));
  expect(watched(0.2)).toBe(0);
  entity.enabled = false;
  expect(watched(0.1)).toBe(0);
  entity.enabled = true;
  expect(watched(0.1)).toBe(0);
  entity.enabled = false;
  expect(watched(1)).toBe(50);
  entity.enabled = true;
  expect([watched(0.1), rig.target]).toEqual([0, null]);
});

test('with no target set, a newcomer takes the camera only if it is tagged as the player', async () => {
  const game = await createField();
  const earlier = game.add('Crowd');
  const { walker, camera } = addPlayer(game, { rig: {} });
  game.run(0.2);
  walker.controls.enabled = false;
  addWalker(game, { position: [50, 0, 0], parent: earlier });
  game.run(1);
  expect(camera.getPosition().x).toBeCloseTo(0, 1);
  addWalker(game, { position: [80, 0, 0], tags: ['player'] });
  game.run(0.1);
  expect(camera.getPosition().x).toBeCloseTo(80, 1);
});

test('a cutscene that plays only once does not play again after its room was switched off and on', async () => {
  const stage = await createStage();
  const shot = addShot(stage, [4, 2, 0], { event: 'intro', onlyOnce: true, hold: 0.1 });
  const plays = [1, 2].map(() => {
    stage.stand(0.1);
    stage.game.app.fire('intro');
    const { playing } = shot;
    shot.entity.enabled = false;
    shot.entity.enabled = true;
    return playing;
  });
  expect(plays).toEqual([true, false]);
});

describe('in split screen', () => {
  async function createPair() {
    const game = await createField();
    const pair = [0, 60].map((x) => addPlayer(game, { position: [x, 0, 0] }));
    game.run(0.2);
    return { game, pair };
  }
  const heights = (pair) => pair.map(({ camera }) => camera.getPosition().y > 8);

  test('a camera that was switched off and on keeps its shots, and a playing shot goes to the camera that it is given', async () => {
    const { game, pair } = await createPair();
    pair[0].camera.enabled = false;
    game.step();
    pair[0].camera.enabled = true;
    const shot = game.attach(game.add('Shot', { position: [30, 9, 0] }), CameraShot);
    const arrival = shot.play();
    game.run(0.9);
    expect(heights(pair)).toEqual([true, false]);
    shot.camera = pair[1].camera;
    game.run(2);
    expect([...heights(pair), await arrival]).toEqual([false, true, true]);
  });

  test("a cutscene holds only its own camera's player", async () => {
    const { game, pair } = await createPair();
    game.attach(game.add('Shot', { position: [0, 9, 0] }), CameraShot, { pausePlayer: true }).play();
    game.run(0.1);
    hold(game.app, 'KeyW');
    game.run(1);
    expect(pair.map(({ at }) => at().z < -1)).toEqual([false, true]);
  });

  test("the second player sets off a shake's trigger", async () => {
    const { game, pair } = await createPair();
    const trigger = game.add('Trigger', { position: [60, 1, -3], collision: boxOf(2, 2, 1) });
    game.attach(game.add('Quake'), CameraShake, { trigger, outerRadius: 0 });
    const eyes = [];
    pair[1].play({ y: 1 }, 1.5, { after: () => eyes.push(pair[0].camera.getPosition().y) });
    expect(range(eyes)).toBeGreaterThan(0.02);
  });
});

test.each(['orbit', 'blend', 'wall'])(
  'moving the whole world 1,000 m does not show in the %s',
  async (scene) => {
    const play = async (by) => {
      const stage = await createStage();
      if (scene === 'wall') stage.game.box('Wall', [0, 2, 3], [90, 2, 0.5]);
      const shot = addShot(stage, [20, 4, -6], { blendIn: 2, watchSubject: true });
      stage.move([7, 0, 0], 2);
      if (scene === 'blend') shot.play();
      stage.move([7, 0, 0], 0.5);
      for (const node of stage.game.app.root.children) {
        node.translate(by);
        if (node.rigidbody) node.rigidbody.teleport(node.getPosition());
      }
      const frames = stage.move([7, 0, 0], 1);
      expect(stage.cuts).toEqual([]);
      expect(largest(moves(frames))).toBeLessThan(0.5);
      return frames.map(({ eye }) => eye.sub(by));
    };
    const [still, moved] = [await play(Vec3.ZERO), await play(new Vec3(1000, 0, -300))];
    expect(largest(moved.map((it, i) => it.distance(still[i])))).toBeLessThan(0.01);
  },
);

test.each(['the target', 'a parent of both'])(
  'a respawn is a cut, though the camera is under %s',
  async (parent) => {
    const stage = await createStage();
    const root = parent === 'the target' ? stage.player : stage.game.add('Rig');
    for (const it of [stage.player, stage.camera]) if (it !== root) it.reparent(root);
    stage.stand(0.5);
    root.translate(100, 0, 0);
    stage.stand(0.1);
    expect(stage.cuts).toEqual(['teleport']);
  },
);

describe('a faded target', () => {
  async function createFaded() {
    const stage = await createStage({ rig: { distance: 0.7 } });
    const body = stage.game.add('Body', { parent: stage.player, render: { type: 'capsule' } });
    const [mesh] = body.render.meshInstances;
    const { material } = mesh;
    stage.stand(0.2);
    expect(mesh.material.opacity).toBeLessThan(0.6);
    return { stage, mesh, material };
  }

  test('is cloned with its own materials', async () => {
    const { stage, mesh, material } = await createFaded();
    expect(stage.player.clone().children[0].render.meshInstances[0].material === material).toBe(true);
    expect(mesh.material.opacity).toBeLessThan(0.6);
  });

  test('gets its own material back from a game that saved it during the fade', async () => {
    const { stage, mesh, material } = await createFaded();
    const saved = mesh.material;
    mesh.material = material.clone();
    stage.rig.distance = 5;
    stage.stand(1);
    mesh.material = saved;
    stage.game.step();
    expect(mesh.material === material).toBe(true);
  });

  test('is whole to every other camera', async () => {
    const { stage, mesh } = await createFaded();
    stage.game.add('Mirror', { position: [0, 1, 6], camera: { priority: 1 } });
    const drawn = {};
    stage.game.app.scene.on('prerender:layer', ({ entity }) => (drawn[entity.name] = mesh.material.opacity));
    stage.game.app.render();
    expect(drawn).toEqual({ Camera: mesh.material.opacity, Mirror: 1 });
  });
});
