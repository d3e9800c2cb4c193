import { RenderTarget, Texture, Vec3 } from 'playcanvas';
import { OrbitCamera } from 'playcanvas-fathom';
import { headingOf } from '../diver/support.mjs';
import { createGame, PHYSICS } from '../../support/game.mjs';
import { turnBetween } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addWalker, createWalker, highest, level } from './support.mjs';

describe.each(PHYSICS)('%s', (_, ammo) => {
  test('the walker stands where it was put, runs, sprints and stops', async () => {
    const stage = await createWalker({ ammo, position: [1, 0, 2], rotation: [0, 130, 0] });
    stage.game.step();
    expect(stage.walker.grounded).toBe(true);
    expect(stage.at().distance(new Vec3(1, 0, 2))).toBeLessThan(1e-4);
    expect(headingOf(stage.entity)).toBeCloseTo(130, 3);
    for (const [input, speed, gait] of [
      [{ y: 1 }, 4.5, 'run'],
      [{ y: 1, x: 1 }, 4.5, 'run'],
      [{ y: 0.4 }, 1.8, 'run'],
      [{ y: 1, sprint: true }, 7.5, 'sprint'],
      [{}, 0, 'idle'],
    ]) {
      stage.play(input, 0.6);
      const from = stage.at();
      stage.play(input, 1);
      expect(stage.at().distance(from)).toBeCloseTo(speed, 3);
      expect(stage.walker.velocity.length()).toBeCloseTo(speed, 3);
      expect(stage.target().gait).toBe(gait);
    }
    expect(stage.fired('land').length + stage.fired('fall').length).toBe(0);
  });

  test("the walker fires the game's triggers, once in and once out", async () => {
    const stage = await createWalker({ ammo });
    const trigger = stage.game.add('Trigger', { position: [0, 1, -4], collision: { type: 'box' } });
    const heard = [];
    for (const name of ['triggerenter', 'triggerleave'])
      trigger.collision.on(name, (it) => heard.push([name, it.name]));
    stage.play({ y: 1 }, 2);
    expect(heard).toEqual([
      ['triggerenter', 'Walker'],
      ['triggerleave', 'Walker'],
    ]);
  });
});

test('with a capsule of its own the walker lands on a dynamic crate, and rests there', async () => {
  const collision = { type: 'capsule', radius: 0.3, height: 1.8, linearOffset: new Vec3(0, 0.9, 0) };
  const stage = await createWalker({
    ammo: true,
    position: [0, 2, 0],
    collision,
    rigidbody: { type: 'kinematic' },
  });
  stage.game.box('Crate', [0, 0.5, 0], [0.5, 0.5, 0.5], { type: 'dynamic' }).rigidbody.mass = 20;
  stage.play({}, 4);
  expect(stage.at().distance(new Vec3(0, 1, 0))).toBeLessThan(0.05);
  expect(stage.walker.grounded).toBe(true);
});

test('the walker pushes a light crate further than a heavy one', async () => {
  const pushed = [];
  for (const mass of [10, 2000]) {
    const stage = await createWalker({ ammo: true });
    const crate = stage.game.box('Crate', [0, 0.5, -2], [0.5, 0.5, 0.5], { type: 'dynamic' });
    crate.rigidbody.mass = mass;
    stage.play({ y: 1 }, 1.5);
    pushed.push(-2 - crate.getPosition().z);
  }
  expect(pushed[0]).toBeGreaterThan(2);
  expect(pushed[1]).toBeLessThan(0.3);
});

test.each([0, -60, -90])(
  'the walker moves relative to a camera that is pitched by %d degrees',
  async (pitch) => {
    const stage = await createWalker();
    stage.camera.setEulerAngles(pitch, 90, 0);
    stage.play({ y: 1 }, 1);
    expect(stage.walker.velocity.distance(new Vec3(-4.5, 0, 0))).toBeLessThan(1e-3);
    stage.play({ x: 1 }, 1);
    expect(stage.walker.velocity.distance(new Vec3(0, 0, -4.5))).toBeLessThan(1e-3);
    stage.walker.motion.worldAxes = true;
    stage.play({ x: 1 }, 1);
    expect(stage.walker.velocity.x).toBeCloseTo(4.5, 3);
  },
);

test('a camera that draws to a texture, such as a map, is not the one that the walker moves by', async () => {
  const stage = await createWalker();
  const colorBuffer = new Texture(stage.game.app.graphicsDevice, { width: 4, height: 4 });
  const camera = { priority: -1, renderTarget: new RenderTarget({ colorBuffer }) };
  stage.game.add('Map', { rotation: [-90, 90, 0], camera });
  stage.play({ y: 1 }, 1);
  expect(stage.walker.velocity.distance(new Vec3(0, 0, -4.5))).toBeLessThan(1e-3);
});

test('with its camera as a child the walker steps sideways, and the game turns it', async () => {
  const stage = await createWalker();
  stage.camera.reparent(stage.entity);
  stage.play({ x: 1 }, 1);
  expect(stage.walker.velocity.distance(new Vec3(4.5, 0, 0))).toBeLessThan(1e-3);
  stage.entity.setEulerAngles(0, 90, 0);
  stage.play({ y: -1 }, 1);
  expect(stage.walker.velocity.distance(new Vec3(4.5, 0, 0))).toBeLessThan(1e-3);
  expect(stage.entity.forward.distance(Vec3.LEFT)).toBeLessThan(1e-3);
});

test('the walker turns no faster than its turn rate, and does not run backward meanwhile', async () => {
  const stage = await createWalker({ properties: { motion: { turnRate: 120 } } });
  const headings = [0];
  stage.play({ y: -1 }, 2, {
    after() {
      headings.push(headingOf(stage.entity));
      expect(stage.walker.velocity.dot(stage.entity.forward)).toBeGreaterThan(-1.4);
    },
  });
  const turns = headings.slice(1).map((it, i) => Math.abs(turnBetween(headings[i], it)));
  expect(Math.max(...turns)).toBeCloseTo(2, 3);
  expect(Math.abs(headings.at(-1))).toBeCloseTo(180, 3);
});

test('the same timed input ends in the same place, with jumps as high, at any frame rate', async () => {
  const runs = [];
  for (const hz of [30, 60, 144, 240]) {
    const stage = await createWalker();
    stage.game.box('Wall', [6, 1, -8], [0.5, 1, 6], { rotation: [0, 20, 0] });
    const inputs = [
      { y: 1 },
      { x: 1, y: 1, sprint: true },
      { y: 1, jump: true },
      { x: -0.5 },
      { y: -1, sprint: true },
    ];
    const path = inputs.flatMap((input) => stage.play(input, 1, { hz }));
    runs.push({ end: stage.at(), top: highest(path) });
  }
  for (const { end, top } of runs) {
    expect(end.distance(runs[1].end)).toBeLessThan(0.002);
    expect(Math.abs(top - 1.2)).toBeLessThan(0.005);
  }
});

test.each([
  ['from the first frame', [{ x: 1 }, { x: 1, y: 1 }, { y: 1, jump: true }, { x: -1 }, { x: -1, y: 0.3 }]],
  ['from rest', [{}, { x: -1, sprint: true }, { x: -1, sprint: true }, { y: 1 }, { x: 1, y: 1 }]],
])(
  'under a camera that turns to follow the walker, a run %s ends alike at any frame rate',
  async (_, inputs) => {
    const ends = [];
    for (const hz of [30, 60, 144, 240]) {
      const stage = await createWalker();
      const orbit = stage.game.attach(stage.camera, OrbitCamera);
      let turned = 0;
      const after = () => (turned = Math.max(turned, Math.abs(orbit.yaw)));
      for (const input of inputs) stage.play(input, 1, { hz, after });
      expect(turned).toBeGreaterThan(45);
      ends.push(stage.at());
    }
    for (const end of ends) expect(end.distance(ends[3])).toBeLessThan(0.01);
  },
);

describe('jumping', () => {
  test('a longer press jumps higher, and a held one jumps once', async () => {
    const stage = await createWalker();
    const tops = [1, 6, 12, 120].map((frames) =>
      highest([...stage.play({ jump: true }, frames / 60), ...stage.play({}, 1)]),
    );
    expect(tops[0]).toBeGreaterThan(0.4);
    expect(tops[0]).toBeLessThan(0.55);
    expect(tops[1] - tops[0]).toBeGreaterThan(0.15);
    expect(tops[2] - tops[1]).toBeGreaterThan(0.15);
    expect(stage.fired('jump')).toHaveLength(4);
    expect(stage.fired('land')).toHaveLength(4);
    expect(stage.fired('land')[3]).toBeCloseTo(7.6, 0);
  });

  test('a press that ends before the next frame still counts', async () => {
    const stage = await createWalker();
    stage.walker.setInput({ jump: true });
    expect(highest(stage.play({}, 1, { hz: 240 }))).toBeCloseTo(0.4, 1);
  });

  test.each([
    [0.08, 1],
    [0.2, 0],
  ])('%d s after a ledge, a press gives %d jumps', async (delay, jumps) => {
    const stage = await createWalker({ position: [0, 5, 0] });
    stage.game.box('Cliff', [0, 2.5, 0], [2, 2.5, 2]);
    while (stage.fired('fall').length === 0 && stage.game.time < 2) stage.play({ y: 1 }, 1 / 60);
    expect(stage.target()).toMatchObject({ ledge: true, grounded: false });
    stage.play({ y: 1 }, delay);
    stage.play({ y: 1, jump: true }, 0.1);
    expect(stage.fired('jump')).toHaveLength(jumps);
  });

  test.each([
    [0.1, 1],
    [0.25, 0],
  ])('%d s before a landing, a press gives %d jumps', async (lead, jumps) => {
    const stage = await createWalker({ position: [0, 3, 0] });
    stage.play({}, 0.5 - lead);
    stage.play({ jump: true }, 1);
    expect(stage.fired('jump')).toHaveLength(jumps);
  });

  test('a ceiling ends the rise at once', async () => {
    const stage = await createWalker();
    stage.game.box('Ceiling', [0, 2.6, 0], [20, 0.5, 20]);
    const path = stage.play({ y: 1, jump: true }, 0.3);
    expect(highest(path)).toBeGreaterThan(0.25);
    expect(highest(path)).toBeLessThan(0.3);
    expect(stage.walker.grounded).toBe(true);
    expect(stage.walker.velocity.z).toBeCloseTo(-4.5, 3);
  });

  test('a second press flies only if flight is on, until the walker lands', async () => {
    const stage = await createWalker();
    const pressTwice = () => [{ jump: true }, {}, { jump: true }].forEach((it) => stage.play(it, 0.1));
    pressTwice();
    expect(stage.walker.flying).toBe(false);
    stage.play({}, 1);
    stage.walker.flight.enabled = true;
    pressTwice();
    stage.play({ jump: true }, 1);
    stage.play({ y: 1 }, 1);
    const { y } = stage.at();
    stage.play({ y: 1 }, 1);
    expect(y).toBeGreaterThan(4);
    expect(stage.at().y).toBeCloseTo(y, 4);
    expect(stage.target()).toMatchObject({ flying: true, grounded: false });
    expect(level(stage.walker.velocity)).toBeCloseTo(7, 3);
    stage.play({ descend: true }, 2);
    expect(stage.walker).toMatchObject({ flying: false, grounded: true });
  });
});

test("the walker's feet fall in turn, faster in a sprint, and never at rest or in the air", async () => {
  const stage = await createWalker();
  const count = (input, seconds) =>
    -stage.fired('step').length + (stage.play(input, seconds), stage.fired('step').length);
  expect(count({}, 1)).toBe(0);
  const running = count({ y: 1 }, 4);
  expect(running).toBeGreaterThanOrEqual(10);
  expect(count({ y: 1, sprint: true }, 4)).toBeGreaterThan(running);
  expect(count({ y: 1, jump: true }, 0.6)).toBe(0);
  stage.fired('step').forEach((foot, i, all) => expect(foot).not.toBe(all[i - 1]));
});

describe('a bare camera', () => {
  const pivotOf = (camera) => camera.getPosition().clone().addScaled(camera.forward, 5).y;

  test.each([
    [{}, 1.5],
    [{ pivotOffset: new Vec3(0, 1, 0) }, 1],
  ])('with %j pivots at %d m', async (properties, height) => {
    const stage = await createWalker();
    stage.game.attach(stage.camera, OrbitCamera, { autoFollow: false, ...properties });
    stage.play({}, 0.5);
    expect(pivotOf(stage.camera)).toBeCloseTo(height, 2);
  });

  test('notices that the walker has gone over a ledge', async () => {
    const stage = await createWalker({ position: [0, 5, 0] });
    stage.game.box('Cliff', [0, 2.5, 0], [2, 2.5, 2]);
    let ledges = 0;
    stage.game.attach(stage.camera, OrbitCamera).on('ledge', () => ledges++);
    stage.play({ y: 1 }, 2);
    expect(ledges).toBe(1);
  });
});

describe('a wrong set-up', () => {
  test("with no camera the walker uses the world's axes", async () => {
    const game = await createGame();
    game.box('Floor', [0, -0.5, 0], [20, 0.5, 20]);
    const stage = addWalker(game);
    stage.play({ y: 1 }, 1);
    expect(stage.at().z).toBeLessThan(-4);
    expect(takeWarnings()).toEqual([expect.stringMatching(/"Walker": camera is empty/)]);
  });

  test.each([
    [0.5, -0.4],
    [0.5, -0.9],
    [0.05, -1.3],
    [10, -3],
  ])('in a floor of half thickness %d, at %d, the walker is lifted onto it', async (half, y) => {
    const stage = await createWalker({ floor: false, position: [0, y, 0] });
    stage.game.box('Floor', [0, -half, 0], [20, half, 20]);
    stage.play({}, 1);
    expect(stage.at().y).toBeCloseTo(0, 3);
    expect(takeWarnings()).toEqual([expect.stringMatching(/position is inside a solid/)]);
  });

  test('senseless input and sizes are repaired', async () => {
    const stage = await createWalker({ properties: { radius: 2 } });
    stage.play({ x: NaN, y: 7 }, 1);
    expect(stage.walker.velocity.distance(new Vec3(0, 0, -4.5))).toBeLessThan(1e-3);
    expect(takeWarnings()).toEqual([
      expect.stringMatching(/radius is 2/),
      expect.stringMatching(/setInput got x/),
    ]);
  });
});

test('setting the entity teleports or turns the walker, and only a teleport cuts the camera', async () => {
  const stage = await createWalker();
  stage.play({ y: 1 }, 1);
  stage.entity.setEulerAngles(0, 120, 0);
  stage.play({}, 0.2);
  expect(headingOf(stage.entity)).toBeCloseTo(120, 3);
  expect(stage.target().teleports).toBe(0);
  stage.entity.setPosition(30, 0, 30);
  stage.play({}, 0.1);
  expect(stage.at().distance(new Vec3(30, 0, 30))).toBeLessThan(1e-3);
  expect(stage.target().teleports).toBe(1);
});
