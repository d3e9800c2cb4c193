import { Vec3 } from 'playcanvas';
import { Random } from '../../../src/math/random.ts';
import { createGame } from '../../support/game.mjs';
import { DEGREES, turnBetween } from '../../support/numbers.mjs';
import { takeWarnings } from '../../support/warnings.mjs';
import { addDiver, addWater, createDiver, headingOf, swim } from './support.mjs';

const pitchOf = (entity) => Math.asin(entity.forward.y) * DEGREES;

describe('geometry ahead', () => {
  const meetWall = async (yaw, input, properties) => {
    const stage = await createDiver({ rotation: [0, yaw, 0], properties });
    stage.game.box('Wall', [0, 0, -9], [200, 50, 1]);
    let slowest = Infinity;
    swim(stage, input, 1);
    stage.game.run(5, { after: () => (slowest = Math.min(slowest, stage.diver.velocity.length())) });
    return { ...stage, slowest };
  };

  test.each([0, 30, -60])('a wall met at %i° turns the diver along it', async (yaw) => {
    const { entity, slowest } = await meetWall(yaw, { swim: 1 });
    expect(Math.abs(headingOf(entity))).toBeGreaterThan(80);
    expect(headingOf(entity) * yaw).toBeGreaterThanOrEqual(0);
    expect(Math.abs(pitchOf(entity))).toBeLessThan(1);
    expect(slowest).toBeGreaterThan(2);
  });

  test("but not against the diver's steering, nor when switched off", async () => {
    const steered = await meetWall(40, { swim: 1, steer: 0.02 });
    expect(headingOf(steered.entity)).toBeLessThan(40);
    const off = await meetWall(40, { swim: 1 }, { corrections: { avoidRate: 0 } });
    expect(headingOf(off.entity)).toBeCloseTo(40, 3);
  });

  test('a corner does not trap the diver', async () => {
    const stage = await createDiver({ rotation: [0, 43, 0] });
    stage.game.box('Wall', [0, 0, -7], [50, 50, 1]);
    stage.game.box('Wall', [-7, 0, 0], [1, 50, 50]);
    swim(stage, { swim: 1 }, 7);
    expect(stage.entity.getPosition().distance(new Vec3(-6, 0, -6))).toBeGreaterThan(10);
  });

  test("a floor lifts the diver's nose, even from a vertical dive", async () => {
    const stage = await createDiver({ rotation: [-88, 0, 0] });
    stage.game.box('Floor', [0, -11, 0], [99, 1, 99]);
    swim(stage, { swim: 1 }, 6);
    expect(pitchOf(stage.entity)).toBeGreaterThan(-8);
  });

  test('among rocks, and between frames, the diver still comes to rest on the predicted heading', async () => {
    const game = await createGame();
    const random = new Random(5);
    const three = (min, max) => [0, 0, 0].map(() => random.range(min, max));
    for (const axis of [0, 1, 2])
      for (const at of [-9, 9]) game.box('Wall', [0, 0, 0].with(axis, at), [10, 10, 10].with(axis, 1));
    for (let i = 0; i < 12; i++) game.box('Rock', three(2.5, 8), three(0.3, 1), { rotation: three(0, 90) });
    const stage = addDiver(game);
    for (let trial = 0; trial < 60; trial++) {
      const [steer, pitch] = three(-1, 1);
      swim(stage, { steer, pitch: pitch * (trial % 2), swim: 1 }, random.range(0.2, 1.5), { hz: 77 });
      const predicted = stage.diver.predictedYaw;
      swim(stage, {}, 4, { hz: 4 });
      expect(Math.abs(turnBetween(predicted, headingOf(stage.entity)))).toBeLessThan(1);
    }
  });
});

test.each([1, -1])(
  'a nearly vertical heading is made vertical and held while the diver swims: %i',
  async (way) => {
    const stage = await createDiver({ rotation: [80 * way, 25, 0] });
    swim(stage, { swim: 1 }, 6);
    expect(pitchOf(stage.entity) * way).toBeGreaterThan(88);
    swim(stage, {}, 4);
    expect(Math.abs(pitchOf(stage.entity))).toBeLessThan(2);
    expect(headingOf(stage.entity)).toBeCloseTo(25, 0);
    const shallow = await createDiver({ rotation: [70 * way, 0, 0] });
    swim(shallow, { swim: 1 }, 6);
    expect(pitchOf(shallow.entity) * way).toBeLessThan(30);
  },
);

test('the diver slows beside a creature, one tagged late too, unless it boosts', async () => {
  const stage = await createDiver();
  const { game, diver } = stage;
  const slowestPast = (input, z) => {
    const fish = game.add('Fish', { position: [1, 0, z], render: { type: 'box' }, scale: [1, 1, 8] });
    swim(stage, input, 1.5);
    fish.tags.add('fathom-creature');
    let slowest = Infinity;
    game.run(8, { after: () => (slowest = Math.min(slowest, diver.velocity.length())) });
    fish.destroy();
    return slowest;
  };
  expect(slowestPast({ swim: 1 }, -16)).toBeLessThan(0.65 * diver.speed);
  expect(diver.velocity.length()).toBeCloseTo(diver.speed, 1);
  expect(slowestPast({ swim: 1, boost: true }, -70)).toBeGreaterThan(0.99 * diver.boostSpeed);
});

describe('a play area', () => {
  const SHAPES = [
    [
      { type: 'box', halfExtents: new Vec3(15, 10, 15) },
      ({ x, y, z }) => Math.max(Math.abs(x), Math.abs(y) + 5, Math.abs(z)),
    ],
    [{ type: 'sphere', radius: 15 }, (point) => point.length()],
  ];
  test.each(SHAPES)('%j holds the diver at full boost, and it keeps moving', async (collision, extent) => {
    const game = await createGame();
    const stage = addDiver(game, { properties: { playArea: game.add('Area', { collision }) } });
    const random = new Random(6);
    let [furthest, travelled] = [0, 0];
    const after = (_, dt) => {
      furthest = Math.max(furthest, extent(stage.entity.getPosition()));
      travelled += stage.diver.velocity.length() * dt;
    };
    for (let burst = 0; burst < 40; burst++) {
      const hands = burst % 2;
      const input = { boost: true, steer: hands * random.range(-1, 1), pitch: hands * random.range(-1, 1) };
      swim(stage, input, 1.5, { hz: 20, after });
    }
    expect(furthest).toBeGreaterThan(11);
    expect(furthest).toBeLessThan(15);
    expect(travelled / 60).toBeGreaterThan(5);
  });

  test('turns the diver back, fetches it from outside, and lets go when cleared', async () => {
    const game = await createGame({ ammo: true });
    const area = game.add('Area', { collision: SHAPES[0][0] });
    const stage = addDiver(game, { properties: { playArea: area } });
    swim(stage, { swim: 1 }, 5.5);
    expect(stage.entity.forward.z).toBeGreaterThan(0);
    expect(area.collision.enabled).toBe(false);
    stage.entity.setPosition(25, 0, 0);
    swim(stage, {}, 6);
    expect(stage.entity.getPosition().x).toBeLessThan(15);
    stage.diver.playArea = null;
    swim(stage, { boost: true }, 8);
    expect(stage.entity.getPosition().length()).toBeGreaterThan(30);
    expect(area.collision.enabled).toBe(true);
  });

  test('with no shape warns once', async () => {
    const game = await createGame();
    swim(addDiver(game, { properties: { playArea: game.add('Area') } }), { swim: 1 }, 1);
    expect(takeWarnings()).toEqual([expect.stringContaining('collision of "Area" is missing')]);
  });
});

test('currents carry the diver by their share, add up where they overlap, and never turn it', async () => {
  const stage = await createDiver({ position: [0, -10, 0] });
  const { game, diver, entity } = stage;
  addWater(game, { current: new Vec3(0, 0, -1) }, { rotation: [0, -90, 0] });
  swim(stage, { swim: 1 }, 4);
  expect(diver.velocity.distance(new Vec3(1, 0, -diver.speed))).toBeLessThan(0.02);
  addWater(game, { current: new Vec3(0, 0, 2) }, { position: [0, -10, 0], size: [99, 5, 99] });
  diver.corrections.currentShare = 0.5;
  swim(stage, {}, 5);
  expect(diver.velocity.distance(new Vec3(0.5, 0, 1))).toBeLessThan(0.02);
  expect(headingOf(entity)).toBeCloseTo(0, 3);
});

test('input that changes between steps ends in the same pose at any frame rate', async () => {
  const ends = [];
  // These rates share a frame every 1/8 s, which is seven and a half steps.
  for (const hz of [24, 48, 144, 240, 480]) {
    const stage = await createDiver();
    const random = new Random(7);
    for (let change = 0; change < 26; change++) {
      const [steer, pitch] = [random.range(-1, 1), random.range(-0.6, 0.6)];
      swim(stage, { steer, pitch, swim: random.next(), boost: random.next() < 0.3 }, 3 / 8, { hz });
    }
    ends.push(stage.entity.getPosition().clone());
  }
  for (const end of ends) expect(end.distance(ends[0])).toBeLessThan(0.001);
});

describe.each([1, 2, 3])('input timed by the clock: seed %i', (seed) => {
  /** Plays at `hz`, and changes the input every `period` seconds, as a game that reads it at `readHz` sees that. */
  async function endOf(period, hz, readHz = hz) {
    const { game, diver, entity } = await createDiver();
    const random = new Random(seed);
    const inputs = Array.from({ length: 8 }, () => ({
      steer: random.range(-1, 1),
      pitch: random.range(-0.4, 0.4),
      swim: 1,
    }));
    const readAt = (time) => (Math.floor(time * readHz) + 0.5) / readHz;
    game.run(10, {
      hz,
      before: (time, dt) => diver.setInput(inputs[Math.floor(readAt(time - dt / 2) / period)]),
    });
    return entity;
  }

  function expectSamePose(a, b) {
    expect(a.getPosition().distance(b.getPosition())).toBeLessThan(0.001);
    expect(Math.abs(turnBetween(headingOf(a), headingOf(b)))).toBeLessThan(0.01);
  }

  test('ends in the same pose at 60, 144 and 240 Hz, if each has a frame at every change', async () => {
    const at60 = await endOf(1.25, 60);
    for (const hz of [144, 240]) expectSamePose(await endOf(1.25, hz), at60);
  });

  test('depends only on when it was read, if it changes between frames', async () => {
    expectSamePose(await endOf(1.3, 144), await endOf(1.3, 720, 144));
  });
});
