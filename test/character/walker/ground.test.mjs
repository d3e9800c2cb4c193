import { Quat, Vec3 } from 'playcanvas';
import { headingOf } from '../diver/support.mjs';
import { PHYSICS } from '../../support/game.mjs';
import { RADIANS, turnBetween } from '../../support/numbers.mjs';
import { addRamp, addStairs, createWalker, highest, level, moves } from './support.mjs';

describe('slopes', () => {
  test.each([10, 30, 46])(
    'the walker runs up and down %d degrees on the ground, and stands without creeping',
    async (angle) => {
      const stage = await createWalker();
      addRamp(stage.game, angle);
      stage.play({ y: 1 }, 2);
      expect(stage.walker.velocity.length()).toBeCloseTo(4.5, 2);
      expect(stage.walker.velocity.y).toBeCloseTo(4.5 * Math.sin(angle * RADIANS), 2);
      expect(stage.target().groundNormal.y).toBeCloseTo(Math.cos(angle * RADIANS), 4);
      const stop = stage.play({}, 0.5).at(-1);
      expect(stage.play({}, 5).at(-1).distance(stop)).toBeLessThan(1e-4);
      stage.play({ y: -1, sprint: true }, 2);
      expect(stage.at().y).toBeCloseTo(0, 3);
      expect(stage.fired('fall')).toEqual([]);
    },
  );

  test.each([50, 70])(
    'the walker can neither run nor jump up %d degrees, and slides along its foot',
    async (angle) => {
      const stage = await createWalker();
      addRamp(stage.game, angle, { width: 100 });
      expect(highest(stage.play({ y: 1, sprint: true }, 2))).toBeLessThan(0.01);
      for (let i = 0; i < 12; i++)
        expect(highest(stage.play({ y: 1, jump: i % 2 === 0 }, 0.4))).toBeLessThan(1.3);
      stage.play({ y: 1, x: 1 }, 1.5);
      expect(stage.walker.grounded).toBe(true);
      expect(stage.walker.velocity.x).toBeCloseTo(4.5 * Math.SQRT1_2, 1);
    },
  );

  test('the walker slides down what is steeper than its limit, even steering into it', async () => {
    const stage = await createWalker({ position: [0, 2.2, -6], properties: { motion: { slopeLimit: 20 } } });
    addRamp(stage.game, 25);
    stage.play({ y: 1 }, 4);
    expect(stage.at().y).toBeLessThan(0.01);
  });

  test('the walker stands, walks and jumps in a groove whose sides are too steep', async () => {
    const stage = await createWalker({ floor: false, position: [0, 2, 0] });
    for (const tilt of [-60, 60])
      stage.game.box('Side', [0, 0, 0], [5, 0.05, 20], { rotation: [0, 0, tilt] });
    stage.play({}, 1);
    const rest = stage.at();
    expect(stage.walker.grounded).toBe(true);
    expect(stage.play({ y: 1 }, 1).at(-1).z).toBeLessThan(-4);
    expect(highest(stage.play({ jump: true }, 1)) - rest.y).toBeCloseTo(1.2, 1);
  });
});

describe('stairs', () => {
  test.each([
    [0.17, 0.28, { y: 1 }],
    [0.17, 0.28, { y: 0.25 }],
    [0.2, 0.25, { y: 1, sprint: true }],
    [0.2, 0.3, { y: 0.7, x: 0.7 }],
    [0.3, 0.4, { y: 1 }],
  ])('of %d by %d m, with %j, are as smooth as a ramp both ways', async (rise, tread, input) => {
    const stage = await createWalker();
    addStairs(stage.game, { rise, tread, count: 16, z: -1 });
    for (const sign of [1, -1]) {
      const way = { ...input, y: sign * input.y };
      const path = stage.play(way, (sign > 0 ? 2.6 : 3.2) / input.y);
      expect(stage.at().y).toBeCloseTo(sign > 0 ? 16 * rise : 0, 2);
      const middle = path.filter(({ y }) => y > 4 * rise && y < 12 * rise);
      const offsets = middle.map(({ y, z }) => y + (z * rise) / tread);
      expect(Math.max(...offsets) - Math.min(...offsets)).toBeLessThan(0.6 * rise);
      const paces = moves(middle).map(level);
      expect(Math.min(...paces)).toBeGreaterThan(0.65 * Math.max(...paces));
    }
    expect(stage.fired('fall')).toEqual([]);
  });

  test.each([
    [0.05, true],
    [0.35, true],
    [0.39, false],
    [0.6, false],
  ])('a step of %d m is climbed: %s', async (rise, climbs) => {
    for (const input of [{ y: 0.1 }, { y: 1, sprint: true }, { y: 0.3, x: 0.9 }]) {
      const stage = await createWalker();
      addStairs(stage.game, { rise, count: 1, tread: 1, z: -0.6 });
      stage.play(input, 3);
      expect(stage.at().y).toBeCloseTo(climbs ? rise : 0, 2);
    }
  });

  test.each([
    [1.85, true],
    [1.75, false],
  ])('a door %d m over a step lets the walker through: %s', async (height, passes) => {
    const stage = await createWalker();
    addStairs(stage.game, { rise: 0.2, count: 1, tread: 1 });
    stage.game.box('Lintel', [0, 0.2 + height + 1, -3], [5, 1, 1]);
    stage.play({ y: 1 }, 2);
    expect(stage.at().z < -4).toBe(passes);
  });
});

test.each([0, 0.002])(
  'floor tiles that differ by %d m never catch the walker, nor do those of a wall',
  async (lip) => {
    const stage = await createWalker({ floor: false });
    for (let i = 0; i < 30; i++) {
      for (const x of [-0.5, 0.5]) stage.game.box('Tile', [x, -0.5 - lip * (i % 2), 1 - i], [0.5, 0.5, 0.5]);
      stage.game.box('Wall', [1.1, 1, 1 - i], [0.5, 1, 0.5]);
    }
    const paces = moves(stage.play({ y: 0.8, x: 0.6 }, 6).slice(40)).map((it) => -it.z * 60);
    expect(Math.min(...paces)).toBeGreaterThan(3.55);
    expect(Math.max(...paces)).toBeLessThan(3.65);
    expect(stage.fired('fall')).toEqual([]);
  },
);

describe.each(PHYSICS)('platforms %s', (_, ammo) => {
  async function createRider(place) {
    const stage = await createWalker({ ammo, floor: false, position: [2, 0, 0] });
    const platform = stage.game.box('Platform', [0, -0.25, 0], [4, 0.25, 4], { type: 'kinematic' });
    stage.play({}, 0.1);
    const start = stage.game.time;
    const before = (_, dt) => place(platform, stage.game.time + dt - start);
    const spot = () =>
      new Quat().invert(platform.getRotation()).transformVector(stage.at().sub(platform.getPosition()));
    return { ...stage, before, spot };
  }

  test.each([30, 60, 144])(
    'one that swings, rises and turns carries the walker on the spot at %d Hz',
    async (hz) => {
      const stage = await createRider((platform, time) => {
        platform.setPosition(3 * Math.sin(time), 2 * Math.sin(2 * time) - 0.25, time);
        platform.setEulerAngles(0, 50 * time, 0);
      });
      const after = () => expect(stage.spot().distance(new Vec3(2, 0.25, 0))).toBeLessThan(0.005);
      stage.play({}, 4, { hz, before: stage.before, after });
      expect(turnBetween(200, headingOf(stage.entity))).toBeCloseTo(0, 1);
      expect(stage.fired('fall')).toEqual([]);
    },
  );

  test('the walker jumps on a moving one and comes down on the same spot', async () => {
    const stage = await createRider((platform, time) => platform.setPosition(4 * time, -0.25, 0));
    stage.play({}, 0.5, { before: stage.before });
    expect(stage.walker.velocity.x).toBeCloseTo(4, 2);
    stage.play({ jump: true }, 1, { before: stage.before });
    expect(stage.fired('land')).toHaveLength(1);
    expect(stage.spot().distance(new Vec3(2, 0.25, 0))).toBeLessThan(0.1);
  });

  test.each([20, 144])(
    'one that rises fast catches the walker, and one that sinks keeps it, at %d Hz',
    async (hz) => {
      const stage = await createRider((platform, time) =>
        platform.setPosition(0, 6 * Math.sin(time) - 0.25, 0),
      );
      stage.entity.setPosition(2, 3, 0);
      stage.play({}, 4, {
        hz,
        before: stage.before,
        after: () => expect(stage.spot().y).toBeGreaterThan(0.15),
      });
      expect(stage.spot().y).toBeCloseTo(0.25, 2);
      expect([stage.fired('land').length, stage.fired('fall').length]).toEqual([1, 0]);
    },
  );

  test('a wall sweeps the walker off it, and it is not pulled through', async () => {
    const stage = await createRider((platform, time) => platform.setPosition(2 * time, -0.25, 0));
    stage.game.box('Wall', [3.5, 1.1, 0], [0.05, 1, 4]);
    stage.play({}, 2, { before: stage.before });
    expect(stage.at().x).toBeCloseTo(3.14, 1);
  });
});

test('as a child of its platform the walker is carried once', async () => {
  const stage = await createWalker({ floor: false });
  const platform = stage.game.box('Platform', [0, -0.25, 0], [4, 0.25, 4], { type: 'kinematic' });
  stage.entity.reparent(platform);
  stage.entity.setPosition(0, 0, 0);
  stage.play({}, 0.1);
  stage.play({}, 1, { before: () => platform.translate(0.05, 0, 0) });
  expect(stage.at().x).toBeCloseTo(3, 2);
});
