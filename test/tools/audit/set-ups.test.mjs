// Scenes put together in ways that the generated levels are not.
import { Bot } from '../../../src/tools/audit/bot.ts';
import { Stage } from '../../../src/tools/audit/entity-stage.ts';
import { withPrecedence } from '../../../src/tools/audit/precedence.ts';
import { around } from '../../../src/tools/audit/proving.ts';
import { field } from './levels.mjs';
import { auditHere, surveyHere } from './run.mjs';

const RUN = {
  path: [
    [3, 0, 0],
    [-3, 0, 0],
  ],
  spot: [0, 0, 0],
  swims: false,
  viewYaw: 0,
  look: 0,
  dares: null,
};
const WALKER = { fathomWalkerController: {} };

function onStage(scene, work) {
  const level = scene.toLevel();
  const stage = new Stage(level);
  try {
    return work(stage, level);
  } finally {
    stage.destroy();
  }
}

const afterRun = (scene, read, run = RUN) =>
  onStage(scene, (stage) => (new Bot(stage).play([run]), read(stage)));
const addCamera = (scene, attributes, rest) =>
  scene.add('Camera', { camera: {}, scripts: { fathomOrbitCamera: attributes }, ...rest });

test('a mode on the character is played', () => {
  const scene = field(5).player([0, 0, 0], { ...WALKER, fathomCameraMode: { distance: 12 } });
  expect(afterRun(scene, ({ eye, body }) => eye.getPosition().distance(body.getPosition()))).toBeGreaterThan(
    10,
  );
});

test("a camera that follows a part of the character is played with that character's settings", async () => {
  const scene = field(5);
  const parent = scene.add('Player', { scripts: { fathomWalkerController: { height: 1.2 } } });
  addCamera(scene, { target: scene.add('Head', { parent, position: [0, 1, 0] }) });
  const { madeUp, character } = await surveyHere(scene.toLevel());
  expect([madeUp, character.top]).toEqual([[], 1.2]);
});

test("the game's own capsule is no wall to the walker that stands in for it", async () => {
  const scene = field(5);
  const parent = scene.add('Player', {
    position: [0, 1, 0],
    collision: { type: 'capsule' },
    rigidbody: { type: 'kinematic' },
  });
  addCamera(scene, { target: scene.add('Model', { parent, position: [0, -1, 0] }) });
  expect((await surveyHere(scene.toLevel())).madeUp).toEqual(['character']);
});

test('a walker that stands in is framed at its shoulders, whatever pivot the real body had', () => {
  const scene = field(5);
  const target = scene.add('Ball', { position: [0, 0.5, 0] });
  addCamera(scene, { target, distance: 3, pivotOffset: [0, 0, 0], autoPivotHeight: false });
  const [distance, aimedAt] = afterRun(scene, ({ rig }) => [rig.distance, rig.getAimRay().origin.y]);
  expect(distance).toBe(3);
  expect(aimedAt).toBeGreaterThan(1.2);
});

test('a controller or a camera that is switched off is not played', () => {
  const scene = field(5);
  addCamera(scene, { distance: 20 }, { camera: { enabled: false } });
  scene.player([0, 2, 0], { ...WALKER, fathomDiverController: {} });
  const player = Object.values(scene.entities).find(({ name }) => name === 'Player');
  player.components.script.scripts.fathomWalkerController.enabled = false;
  expect(onStage(scene, ({ walker, diver, rig }) => [!!walker, !!diver, rig.distance])).toEqual([
    false,
    true,
    5,
  ]);
});

test.each([
  ['under a turned parent', 70, [0, 30, 0], 100],
  ['as the Editor folds a yaw past 90°', 0, [180, 30, 180], 150],
])('a fixed camera keeps its heading %s', (_, turn, rotation, yaw) => {
  const scene = field(5);
  scene.add('Player', { scripts: WALKER });
  addCamera(scene, { autoFollow: false }, { parent: scene.add('Rig', { rotation: [0, turn, 0] }), rotation });
  expect(afterRun(scene, ({ rig }) => rig.yaw)).toBeCloseTo(yaw, 0);
});

test('the parts of a loose compound body are no triggers', async () => {
  const scene = field(5).player([0, 0, 0]);
  const parent = scene.add('Lamp', {
    position: [0, 8, 0],
    collision: { type: 'compound' },
    rigidbody: { type: 'dynamic' },
  });
  scene.volume('Shade', [0, 0, 0], [0.3, 0.3, 0.3], { parent });
  expect((await surveyHere(scene.toLevel())).findings).toEqual([]);
});

test("a fix is tried without far solids, but with one that is a hint's focus", () => {
  const scene = field(5).player([0, 0, 0]);
  scene.box('Rock', [80, 0, 0], [1, 1, 1]);
  const focus = scene.box('Tower', [0, 0, -80], [1, 9, 1]);
  scene.volume('Hint', [0, 1, 0], [4, 2, 4], { scripts: { fathomCameraHint: { focus } } });
  const names = onStage(scene, (stage, level) =>
    around(level, stage, [RUN]).entities.map(({ name }) => name),
  );
  expect([names.includes('Rock'), names.includes('Tower')]).toEqual([false, true]);
});

test('a run is the same whatever was played before it', () => {
  const scene = field(8).player([0, 0, 0], { ...WALKER, fathomDiverController: {} });
  const trigger = scene.volume('Trigger', [-2, 1, 0], [1, 2, 2]);
  scene.add('Mode', {
    scripts: { fathomCameraMode: { trigger, distance: 8, yaw: 40, handheld: { amount: 1 } } },
  });
  scene.volume('Hint', [1, 1, 0], [2, 2, 2], {
    scripts: { fathomCameraHint: { aim: 'direction', fov: 80, distance: 3 } },
  });
  scene.volume('Bounds', [0, 2, 0], [6, 3, 6], { scripts: { fathomCameraBounds: {} } });
  scene.volume('Tunnel', [0, 1, 3], [2, 2, 2], { scripts: { fathomCameraTunnel: {} } });
  scene.box('Post', [1, 2, 1.5], [0.3, 2, 0.3], { tags: ['fathom-fade'] });
  const others = [
    { ...RUN, look: 100 },
    {
      ...RUN,
      path: [
        [0, 0, 4],
        [1, 0, 0],
      ],
    },
    {
      ...RUN,
      path: [
        [3, 0, 0],
        [-2, 0, 0],
      ],
    },
  ];
  onStage(scene, (stage) => {
    const replay = () => ((frames) => (new Bot(stage).play([RUN], frames), frames.join()))([]);
    const first = replay();
    expect(others.map((run) => (new Bot(stage).play([run]), replay() === first))).toEqual([true, true, true]);
  });
});

test('a crawl is found for a walker of a sixth of the usual size', async () => {
  const scene = field(1.5);
  for (const z of [-0.18, 0.18]) scene.box('Side', [0, 0.12, z], [0.5, 0.12, 0.07]);
  scene.box('Roof', [0, 0.32, 0], [0.5, 0.08, 0.25]);
  const walker = {
    height: 0.3,
    radius: 0.06,
    runSpeed: 1,
    jumpHeight: 0.2,
    motion: { stepHeight: 0.06 },
    controls: { crouch: 'KeyC' },
  };
  scene.add('Player', { position: [0.8, 0, 0.8], scripts: { fathomWalkerController: walker } });
  addCamera(scene, { distance: 0.85 }, { rotation: [-15, 0, 0] });
  const { findings, cells, played } = await auditHere(scene.toLevel(), { proves: false });
  expect([findings[0].kind, Math.hypot(...findings[0].position) < 0.5]).toEqual(['crushed', true]);
  expect(cells.reduce((sum, it) => sum + it.played, 0)).toBeCloseTo(played, 0);
});

test.each([0, 0.5, 1, 1.5])('a duct with thin walls is played, %f m off the grid', async (z) => {
  const scene = field(5).player([4, 0, 4]);
  for (const side of [-0.6, 0.6]) scene.box('Wall', [0, 1, z + side], [3, 1, 0.05]);
  scene.box('Roof', [0, 2.1, z], [3, 0.1, 0.65]);
  const { runs } = await surveyHere(scene.toLevel());
  expect(
    runs.filter(({ spot }) => Math.abs(spot[0]) < 3 && Math.abs(spot[2] - z) < 0.5).length,
  ).toBeGreaterThanOrEqual(8);
});

test('new volumes that meet get different priorities, and one apart keeps the default', () => {
  const proofAt = (x) => ({
    fix: { volume: { position: [x, 0, 0], yaw: 90, halfExtents: [1, 1, 4], attributes: {} } },
  });
  const ranked = withPrecedence([proofAt(0), proofAt(40), { fix: null }, proofAt(7), proofAt(14)]);
  expect(ranked.map(({ fix }) => fix?.volume.attributes.priority)).toEqual([
    2,
    undefined,
    undefined,
    1,
    undefined,
  ]);
});
