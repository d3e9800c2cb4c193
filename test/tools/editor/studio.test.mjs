import { AppBase, BoxGeometry, Mesh, Vec3 } from 'playcanvas';
import { Random } from '../../../src/math/random.ts';
import { Studio } from '../../../src/tools/editor/preview/studio.ts';
import { createGame } from '../../support/game.mjs';
import { addRenderAsset } from '../../support/assets.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { box, Level, playLevel, script } from './levels.mjs';

const markAt = (position, heading = 0, progress = 0) => ({ position: new Vec3(position), heading, progress });

function preview(studio, id, mark) {
  studio.show(id, mark);
  return studio.play();
}

/** A game in which the player starts on a mark, with the camera behind. */
function startOn(level, { position, heading }) {
  const entities = structuredClone(level.entities);
  Object.assign(entities.Player, { position: position.toArray(), rotation: [0, heading, 0] });
  entities.Camera.rotation = [-15, heading, 0];
  return playLevel(entities);
}

function expectSettledAt(game, { pose }) {
  game.run(10);
  const camera = game.app.root.findByName('Camera');
  const cosine = Math.min(1, Math.abs(camera.getRotation().dot(pose.rotation)));
  expect(camera.getPosition().distance(pose.position)).toBeLessThan(0.05);
  expect((360 / Math.PI) * Math.acos(cosine)).toBeLessThan(1);
  expect(Math.abs(camera.script.fathomOrbitCamera.fov - pose.fov)).toBeLessThan(1);
  game.destroy();
}

const around = (random, reach, y = 0) => [random.range(-reach, reach), y, random.range(-reach, reach)];
const points = (level, random) =>
  [-8, 0, 8].map(
    (z) => level.add(`Point ${z}`, { position: [random.range(-4, 4), random.range(1, 3), z] }).name,
  );
const volume = (level, random, name, attributes) =>
  level.add('Subject', {
    position: [0, 2, 0],
    rotation: [0, random.range(-180, 180), 0],
    collision: box(4, 3, 4),
    script: script(name, { blendDistance: 3, ...attributes }),
  });
const shot = (level, random, attributes) => {
  level.add('Trigger', { collision: box(20, 9, 20) });
  const settings = script('fathomCameraShot', { trigger: 'Trigger', ...attributes });
  level.add('Subject', {
    position: around(random, 9, 6),
    rotation: [-30, random.range(0, 360), 0],
    script: settings,
  });
};

const mode = (level, attributes) => {
  level.add('Trigger', { collision: box(20, 9, 20) });
  level.add('Subject', { script: script('fathomCameraMode', { trigger: 'Trigger', ...attributes }) });
};

const SUBJECTS = {
  'a mode': (level) => mode(level, { distance: 7, pitch: -35, yaw: 70, fov: 70, look: { freedom: 'fixed' } }),
  'an isometric mode': (level) => mode(level, { preset: 'isometric' }),
  bounds: (level) =>
    level.add('Subject', { collision: box(3, 9, 3), script: script('fathomCameraBounds', {}) }),
  'a hint with a focus': (level, random) =>
    volume(level, random, 'fathomCameraHint', {
      focus: level.add('Focus', { position: around(random, 30, 12) }).name,
    }),
  'a hint with a direction': (level, random) =>
    volume(level, random, 'fathomCameraHint', {
      aim: 'direction',
      overridePitch: true,
      pitch: -35,
      distance: 8,
      fov: 70,
    }),
  'a zoom zone': (level, random) =>
    volume(level, random, 'fathomZoomZone', { minDistance: 8, maxDistance: 9 }),
  'a tunnel': (level, random) =>
    volume(level, random, 'fathomCameraTunnel', { waypoints: points(level, random) }),
  'a shot that watches the player': (level, random) => shot(level, random, { watchSubject: true, fov: 30 }),
  'a shot on a rail': (level, random) =>
    shot(level, random, {
      waypoints: points(level, random),
      rail: { drive: 'nearest', lead: -3 },
      watchSubject: true,
    }),
  'a dialogue shot': (level, random) =>
    shot(level, random, {
      speaker: level.add('Keeper', { position: around(random, 1, 0.9), render: { type: 'capsule' } }).name,
      dialogue: { side: 'left' },
    }),
  'a shot of a group': (level, random) =>
    shot(level, random, {
      group: [0, 1].map(
        (i) => level.add(`Statue ${i}`, { position: around(random, 5, 1), render: { type: 'box' } }).name,
      ),
    }),
};

describe.each([
  ['walker', 'fathomWalkerController', 0],
  ['diver', 'fathomDiverController', 1.5],
])('with a %s among walls', (_, controller, height) => {
  test.each(Object.keys(SUBJECTS))(
    "%s is previewed within 5 cm and 1° of the game's settled camera",
    async (name) => {
      const random = new Random(name.length * 31 + height * 2);
      const level = new Level().addPlayer(controller);
      SUBJECTS[name](level, random);
      for (let i = 0; i < 7; i++)
        level.wall(`Wall ${i}`, around(random, 8, 2), [2, 2.5, 0.3], [0, random.range(0, 180), 0]);
      level.wall('Roof', around(random, 5, 3.2), [2.5, 0.2, 2.5]);
      // One studio for all, as when the stand-in is dragged from place to place.
      const studio = new Studio(level);
      for (let place = 0; place < 5; place++) {
        const mark = markAt(around(random, 6, height), random.range(-180, 180));
        expectSettledAt(await startOn(level, mark), preview(studio, 'Subject', mark).camera.state);
        // Some marks are in a wall.
        expect(takeWarnings().filter((it) => !it.includes('position is inside a solid'))).toEqual([]);
      }
      studio.close();
    },
  );
});

test.each(Object.keys(SUBJECTS))(
  '%s is previewed as it is after walking there, beside a wall',
  async (name) => {
    const random = new Random(name.length);
    const level = new Level().addPlayer();
    SUBJECTS[name](level, random);
    level.wall('Wall', [-3, 2, 0], [0.3, 2, 12]);
    const game = await startOn(level, markAt([random.range(-1, 1), 0, 24]));
    const player = game.app.root.findByName('Player');
    const walker = Object.assign(player.script.fathomWalkerController, { motion: { worldAxes: true } });
    walker.setInput({ y: 1 });
    game.run(5);
    walker.setInput({});
    game.run(1);
    expect(player.getPosition().length()).toBeLessThan(3);
    expectSettledAt(
      game,
      preview(new Studio(level), 'Subject', markAt(player.getPosition().toArray())).camera.state,
    );
  },
);

function zoned() {
  const level = new Level().addPlayer();
  const zone = level.add('Zone', {
    collision: box(3, 3, 3),
    script: script('fathomZoomZone', { minDistance: 9, maxDistance: 9 }),
  });
  const studio = new Studio(level);
  const distance = () => studio.play().camera.state.view.boom.length();
  studio.show('Zone', markAt([0, 0, 0]));
  return { level, zone, studio, distance };
}

test('it follows edits of attributes, places and the hierarchy, and changes nothing that is stored', () => {
  const { level, zone, studio, distance } = zoned();
  expect(distance()).toBeCloseTo(9, 2);
  Object.assign(zone.components.script.scripts.fathomZoomZone.attributes, { minDistance: 7, maxDistance: 7 });
  studio.edited('Zone', 'components.script.scripts.fathomZoomZone.attributes.minDistance');
  expect(distance()).toBeCloseTo(7, 2);
  const wall = level.wall('Wall', [0, 5, 4], [30, 30, 0.5]);
  studio.edited();
  expect(distance()).toBeLessThan(4);
  wall.position = [0, 5, 20];
  studio.edited('Wall', 'position.2');
  const stored = structuredClone(level.entities);
  expect(distance()).toBeCloseTo(7, 2);
  expect(studio.play().influences.map(({ entity, weight }) => [entity.name, weight])).toEqual([['Zone', 1]]);
  expect(level.entities).toEqual(stored);
});

test("a mesh collider is read from the viewport's assets, whose app stays the current one", async () => {
  const viewport = await createGame();
  const { level } = zoned();
  const mesh = Mesh.fromGeometry(viewport.app.graphicsDevice, new BoxGeometry());
  const collision = { enabled: true, type: 'mesh', renderAsset: addRenderAsset(viewport, mesh).id };
  level.add('Rock', { position: [0, 0, 4], scale: [40, 40, 1], collision, rigidbody: {} });
  const studio = new Studio(level, viewport.app.assets);
  expect(preview(studio, 'Zone', markAt([0, 0, 0])).camera.state.view.boom.length()).toBeLessThan(4);
  studio.close();
  expect(AppBase.getApplication()).toBe(viewport.app);
});

test('a walker stands on the floor below its mark, under any roof', () => {
  const { level, studio } = zoned();
  level.wall('Step', [0, 0.5, 0], [1, 0.5, 1]);
  level.wall('Roof', [0, 6, 0], [9, 0.5, 9]);
  expect(preview(studio, 'Zone', markAt([0, 4, 0])).subject.getPosition().y).toBeCloseTo(1, 1);
});

test('a shot is shown solo: switched off, outranked and with no trigger, at any point of its ride', () => {
  const level = new Level().addPlayer();
  level.add('Trigger', { collision: box(9, 9, 9) });
  level.add('Rival', {
    position: [1, 2, 3],
    script: script('fathomCameraShot', { trigger: 'Trigger', priority: 9 }),
  });
  level.add('Cutscene', { enabled: false });
  const waypoints = [0, 10].map((x) => level.add(`Point ${x}`, { position: [x, 5, 0] }).name);
  level.add('Ride', { parent: 'Cutscene', script: script('fathomCameraShot', { waypoints, hold: 1 }) });
  const studio = new Studio(level);
  const eyeOf = (id, progress) =>
    preview(studio, id, markAt([0, 0, 0], 0, progress)).camera.state.pose.position;
  for (const progress of [0, 0.5, 1])
    expect(eyeOf('Ride', progress).distance(new Vec3(10 * progress, 5, 0))).toBeLessThan(0.01);
  expect(eyeOf('Trigger', 0).toArray()).toEqual([1, 2, 3]);
});

test('a scene with no camera, character or floor gets them made up, with no warning', () => {
  const level = new Level();
  for (const name of ['Hint', 'Other'])
    level.add(name, {
      rotation: [0, 70, 0],
      collision: box(3, 3, 3),
      script: script('fathomCameraHint', { aim: 'direction', strength: 7 }),
    });
  const studio = new Studio(level);
  for (const name of ['Hint', 'Other']) {
    const take = preview(studio, name, markAt([0, 0, 0]));
    expect([...take.madeUp.keys()]).toEqual(['camera', 'character', 'floor']);
    expect(take.camera.yaw).toBeCloseTo(70, 0);
    expect(take.subject.getPosition().length()).toBeLessThan(0.05);
  }
});

test('a mode that waits for its button is previewed all the same', () => {
  const level = new Level().addPlayer();
  level.add('Subject', { script: script('fathomCameraMode', { preset: 'aim' }) });
  const studio = new Studio(level);
  const { camera, influences } = preview(studio, 'Subject', markAt([0, 0, 0]));
  expect(camera.state.view.boom.toArray().map((it) => it.toFixed(2))).toEqual(['0.55', '0.10', '2.20']);
  expect(influences.map(({ entity, weight }) => [entity.name, weight])).toEqual([['Subject', 1]]);
  studio.close();
});
