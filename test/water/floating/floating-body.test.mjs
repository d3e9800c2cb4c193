import { BoxGeometry, Mesh, Vec3 } from 'playcanvas';
import { FloatingBody, WaterVolume } from 'playcanvas-fathom';
import { Shape } from '../../../src/collision/geometry/shape.ts';
import { ColliderCopy } from '../../../src/collision/scene/colliders.ts';
import { waterOf } from '../../../src/core/records/water.ts';
import { DRAWINGS } from '../../../src/debug/drawings.ts';
import { addRenderAsset } from '../../support/assets.mjs';
import { createGame } from '../../support/game.mjs';
import { takeWarnings } from '../../support/warnings.mjs';

const box = (...size) => ({ type: 'box', halfExtents: new Vec3(size).mulScalar(0.5) });
const degreesOff = (way) => (Math.acos(Math.min(1, way.y)) * 180) / Math.PI;

/** A sea at height 0, still unless it is given waves. */
async function createSea(properties, ammo = true) {
  const game = await createGame({ ammo });
  const sea = game.attach(game.add('Sea'), WaterVolume, { waves: { height: 0 }, ...properties });
  const launch = (collision, properties, { mass = 10, position = [0, 1, 0], ...rest } = {}) => {
    const entity = game.add('Body', { position, collision, rigidbody: { type: 'dynamic', mass }, ...rest });
    return Object.assign(entity, { floating: game.attach(entity, FloatingBody, properties) });
  };
  return { game, sea, launch };
}

describe.each([30, 144])('at %i Hz', (hz) => {
  test.each([true, 'sync'])(
    'a box of half the density settles half under, upright (Ammo: %s)',
    async (ammo) => {
      const { game, launch } = await createSea({}, ammo);
      const crate = launch(box(1, 1, 1), { density: 0.5 }, { rotation: [20, 0, 10] });
      game.run(8, { hz });
      expect(Math.abs(crate.getPosition().y)).toBeLessThan(0.005);
      expect(crate.floating.submerged).toBeCloseTo(0.5, 2);
      expect(degreesOff(crate.up)).toBeLessThan(3);
    },
  );

  test('a raft sinks by the weight of its cargo', async () => {
    const { game, launch } = await createSea();
    const raft = launch(box(3, 0.4, 3), { density: 0.1 }, { mass: 20, position: [0, 0.2, 0] });
    game.add('Cargo', {
      position: [0, 0.6, 0],
      collision: box(1, 0.4, 1),
      rigidbody: { type: 'dynamic', mass: 60 },
    });
    game.run(5, { hz });
    expect((0.2 - raft.getPosition().y) / 0.4).toBeCloseTo(0.4, 2);
  });
});

test.each([20, 30, 144])(
  'at %i Hz, very light and very small bodies come to rest on the water',
  async (hz) => {
    const { game, launch } = await createSea();
    const bodies = [
      launch({ type: 'sphere', radius: 0.3 }, { density: 0.01 }, { mass: 0.05 }),
      launch(box(2, 0.05, 1), { density: 0.02 }, { position: [5, 2, 0], rotation: [30, 0, 10] }),
      launch(box(0.1, 0.1, 0.1), { density: 0.2 }, { position: [9, -1, 0] }),
    ];
    game.run(6, { hz });
    game.run(1, {
      hz,
      after: () =>
        expect(Math.max(...bodies.map((it) => it.rigidbody.linearVelocity.length()))).toBeLessThan(0.02),
    });
    for (const { floating } of bodies) expect(floating.submerged / floating.density).toBeCloseTo(1, 1);
  },
);

test('a fall into the water takes the same course at 30 and 144 Hz, and through hitches', async () => {
  const deepest = async (dtAt) => {
    const { game, launch } = await createSea();
    const crate = launch(box(1, 1, 1), {}, { position: [0, 3, 0] });
    let least = 0;
    for (let frame = 0; game.time < 2; frame++) {
      game.step(dtAt(frame));
      least = Math.min(least, crate.getPosition().y);
    }
    return least;
  };
  const smooth = await deepest(() => 1 / 144);
  expect(smooth).toBeLessThan(-0.5);
  expect(Math.abs((await deepest(() => 1 / 30)) - smooth)).toBeLessThan(0.15);
  expect(Math.abs((await deepest((frame) => (frame % 10 ? 1 / 60 : 0.1))) - smooth)).toBeLessThan(0.3);
});

test('each shape floats at the depth that its volume gives', async () => {
  const { game, launch } = await createSea();
  const renderAsset = addRenderAsset(game, Mesh.fromGeometry(game.app.graphicsDevice, new BoxGeometry())).id;
  // Each with its density, and the height of its middle that follows from that.
  const cases = [
    [box(2, 1, 2), 0.8, -0.3],
    [{ type: 'sphere', radius: 1 }, 5 / 32, 0.5],
    [{ type: 'cylinder', radius: 2, height: 1 }, 0.25, 0.25],
    [{ type: 'capsule', radius: 0.5, height: 3, axis: 0 }, 0.5, 0],
    [{ type: 'cone', radius: 3, height: 1 }, 7 / 8, 0],
    [{ type: 'mesh', renderAsset, convexHull: true }, 0.25, 0.25, [3, 1, 3]],
    [{ type: 'mesh', renderAsset }, 0.25, 0.25, [3, 1, 3]],
    [{ ...box(2, 1, 2), linearOffset: new Vec3(1, 2, 0) }, 0.5, -2],
  ];
  const bodies = cases.map(([collision, density, y, scale], index) =>
    launch(collision, { density }, { position: [10 * index, y - 0.2, 0], scale }),
  );
  game.run(6);
  const misses = bodies.map((it, index) => Math.abs(it.getPosition().y - cases[index][2]));
  expect(misses.filter((it) => !(it < 0.03)).length === 0 || misses).toBe(true);
});

test('a compound floats on its parts, counts their overlap once, and notices one that is taken off', async () => {
  const { game, launch } = await createSea();
  const boat = launch({ type: 'compound' }, { density: 0.25 }, { position: [0, 0.3, 0] });
  const parts = [-2, 2, 2].map((x) =>
    game.add('Float', { parent: boat, position: [x, 0, 0], collision: box(1, 1, 4) }),
  );
  game.run(5);
  expect(boat.getPosition().y).toBeCloseTo(0.25, 2);
  expect(degreesOff(boat.up)).toBeLessThan(0.5);
  parts[0].destroy();
  game.run(3);
  expect(degreesOff(boat.up)).toBeGreaterThan(45);
});

test('a plank and a pole lie down, a raft rights itself, and ballast stands a buoy up', async () => {
  const { game, launch } = await createSea();
  const plank = launch(box(2, 0.05, 0.3), {}, { rotation: [80, 0, 60] });
  const pole = launch(
    { type: 'cylinder', radius: 0.15, height: 3 },
    {},
    { position: [9, 0, 0], rotation: [3, 0, 0] },
  );
  const raft = launch(box(3, 0.3, 3), {}, { position: [18, 0, 0], rotation: [80, 0, 0] });
  const buoy = launch(
    { type: 'capsule', radius: 0.4, height: 2 },
    { ballast: 2 },
    { position: [27, 0, 0], rotation: [120, 0, 0] },
  );
  game.run(12);
  expect(Math.abs(plank.up.y)).toBeGreaterThan(0.999);
  expect(Math.abs(pole.up.y)).toBeLessThan(0.1);
  expect(degreesOff(raft.up)).toBeLessThan(1);
  expect(degreesOff(buoy.up)).toBeLessThan(3);
});

test('a raft rides the drawn waves and tilts with them', async () => {
  const { game, sea, launch } = await createSea({ waves: { height: 1.2, length: 16 } });
  const raft = launch(box(2, 0.3, 2), {}, { position: [3, 0, 4] });
  game.run(3);
  let [gap, tilt] = [0, 0];
  const after = () => {
    for (const corner of [new Vec3(0.9, 0, 0.9), new Vec3(-0.9, 0, 0.9), new Vec3(0, 0, -0.9)]) {
      raft.getWorldTransform().transformPoint(corner, corner);
      gap = Math.max(gap, Math.abs(corner.y - sea.heightAt(corner)));
    }
    tilt = Math.max(tilt, degreesOff(raft.up));
  };
  game.run(10, { after });
  expect(gap).toBeLessThan(0.1);
  expect(tilt).toBeGreaterThan(8);
});

test('bodies drift with the current, and a dense one sinks at a steady speed', async () => {
  const { game, launch } = await createSea({ current: new Vec3(1.5, 0, 0) });
  const [ball, stone] = [0.02, 2.5].map((density) =>
    launch(box(1, 1, 1), { density }, { position: [0, 0.5, 4 * density] }),
  );
  game.run(10);
  const { y } = stone.rigidbody.linearVelocity;
  game.run(1);
  for (const it of [ball, stone]) expect(it.rigidbody.linearVelocity.x).toBeCloseTo(1.5, 1);
  expect(y).toBeLessThan(-2);
  expect(stone.rigidbody.linearVelocity.y).toBeCloseTo(y, 1);
});

test("the manual's boat drives through waves, upright, and glides on", async () => {
  const { game, launch } = await createSea({ waves: { height: 0.4 } });
  const boat = launch(
    box(2, 1, 5),
    { density: 0.3, drag: 0.2, ballast: 1 },
    { mass: 200, position: [0, 0.2, 0] },
  );
  game.run(8, {
    before: () => boat.rigidbody.applyForce(boat.forward.clone().mulScalar(400)),
    after: () => expect(degreesOff(boat.up)).toBeLessThan(15),
  });
  game.run(2);
  expect(boat.rigidbody.linearVelocity.dot(boat.forward)).toBeGreaterThan(2);
});

test('a body that sleeps on dry land wakes when the tide reaches it', async () => {
  const { game, launch } = await createSea({ tide: { height: 6, period: 40 } });
  game.box('Shore', [0, 1, 0], [5, 1, 5]);
  const crate = launch(box(1, 1, 1), {}, { position: [0, 2.5, 0] });
  game.run(4);
  expect(crate.rigidbody.isActive()).toBe(false);
  game.run(6);
  expect(crate.getPosition().y).toBeCloseTo(3, 1);
});

test('beside a pool a body falls', async () => {
  const { game, sea, launch } = await createSea();
  sea.entity.addComponent('collision', box(4, 2, 4));
  const [inside, beside] = [0, 4].map((x) => launch(box(1, 1, 1), {}, { position: [x, 1, 0] }));
  game.run(2);
  expect(inside.getPosition().y).toBeCloseTo(1, 1);
  expect(beside.getPosition().y).toBeLessThan(-15);
});

test('a hard fall splashes once, at the surface, and a gentle one does not', async () => {
  const { game, launch } = await createSea({ waves: { height: 0.2 } });
  const drawn = jest.fn();
  game.step();
  waterOf(game.app).splash = (point, size) =>
    drawn(Math.round(point.x), Math.abs(Math.round(point.y)), Math.round(size));
  const heard = [];
  for (const position of [
    [5, 4, 0],
    [0, 0.55, 0],
    [-5, -3, 0],
  ])
    // prettier-ignore
    launch(box(1, 1, 1), {}, { position }).floating.on('splash', (speed) => heard.push(Math.round(speed)));
  game.run(4);
  expect(heard).toEqual([8]);
  expect(drawn.mock.calls).toEqual([[5, 0, 2]]);
});

test.each([
  [/collision is missing.*Add a collision/, true, {}],
  [/rigidbody is missing.*dynamic rigidbody/, true, { collision: {} }],
  [/rigidbody is static.*dynamic rigidbody/, true, { collision: {}, rigidbody: {} }],
  [/rigidbody is kinematic.*dynamic rigidbody/, true, { collision: {}, rigidbody: { type: 'kinematic' } }],
  [/needs Ammo.*Import Ammo/, false, { collision: {}, rigidbody: { type: 'dynamic' } }],
])('a wrong set-up warns once: %s', async (message, ammo, components) => {
  const { game } = await createSea({}, ammo);
  game.attach(game.add('Body', components), FloatingBody);
  game.run(0.1);
  expect(takeWarnings()).toEqual([expect.stringMatching(message)]);
});

test('a body may be picked up and put back with no warning', async () => {
  const { game, launch } = await createSea();
  const crate = launch(box(1, 1, 1));
  for (const type of ['dynamic', 'kinematic', 'dynamic']) {
    crate.rigidbody.type = type;
    game.run(2);
  }
  expect(crate.getPosition().y).toBeCloseTo(0, 1);
});

test("the gizmo's ring is at the waterline", async () => {
  const { game, launch } = await createSea();
  const ball = launch({ type: 'sphere', radius: 1 }, { density: 5 / 32 });
  game.run(5);
  const shape = new Shape();
  new ColliderCopy().take(ball.collision).shapePrimitive(shape, ball, ball);
  const heights = [];
  const pen = { moveTo: ({ y }) => heights.push(y), lineTo: ({ y }) => heights.push(y) };
  const volume = { shapes: [shape], min: shape.min, max: shape.max };
  DRAWINGS.FloatingBody.draw(pen, ball, ball.floating, { volume });
  expect(heights.length).toBeGreaterThan(10);
  expect(Math.max(...heights.map(Math.abs))).toBeLessThan(0.02);
});
