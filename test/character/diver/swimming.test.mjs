import { Random } from '../../../src/math/random.ts';
import { createGame } from '../../support/game.mjs';
import { DEGREES, turnBetween } from '../../support/numbers.mjs';
import { addDiver, angleBetween, createDiver, headingOf } from './support.mjs';

test('the diver swims where it points, at its speed, and glides to a stop', async () => {
  const { game, entity, diver, target } = await createDiver({ rotation: [0, 90, 0] });
  diver.setInput({ swim: 1 });
  game.run(3);
  expect(diver.velocity.x).toBeCloseTo(-diver.speed, 1);
  expect(target()).toMatchObject({ gait: 'run', steered: true, swimming: true, radius: 0.5, stunt: null });
  const released = entity.getPosition().x;
  diver.setInput({});
  game.run(5);
  expect(released - entity.getPosition().x).toBeGreaterThan(1);
  expect(diver.velocity.length()).toBeLessThan(0.01);
  expect(target().gait).toBe('idle');
});

test.each([60, 240])('right and up show in the very next frame at %i Hz', async (hz) => {
  const { game, entity, diver } = await createDiver();
  diver.setInput({ steer: 1, pitch: 1 });
  game.step(1 / hz);
  expect(entity.forward.x).toBeGreaterThan(1e-4);
  expect(entity.forward.y).toBeGreaterThan(1e-4);
});

test('the diver banks into a turn, drifts on release and never swings back', async () => {
  const { game, entity, diver, target } = await createDiver();
  diver.setInput({ steer: 1, swim: 1 });
  game.run(1);
  expect(entity.right.y).toBeLessThan(-0.4);
  expect(entity.getPosition().y).toBeCloseTo(0, 4);
  const predicted = target().predictedYaw;
  let left = turnBetween(predicted, headingOf(entity));
  expect(left).toBeGreaterThan(10);
  diver.setInput({ swim: 1 });
  game.run(3, {
    after() {
      const now = turnBetween(predicted, headingOf(entity));
      expect(now).toBeLessThan(left + 1e-3);
      expect(target().predictedYaw).toBeCloseTo(predicted, 3);
      left = now;
    },
  });
  expect(left).toBeCloseTo(0, 2);
  expect(entity.right.y).toBeCloseTo(0, 3);
});

test('after any input the diver comes to rest on the heading predicted at release', async () => {
  const { game, entity, diver } = await createDiver();
  const random = new Random(1);
  for (let trial = 0; trial < 150; trial++) {
    for (let burst = 0; burst < 3; burst++) {
      diver.setInput({ steer: random.range(-1, 1), pitch: random.range(-1, 1), swim: random.next() });
      game.run(random.range(0.1, 2), { hz: 20 });
    }
    const predicted = diver.predictedYaw;
    diver.setInput({});
    game.run(4, { hz: 4 });
    expect(Math.abs(turnBetween(predicted, headingOf(entity)))).toBeLessThan(2);
  }
});

test('from any orientation the diver is belly-down in 3 s, and does not rock', async () => {
  const { game, entity } = await createDiver();
  const random = new Random(2);
  const any = () => [random.range(-180, 180), random.range(-180, 180), random.range(-180, 180)];
  const starts = [
    [0, 0, 180],
    [180, 0, 0],
    [90, 30, 0],
    [-90, 0, 0],
    [100, 0, 0],
    [0, 0, 90],
  ];
  for (const start of [...starts, ...Array.from({ length: 60 }, any)]) {
    entity.setEulerAngles(...start);
    const rolls = [];
    game.run(3, { hz: 10, after: () => rolls.push(Math.asin(entity.right.y) * DEGREES) });
    expect(entity.up.y).toBeGreaterThan(0.995);
    expect(Math.min(Math.max(...rolls), -Math.min(...rolls))).toBeLessThan(2);
  }
});

test('belly-up, right never turns the diver left, and steering returns once it has unrolled', async () => {
  const { game, entity, diver } = await createDiver({ rotation: [0, 0, 180] });
  diver.setInput({ steer: 1, swim: 1 });
  game.run(0.2);
  expect(headingOf(entity)).toBeCloseTo(0, 3);
  let last = 0;
  game.run(1.5, {
    after() {
      expect(headingOf(entity)).toBeLessThan(last + 0.1);
      last = Math.min(last, headingOf(entity));
    },
  });
  expect(last).toBeLessThan(-60);
});

test.each([1, -1])('three loops with pitch %i stay in their plane, with a steady heading', async (pitch) => {
  const { game, entity, diver, target } = await createDiver({ rotation: [0, 40, 0] });
  const shoulders = entity.right.clone();
  const stunts = [];
  let [turned, last] = [0, entity.forward.clone()];
  const after = () => {
    turned += Math.acos(Math.min(1, last.dot(entity.forward))) * DEGREES;
    last = entity.forward.clone();
    expect(entity.right.dot(shoulders)).toBeGreaterThan(0.9999);
    expect(target().yaw).toBeCloseTo(40, 1);
    expect(target().predictedYaw).toBeCloseTo(40, 1);
    if (stunts.at(-1) !== target().stunt) stunts.push(target().stunt);
  };
  diver.setInput({ pitch, swim: 1 });
  game.run(1080 / diver.steering.pitchRate, { after });
  diver.setInput({ swim: 1 });
  game.run(2, { after });
  expect(Math.abs(turned - 1080)).toBeLessThan(5);
  expect(stunts).toEqual([null, 'loop', null]);
});

test('a climb that overshoots the vertical a little falls back, and does not turn the diver round', async () => {
  const { game, entity, diver } = await createDiver();
  diver.setInput({ pitch: 1, swim: 1 });
  game.run(100 / diver.steering.pitchRate);
  diver.setInput({});
  game.run(4);
  expect(entity.forward.z).toBeLessThan(-0.99);
});

test('a tap of boost between two steps gives one event and a burst; holding it keeps the speed', async () => {
  const { game, diver, target } = await createDiver();
  const boosts = jest.fn();
  diver.on('boost', boosts);
  game.step(1 / 240);
  diver.setInput({ boost: true });
  game.step(1 / 240);
  diver.setInput({});
  game.run(0.5, { hz: 240 });
  expect(boosts).toHaveBeenCalledTimes(1);
  expect(target().gait).toBe('sprint');
  expect(diver.velocity.length()).toBeGreaterThan(1.5 * diver.speed);
  game.run(5);
  expect(target().gait).toBe('idle');
  game.run(3, { before: () => diver.setInput({ boost: true }) });
  expect(boosts).toHaveBeenCalledTimes(2);
  expect(diver.velocity.length()).toBeCloseTo(diver.boostSpeed, 2);
});

test('the same timed input ends in the same pose at any frame rate, along the floor too', async () => {
  const ends = [];
  for (const hz of [30, 60, 144, 240]) {
    const game = await createGame();
    game.box('Floor', [0, -2, 0], [200, 1, 200]);
    const { entity, diver } = addDiver(game);
    const random = new Random(3);
    for (let half = 0; half < 20; half++) {
      const [steer, pitch] = [random.range(-1, 1), random.range(-1, 0.7)];
      diver.setInput({ steer, pitch, swim: 1, boost: random.next() < 0.3 });
      game.run(0.5, { hz });
    }
    ends.push({ position: entity.getPosition().clone(), rotation: entity.getRotation().clone() });
  }
  expect(ends[0].position.length()).toBeGreaterThan(5);
  for (const { position, rotation } of ends) {
    expect(position.distance(ends[0].position)).toBeLessThan(0.001);
    expect(angleBetween(rotation, ends[0].rotation)).toBeLessThan(0.1);
  }
});

test('out of half a loop the diver twists the same way, whatever its heading and the frame rate', async () => {
  const sides = new Set();
  for (const hz of [30, 144, 240]) {
    for (const yaw of [0, 37, 111, -64]) {
      const { game, entity, diver } = await createDiver({ rotation: [0, yaw, 0] });
      diver.setInput({ swim: 1, pitch: 1 });
      game.run(1.5, { hz });
      diver.setInput({ swim: 1 });
      game.run(0.5, { hz });
      sides.add(Math.sign(entity.right.y));
    }
  }
  expect(sides.size).toBe(1);
});

test('the diver is drawn at an even pace when frames are uneven', async () => {
  const { game, entity, diver } = await createDiver();
  const random = new Random(4);
  diver.setInput({ swim: 1 });
  game.run(5);
  for (let frame = 0; frame < 200; frame++) {
    const [before, dt] = [entity.getPosition().z, random.range(0.004, 0.033)];
    game.step(dt);
    expect((before - entity.getPosition().z) / dt).toBeCloseTo(diver.speed, 1);
  }
});
