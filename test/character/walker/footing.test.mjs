import { RADIANS } from '../../support/numbers.mjs';
import { addRamp, addStairs, createWalker, highest } from './support.mjs';

describe('at rest on anything', () => {
  const face = (game, degrees, side, pitch = 0) =>
    game.box('Face', [0, 0, 0], [30, 0.01, 30], {
      rotation: [0, 0, side * degrees],
      parent: game.add('Groove', { rotation: [pitch, 0, 0] }),
    });
  const groove = (left, right, pitch) => (game) => [face(game, left, -1, pitch), face(game, right, 1, pitch)];
  const logs = (radius, gap) => (game) => {
    for (const side of [-1, 1]) {
      const position = [side * (radius + gap / 2), 0, 0];
      game.solid('Log', { type: 'cylinder', radius, height: 40, axis: 2 }, { position });
    }
  };

  test.each([
    ['faces of 72 degrees', groove(72, 72), 0],
    ['faces of 80 degrees', groove(80, 80), 0],
    ['faces of 87 degrees', groove(87, 87), 0],
    ['a wall and a face of 75 degrees', groove(90, 75), 0.8],
    ['logs 3 m thick', logs(1.5, 0.5), 0],
    ['logs 8 m thick', logs(4, 0.57), 0],
  ])('the walker stands and jumps between %s', async (_, build, x) => {
    const stage = await createWalker({ floor: false, position: [x, 9, 0] });
    build(stage.game);
    stage.play({}, 2);
    const rest = stage.at();
    stage.play({}, 1, { after: () => expect(stage.walker.grounded).toBe(true) });
    expect(stage.at().distance(rest)).toBeLessThan(1e-3);
    expect(highest(stage.play({ jump: true }, 1.5)) - rest.y).toBeCloseTo(1.2, 1);
    expect(stage.play({ y: 1 }, 1).at(-1).z).toBeLessThan(-4);
    expect([stage.fired('land').length, stage.fired('fall').length]).toEqual([2, 0]);
  });

  test.each([
    [75, 50],
    [80, 65],
    [45, 80],
  ])('hopping climbs no chimney with sides of %d degrees that rises at %d', async (sides, pitch) => {
    const stage = await createWalker({ position: [0, 0, 3] });
    const { game } = stage;
    // Only the upper half of each face, so that the chimney is open to the floor before it.
    for (const side of [-1, 1]) {
      const tilted = game.add('Side', {
        rotation: [0, 0, side * sides],
        parent: game.add('V', { rotation: [pitch, 0, 0] }),
      });
      game.box('Face', [side * 2, -0.1, 0], [2, 0.1, 30], { parent: tilted });
    }
    for (let i = 0; i < 40; i++)
      expect(highest(stage.play({ y: 1, sprint: true, jump: i % 2 === 0 }, 0.35))).toBeLessThan(1.5);
    expect(stage.at().z).toBeLessThan(2.5);
  });
});

describe('a jump keeps the speed that the ground gave it', () => {
  /** The most that a jump rises over a line of this grade, through where it began. */
  function clearance(stage, input, grade, { held = true, ...options } = {}) {
    const start = stage.at();
    stage.walker.setInput({ ...input, jump: true });
    const path = stage.play({ ...input, jump: held }, 0.7, options);
    return Math.max(...path.map(({ y, z }) => y - start.y + (z - start.z) * grade));
  }

  test.each([
    [40, true, 60],
    [40, true, 30],
    [25, false, 144],
    [45, false, 60],
  ])('up a ramp of %d degrees (sprinting: %s, at %d Hz)', async (angle, sprint, hz) => {
    const stage = await createWalker();
    addRamp(stage.game, angle, { length: 60 });
    const [input, grade] = [{ y: 1, sprint }, Math.tan(angle * RADIANS)];
    stage.play(input, 1.5, { hz });
    expect(clearance(stage, input, grade, { hz })).toBeCloseTo(1.2, 1);
    stage.play(input, 0.5, { hz });
    const tap = clearance(stage, input, grade, { hz, held: false });
    expect(tap).toBeCloseTo(stage.walker.jumping.minHeight, 1);
  });

  test('down a ramp it has its full height, at the pace that it had', async () => {
    const stage = await createWalker({ position: [0, 21, -30] });
    addRamp(stage.game, 35, { length: 60 });
    stage.play({}, 1);
    stage.play({ y: -1, sprint: true }, 1);
    const pace = stage.walker.velocity.z;
    stage.play({ y: -1, sprint: true, jump: true }, 1 / 60);
    expect(stage.walker.velocity.z).toBeCloseTo(pace, 2);
    expect(stage.walker.velocity.y).toBeGreaterThan(0.9 * Math.sqrt(2 * stage.walker.jumping.gravity * 1.2));
  });

  test.each([
    [0.17, 0.28],
    [0.2, 0.25],
    [0.25, 0.35],
  ])('up stairs of %d by %d m', async (rise, tread) => {
    const stage = await createWalker();
    addStairs(stage.game, { rise, tread, count: 150 });
    const input = { y: 1, sprint: true };
    for (const seconds of [1, 0.3, 0.35]) {
      stage.play(input, seconds);
      const cleared = clearance(stage, input, rise / tread);
      expect(cleared).toBeGreaterThan(0.8);
      expect(cleared).toBeLessThan(1.5);
    }
  });

  test('a kerb is no springboard', async () => {
    for (let frames = 14; frames < 30; frames++) {
      const stage = await createWalker();
      addStairs(stage.game, { rise: 0.3, tread: 1, count: 1 });
      stage.play({ y: 1, sprint: true }, frames / 60);
      expect(highest(stage.play({ y: 1, sprint: true, jump: true }, 1))).toBeLessThan(1.52);
    }
  });

  test.each([30, 144])('on a rising lift, held or tapped, at %d Hz', async (hz) => {
    const stage = await createWalker({ floor: false });
    const lift = stage.game.box('Lift', [0, -0.25, 0], [4, 0.25, 4], { type: 'kinematic' });
    const before = (_, dt) => lift.translate(0, 5 * dt, 0);
    stage.play({}, 0.1);
    for (const [jump, height] of [
      [true, 1.2],
      [false, stage.walker.jumping.minHeight],
    ]) {
      stage.play({}, 0.5, { hz, before });
      let most = 0;
      const after = () => (most = Math.max(most, stage.at().y - lift.getPosition().y - 0.25));
      stage.walker.setInput({ jump: true });
      stage.play({ jump }, 1, { hz, before, after });
      expect(most).toBeCloseTo(height, 1);
    }
  });
});

test.each([
  [0.35, 0.35],
  [0.2, 0.35],
  [0.6, 0.25],
  [0.05, 0.35],
  [0.1, 0.6],
])(
  'with a stepHeight of %d m and a radius of %d m, the walker climbs that and no more',
  async (stepHeight, radius) => {
    for (const rise of [stepHeight, stepHeight + 0.005, stepHeight + 0.02]) {
      for (const input of [{ y: 0.2 }, { y: 1, sprint: true }, { y: 0.4, x: 0.9 }]) {
        const stage = await createWalker({ properties: { radius, motion: { stepHeight } } });
        addStairs(stage.game, { rise, count: 1, tread: 1, z: -0.9 });
        stage.play(input, 2.5);
        expect(stage.at().y).toBeCloseTo(rise === stepHeight ? rise : 0, 2);
      }
    }
  },
);

test.each([
  [10, 20],
  [4, 10],
  [40, 60],
])(
  'at a timeScale of %d and %d Hz the walker keeps its pace, and a lift that sinks',
  async (timeScale, hz) => {
    const stage = await createWalker({ floor: false });
    const lift = stage.game.box('Lift', [0, -0.25, 0], [4, 0.25, 200], { type: 'kinematic' });
    stage.play({ y: 1 }, 1);
    const start = stage.at();
    stage.game.app.timeScale = timeScale;
    const before = (_, dt) => lift.translate(0, -3 * dt, 0);
    const after = () => expect(stage.at().y - lift.getPosition().y).toBeCloseTo(0.25, 2);
    stage.play({ y: 1 }, 10, { hz: hz / timeScale, before, after });
    expect(start.z - stage.at().z).toBeCloseTo(45, 1);
    expect(stage.fired('fall')).toEqual([]);
  },
);
